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

/** The custom properties that line up every row. Columns of text share any room that is left over. */
export function tracksOf(columns: readonly Column[]): string {
  const tracks = columns.map((column) => {
    const width = widthOf(column);
    return column.holds === 'text' || column.holds === 'long'
      ? `minmax(${width}rem, ${width}fr)`
      : `${width}rem`;
  });
  const least = columns.reduce((sum, column) => sum + widthOf(column), TICK_REM);
  return `--tick: ${TICK_REM}rem; --tracks: ${TICK_REM}rem ${tracks.join(' ')}; --least: ${least}rem`;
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
