import { counted } from '../base/counted';

/** A count of something whose plural takes an s: `1 wound`, `2 wounds`. */
export function several(count: number, noun: string): string {
  return counted(count, [noun, `${noun}s`]);
}

export function dice(count: number): string {
  return counted(count, ['die', 'dice']);
}

/** The lowest face that succeeds: `4+`, or a bare `6`. */
export function orMore(face: number): string {
  return face === 6 ? '6' : `${face}+`;
}

export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Adds a full stop, unless the words end in a stop of their own, in any script. */
export function stopped(words: string): string {
  return /[\p{Sentence_Terminal}:…]["'”’»]?$/u.test(words) ? words : `${words}.`;
}

/** "Red wins 3–1", with the winner's score first, or "A draw, 2–2". */
export function winInWords(
  names: readonly string[],
  winner: number | null,
  score?: readonly number[],
): string {
  const others = score?.filter((_, side) => side !== winner).sort((a, b) => (names.length > 2 ? b - a : 0));
  const inOrder = score && [...score.filter((_, side) => side === winner), ...others!];
  const by = inOrder ? ` ${inOrder.join(inOrder.some((each) => each < 0) ? ' to ' : '–')}` : '';
  return winner === null ? `A draw${by && `,${by}`}` : `${names[winner]} wins${by}`;
}

/** "Ann against Bo", or "Ann, Bo and Cy". */
export function titleOf(names: readonly string[]): string {
  return `${names.slice(0, -1).join(', ')} ${names.length > 2 ? 'and' : 'against'} ${names.at(-1)}`;
}
