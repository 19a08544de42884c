/** Text that a spreadsheet would run, or that is such text behind apostrophes already. */
const FORMULA = /^'*[=+\-@]/;

/** A leading apostrophe makes a spreadsheet show a CSV cell as text. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** The inverse of `guardFormula`. It also reads `="007"`, which other programs write to keep leading zeros. */
export function unguardFormula(cell: string): string {
  if (cell[0] === '=') return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}
