import { findHeader, headingsOf, isComment, repeatsHeader } from '../../files/sheets/layout';
import { readCount } from '../../base/numbers';
import type { Row, Sheet } from '../../files/sheets/sheet';
import { candidatesFor, isExport, type Role } from './roles';

/** What stands for a number in a row of data, and is never a heading. */
const A_VALUE = /\p{N}|^(lots|many|loads|some|several|(a )?few|none|n\/a|nan|inf|tb[cd]|[-?]+)$/iu;

const isNumeric = (cell: string): boolean => /^\P{L}*\d\P{L}*$/u.test(cell);

function offers(headings: readonly string[], role: Role): boolean {
  return headings.some((heading) => candidatesFor(heading).some((candidate) => candidate.role === role));
}

/** How much a row looks like a header. A row of data may well hold "Painted" or "Command figure". */
function headerScore(headings: string[]): number {
  const best = headings.flatMap((heading) => candidatesFor(heading).slice(0, 1));
  const score = best.reduce(
    (sum, { role, rank }) => sum + (rank < 100 ? 1 : role === 'stageCount' ? 0.4 : 0.7),
    0,
  );
  const anchored = best.some(({ role, rank }) => rank < 100 && (role === 'name' || role === 'quantity'));
  if (headings.some(isNumeric)) return score >= 3 && offers(headings, 'name') ? score - 1 : 0;
  return anchored || score >= 1.4 ? score + (offers(headings, 'name') ? 2 : 0) : 0;
}

/** The index of the header among the rows, or -1. */
export function findCollectionHeader(rows: readonly Row[]): number {
  const filled = (cells: string[]): number => cells.filter(Boolean).length;
  const wide = rows.slice(0, 100).filter((row) => filled(row.cells) > 1 && !isComment(row));
  const isList = wide.length <= Math.min(rows.length, 100) / 3;
  const known = findHeader(rows, (headings) => (filled(headings) > 1 || isList ? headerScore(headings) : 0));
  const [first, ...rest] = wide;
  if (known >= 0 || !first || rest.length === 0 || first.cells.some((cell) => A_VALUE.test(cell)))
    return known;
  // Headings that we don't know still show as words above a column of numbers.
  const counts = (at: number): boolean =>
    rest.every(({ cells }) => !cells[at] || readCount(cells[at], null) !== null);
  return first.cells.some((cell, at) => cell && rest[0]!.cells[at] && counts(at)) ? rows.indexOf(first) : -1;
}

/** A sheet as its tables: people stack them, each under its own header, and set them side by side. */
export function findTables(sheet: Sheet): Sheet[] {
  const header = sheet.rows[findCollectionHeader(sheet.rows)];
  if (!header || isExport(header.cells)) return [sheet];
  return stacked(sheet).flatMap(sideBySide);
}

function headsTable(headings: string[]): boolean {
  const names = headings.findIndex((heading) =>
    candidatesFor(heading).some(({ role, rank }) => role === 'name' && rank < 110),
  );
  return names >= 0 && offers(headings.toSpliced(names, 1), 'quantity');
}

function stacked(sheet: Sheet): Sheet[] {
  const { rows } = sheet;
  const starts = [0];
  let header: Row | undefined;
  rows.forEach((row, index) => {
    // Looking at every row's words would be slow, and a header has no digits, with numbers just below it.
    const hasDigits = (near: Row | undefined): boolean =>
      near?.cells.some((cell) => /\d/.test(cell)) ?? false;
    const likely =
      row.cells.length > 1 && !hasDigits(row) && (hasDigits(rows[index + 1]) || hasDigits(rows[index + 2]));
    // Some put a ruled line under every row, so a row with a number in it is no header even in Markdown.
    const marked = row.form === 'header' && !row.cells.some(isNumeric) && headerScore(headingsOf(row)) > 0;
    if (!(marked || (likely && headsTable(headingsOf(row)))) || (header && repeatsHeader(row, header)))
      return;
    let start = rows[index - 1]?.cells.length === 1 ? index - 1 : index;
    while (rows[start - 1]?.form === 'prose') start--;
    if (header) starts.push(start);
    header = row;
  });
  return starts.map((start, at) => ({ ...sheet, rows: rows.slice(start, starts[at + 1]) }));
}

function sideBySide(sheet: Sheet): Sheet[] {
  const header = sheet.rows[findCollectionHeader(sheet.rows)];
  const headings = header ? headingsOf(header) : [];
  const first = headings.find(Boolean)?.toLowerCase();
  const starts = headings.flatMap((heading, at) => (heading.toLowerCase() === first ? [at] : []));
  if (starts.length < 2 || !starts.every((start, at) => headsTable(headings.slice(start, starts[at + 1]))))
    return [sheet];
  const part = (from: number, to?: number): Sheet => ({
    ...sheet,
    rows: sheet.rows.flatMap((row) => {
      const cells = row.cells.slice(from, to);
      cells.length = cells.findLastIndex(Boolean) + 1;
      return cells.length > 0 ? [{ ...row, cells }] : [];
    }),
  });
  return starts.map((start, at) => part(at === 0 ? 0 : start, starts[at + 1]));
}
