import { distance } from 'fastest-levenshtein';

/** Text for comparing: lower case, no accents, and one space for any punctuation. `modelName` is `model name`. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/([a-z]{2})([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}#%]+/gu, ' ')
    .trim();
}

/** Folded, with no spaces, so that `Knock-back` is `Knockback`. */
export function squash(text: string): string {
  return fold(text).replaceAll(' ', '');
}

/** The candidate with the spelling that is most like the word's. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = squash(word).slice(0, 100);
  const gap = (candidate: string): number => {
    const known = squash(candidate);
    return distance(typed, known) / Math.max(typed.length, known.length, 1);
  };
  return candidates.toSorted((a, b) => gap(a) - gap(b))[0];
}

/** A user's text in a message, cut short if it is long. */
export function quote(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ');
  return `"${line.length > 60 ? `${line.slice(0, 59)}…` : line}"`;
}

/** The first few of a list, and how many more there are. */
export function some(items: readonly (string | number)[], most = 5, between = ', '): string {
  const more = items.length > most ? `${between}and ${items.length - most} more` : '';
  return items.slice(0, most).join(between) + more;
}
