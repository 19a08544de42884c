import { fold } from '../../base/words';
import type { Row } from './sheet';

/** How far down a header is looked for. */
const HEADER_ROWS = 60;
/** No heading that is known is longer, and reading a long note in every way that a heading is read takes seconds. */
const HEADING_LENGTH = 200;

/** `#1 Squad` is a name, and `#N/A` a formula's error. */
export function isCommentText(text: string): boolean {
  return /^(\/\/|#(?!\d|N\/A|[A-Z/0]+[!?]))/.test(text);
}

export function isComment(row: Row): boolean {
  return isCommentText(row.cells.find(Boolean) ?? '');
}

/** A row's cells as headings. A header may be written as a comment, but `#` alone is a heading. */
export function headingsOf(row: Row): string[] {
  return row.cells.map((cell, index) =>
    (index === 0 ? cell.replace(/^(#+|\/\/)\s*(?!of |\s)(?=[\p{L}#])/u, '') : cell).replace(/\s+/g, ' '),
  );
}

/** The index of the row near the top that scores most as a header, or -1 if none scores above 0. */
export function findHeader(
  rows: readonly Row[],
  score: (headings: string[], index: number) => number,
): number {
  const scores = rows.slice(0, HEADER_ROWS).map((row, index) => {
    const cells = row.cells.map((cell) => cell.slice(0, HEADING_LENGTH));
    return score(headingsOf({ ...row, cells }), index);
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** Whether the row says again what the header says, as long tables do on each page. */
export function repeatsHeader(row: Row, header: Row): boolean {
  const first = header.cells.findIndex(Boolean);
  if (row.cells[first]?.length !== header.cells[first]?.length) return false;
  return (
    row.cells.length > first + 1 &&
    row.cells.every((cell, at) => !cell || fold(cell) === fold(header.cells[at] ?? ''))
  );
}

const TOTAL =
  '(?:(?:grand|sub|running|overall) ?)?(?:totals?|totale|totaux|totaal|sum|summe|gesamt|zwischensumme|sous total)';
const ONLY_TOTAL = new RegExp(`^${TOTAL}(?: (?:figures|figs|models|minis|miniatures|owned|count|all))?$`);
const WITH_TOTAL = new RegExp(`^${TOTAL} | ${TOTAL}$`);

/** `sure` for a cell that says only "Total"; `perhaps` for "Ancients total", but also for "Total War box". */
export function totalLabel(cell: string): 'sure' | 'perhaps' | null {
  if (!/tot|sum|gesamt/i.test(cell)) return null;
  const words = fold(cell);
  return ONLY_TOTAL.test(words) ? 'sure' : WITH_TOTAL.test(words) ? 'perhaps' : null;
}

/** A cell's value, and the comment after it: `3 # one still boxed`, `12 (2 broken)`. */
export function splitComment(cell: string): [value: string, comment: string] {
  const start = cell.slice(1).search(/#|\/\/|\(/) + 1;
  if (start === 0) return [cell, ''];
  const comment = cell.slice(start).replace(/^(?:#+|\/\/)|^\((.*)\)$/s, '$1');
  return [cell.slice(0, start).trim(), comment.trim()];
}
