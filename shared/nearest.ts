import { distance } from 'fastest-levenshtein';

/** The known word that a mistyped one most likely meant, if any is close. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  const [best] = known
    .map((candidate) => ({ candidate, edits: distance(typed, candidate.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.max(2, word.length / 2) ? best.candidate : undefined;
}
