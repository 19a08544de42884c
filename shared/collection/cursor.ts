export interface Cell {
  row: number;
  column: number;
}

interface Press {
  key: string;
  ctrlKey: boolean;
  metaKey: boolean;
}

export function within({ row, column }: Cell, rows: number, columns: number): Cell {
  return { row: Math.max(0, Math.min(row, rows - 1)), column: Math.max(0, Math.min(column, columns - 1)) };
}

/** Where a key takes a spreadsheet's cursor, before it is kept `within` the table; null for any other key. */
export function cellAfter(
  { key, ctrlKey, metaKey }: Press,
  { row, column }: Cell,
  page: number,
): Cell | null {
  const far = ctrlKey || metaKey;
  const step = far ? Infinity : 1;
  const moves: Record<string, [down: number, across: number]> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [far ? -Infinity : 0, -Infinity],
    End: [far ? Infinity : 0, Infinity],
  };
  const move = moves[key];
  return move ? { row: row + move[0], column: column + move[1] } : null;
}

/** The block between two corners. Its ends are one past its last row and column, to suit `slice`. */
export function blockOf(a: Cell, b: Cell): Record<'top' | 'bottom' | 'left' | 'right', number> {
  return {
    top: Math.min(a.row, b.row),
    bottom: Math.max(a.row, b.row) + 1,
    left: Math.min(a.column, b.column),
    right: Math.max(a.column, b.column) + 1,
  };
}
