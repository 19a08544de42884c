import type { Column } from '#shared/collection/columns';

const TICK_REM = 2.75;
const WIDTHS_REM: Record<string, number> = {
  name: 17,
  painted: 8.5,
  scale: 5.5,
  code: 6.5,
  maker: 10,
  tags: 11,
};
const USUAL_REM = { text: 7.5, long: 16, count: 5.75, money: 6.25, date: 7.5 };

const widthOf = ({ id, holds }: Column): number => WIDTHS_REM[id] ?? USUAL_REM[holds];

/** A letter's width is a generous average. The rest is padding and, beside a name, its picture. */
const LETTER_REM = 0.47;
const FITTED_REM: Record<string, { beside: number; most: number }> = {
  name: { beside: 3.5, most: 26 },
  army: { beside: 1.25, most: 22 },
};

function trackOf(column: Column, longest: number): { least: number; track: string } {
  const usual = widthOf(column);
  const fitted = FITTED_REM[column.id];
  if (longest === 0 && column.id !== 'name') {
    const least = Math.min(usual, 2.25 + LETTER_REM * column.label.length);
    return { least, track: `minmax(${least}rem, ${least / 2}fr)` };
  }
  // A track with a fixed limit grows before any that shares what is left.
  const needed = fitted ? Math.min(fitted.most, fitted.beside + LETTER_REM * longest) : 0;
  if (needed > usual) return { least: usual, track: `minmax(${usual}rem, ${needed}rem)` };
  const shares = column.holds === 'text' || column.holds === 'long';
  return { least: usual, track: `minmax(${usual}rem, ${shares ? usual : 1}fr)` };
}

/**
 * The custom properties that line up every row, given the longest text in each column. An empty column needs room
 * only for its heading. Spare room goes first to names and armies that would be cut, and then to other text.
 */
export function tracksOf(columns: readonly Column[], lengths: readonly number[]): string {
  const tracks = columns.map((column, at) => trackOf(column, lengths[at]!));
  const least = tracks.reduce((sum, track) => sum + track.least, TICK_REM);
  const all = tracks.map(({ track }) => track).join(' ');
  return `--tick: ${TICK_REM}rem; --tracks: ${TICK_REM}rem ${all}; --least: ${least}rem`;
}

export function isNumeric({ holds }: Column): boolean {
  return holds === 'count' || holds === 'money';
}

/** Scrolls the least that shows a cell, clear of the heading and the name, which both stay put. */
export function bringIntoSight(grid: HTMLElement, row: number, column: number): void {
  const head = grid.firstElementChild as HTMLElement;
  const height = head.getBoundingClientRect().height;
  grid.scrollTop = Math.min(row * height, Math.max(grid.scrollTop, (row + 2) * height - grid.clientHeight));
  const [, name, ...others] = [...head.children].map((cell) => cell.getBoundingClientRect());
  const cell = others[column - 1];
  const right = grid.getBoundingClientRect().left + grid.clientWidth;
  if (!cell) grid.scrollLeft = 0;
  else grid.scrollLeft += Math.min(cell.left - name!.right, Math.max(0, cell.right - right));
}
