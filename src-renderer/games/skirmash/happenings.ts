import type { Line } from '#shared/engine/log';
import type { Point } from '#shared/table/point';
import type { Passage } from '#shared/tracker/chronicle';

/** A line of the log that can be shown on the table. */
export type Happening = { key: string; figure: string } & (
  | { is: 'move'; path: Point[] }
  | { is: 'shot' | 'blow'; target: string }
  | { is: 'outcome'; text: string; harm: boolean }
);

/** Whether the line only sets a move or an attack going. The lines that follow it say the same, and how it went. */
export function isAnOrder(line: Line): boolean {
  return line.type === 'answered' && ['act', 'move', 'aim', 'contact'].includes(line.prompt.id);
}

function happeningOf(line: Line, key: string): Happening | null {
  if (line.type === 'answered') {
    const { id, about } = line.prompt;
    if (id !== 'hit' && id !== 'melee') return null;
    return {
      key,
      is: id === 'hit' ? 'shot' : 'blow',
      figure: String(about.figure),
      target: String(about.target),
    };
  }
  if (line.type !== 'note') return null;
  const figure = String(line.about.figure);
  if (line.id === 'moved') return { key, is: 'move', figure, path: line.about.path as Point[] };
  const text = { unharmed: 'Unharmed', wounded: `−${line.about.wounds}`, killed: 'Killed' }[line.id];
  return text ? { key, is: 'outcome', figure, text, harm: line.id !== 'unharmed' } : null;
}

/** Those of the latest activation in which anything happened, first to last. */
export function latestHappenings(passages: readonly Passage[]): Happening[] {
  for (const { number, log } of passages.slice(-2).reverse()) {
    const found = log.flatMap((line, index) => happeningOf(line, `${number} ${index}`) ?? []);
    if (found.length > 0) return found;
  }
  return [];
}
