const FIGURE = /^[-+<>]?[\d.,]+%?$/;

/** Rows as aligned columns. A column of figures, under any heading, is set to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map(String));
  const columns = (cells[0] ?? []).map((_, column) => ({
    width: cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    figures: cells.slice(1).every((row) => !row[column] || FIGURE.test(row[column])),
  }));
  const line = (row: string[]): string =>
    columns
      .map(({ width, figures }, column) => (row[column] ?? '')[figures ? 'padStart' : 'padEnd'](width))
      .join('  ');
  return cells.map((row) => line(row).trimEnd()).join('\n');
}
