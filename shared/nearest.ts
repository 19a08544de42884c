import { distance } from 'fastest-levenshtein';
import { nearest as mostAlike, squash } from './formats/words';

/** The known word that a mistyped one most likely meant, but only if it is close enough to be worth a hint. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const best = mostAlike(word, known);
  return best && distance(squash(word), squash(best)) <= Math.max(2, word.length / 2) ? best : undefined;
}
