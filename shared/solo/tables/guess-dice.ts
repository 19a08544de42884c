import type { Span } from './rolls';

/** In the order in which a table is likely to mean them. */
const USUAL: [count: number, sides: number][] = [
  [1, 6],
  [2, 6],
  [1, 10],
  [3, 6],
  [1, 20],
  [1, 100],
  [2, 10],
  [2, 4],
  [2, 8],
  [2, 12],
  [4, 6],
];

const shown = (count: number, sides: number): string => `${count > 1 ? count : ''}D${sides}`;

/** The dice that a table's rolls were most likely written for. */
export function diceFor(spans: readonly Span[]): string {
  const ends = spans.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  if (ends.length === 0) return 'D6';
  const [least, most] = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
  if (most > 60 && ends.every((end) => /^[1-6]{2}$/.test(String(end)))) return 'D66';
  const openBelow = spans.some(({ from }) => from === -Infinity);
  const openAbove = spans.some(({ to }) => to === Infinity);
  if (least === 0 && !openBelow && !openAbove && (most === 9 || most === 99)) return `D${most + 1}-1`;
  // An open row may lie just beyond the dice, for a modifier to reach.
  const usual = USUAL.find(
    ([count, sides]) =>
      (openBelow || least < 1 ? count <= Math.max(least + 1, 1) : count === least) &&
      (openAbove ? count * sides >= most - 1 : count * sides === most),
  );
  return usual ? shown(...usual) : shown(1, Math.max(most, 2));
}
