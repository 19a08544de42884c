// An app's name for a thing differs from a catalogue's in case, plural, punctuation and the order of its words.
import { distance } from 'fastest-levenshtein';
import { fold } from '../../base/words';

const FILLERS = new Set(['the', 'a', 'of', 'and', 'with', 'w', 'legends']);
/** No name is longer, and comparing two takes the product of their lengths. */
const LONGEST = 200;

/** How alike two names must be for one to be offered for the other, and how many are. */
export const [OFFERED, MOST_OFFERED] = [0.45, 6];

function stem(word: string): string {
  if (word.length < 3) return word;
  return word
    .replace(/men$/, 'man')
    .replace(/(ies|ie)$/, 'y')
    .replace(/(s{0,2}es|s{1,2}|z|e)$/, '')
    .replace(/v$/, 'f');
}

/** In their order. */
export function wordsOf(name: string): string[] {
  const all = fold(name.slice(0, LONGEST).replace(/['’‘`]/g, '')).split(' ');
  const telling = all.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : all).map(stem);
}

/** What two spellings of one name share. */
export const keyOf = (name: string): string => wordsOf(name).sort().join(' ');

/** "Warden" of "Warden w/ carbine" and of "Warden (Carbine)". */
export const headOf = (name: string): string => name.split(/ (?:w\/|with |on |\()/i)[0]!;

/** Whether a line has a name in it, word for word. */
export function mentions(line: string, name: string): boolean {
  const words = wordsOf(name).join(' ');
  return words !== '' && ` ${wordsOf(line).join(' ')} `.includes(` ${words} `);
}

/** From 0 to 1, by the words that they share or by their spelling. Only two spellings of one name give 1. */
export function likeness(these: readonly string[], those: readonly string[]): number {
  const [a, b] = [these.join(''), those.join('')];
  const [ours, theirs] = [new Set(these), new Set(those)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return Math.max(
    (2 * shared) / (ours.size + theirs.size || 1),
    1 - distance(a, b) / Math.max(a.length, b.length, 1),
  );
}
