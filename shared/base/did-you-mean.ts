import { distance } from 'fastest-levenshtein';
import { nearest, quote, squash } from './words';

/** A sentence to follow a refusal, with its leading space. Empty if no known word is close enough for a hint. */
export function didYouMean(word: string, known: readonly string[]): string {
  const best = nearest(word, known);
  const close = best && distance(squash(word), squash(best)) <= Math.max(2, word.length / 2);
  return close ? ` Did you mean ${quote(best)}?` : '';
}
