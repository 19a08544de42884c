/** A row and a column, as they are shown. */
export type Cell = [number, number];

/** The most rows, and the most columns, that are drawn at once. */
export const BLOCK = 64;

const PAGE = 8;

/** The first row or column of the block that holds this one. */
export function blockAround(index: number): number {
  return index - (index % BLOCK);
}

/** Where a key leads in a square grid; null for a key that leads nowhere. */
export function cellAfterKey(
  { key, ctrlKey }: KeyboardEvent,
  [row, column]: Cell,
  size: number,
): Cell | null {
  const moves: Record<string, Cell | undefined> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [row - PAGE, column],
    PageDown: [row + PAGE, column],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? size : row, size],
  };
  const within = (index: number): number => Math.min(Math.max(index, 0), size - 1);
  const to = moves[key];
  return to ? [within(to[0]), within(to[1])] : null;
}
