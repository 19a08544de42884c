import type { DecimalMark } from '../../base/locale';
import { fold } from '../../base/words';
import { isComment, repeatsHeader, totalLabel } from '../../files/sheets/layout';
import { readCount } from '../../base/numbers';
import type { Row } from '../../files/sheets/sheet';
import type { Table } from './conventions';
import type { SkipReason, TableChoices, TotalCheck } from './plan-types';
import { countTitles, kindOfProse, sectionFinder, shapesOf, type Shape } from './row-shapes';

export interface SortedRows {
  entries: { row: Row; section: string }[];
  skipped: { row: Row; reason: SkipReason }[];
  checks: TotalCheck[];
}

/** Tells the entries from the comments, section headings and totals among them, and checks those totals. */
export function sortRows(
  table: Table,
  decimal: DecimalMark | null,
  chosen: TableChoices['rows'] = {},
): SortedRows {
  const shapes = shapesOf(table, decimal);
  const id = table.columns.findIndex(({ role }) => role === 'id');
  const titles = table.header ? 0 : countTitles(shapes);
  const isSection = sectionFinder(shapes, table, titles);
  const usuallyDescribed = shapes.filter((shape) => shape.described).length > shapes.length / 2;
  const sorted: SortedRows = { entries: [], skipped: [], checks: [] };
  const counted = shapes.filter(({ quantity }) => quantity !== null).length > shapes.length / 2;
  let section = headingAbove(table);
  const sums = { run: 0, section: 0, all: 0, rows: 0 };
  const totals: { line: number; theirs: number; ours: number[] }[] = [];

  function reasonToSkip(shape: Shape, index: number): SkipReason | null {
    const { row, name, filled, quantity, described } = shape;
    if (index < titles) return 'title';
    if (id >= 0 && row.cells[id] && !(table.header && repeatsHeader(row, table.header))) return null;
    if (table.header && repeatsHeader(row, table.header)) return 'header';
    const prose = kindOfProse(shape, counted);
    if (prose && (row.form === 'prose' || !isComment(row))) return prose;
    if (isComment(row) && !(row.cells[0] === '#' && quantity !== null)) return 'comment';
    if (!filled.some((cell) => /[\p{L}\p{N}\p{So}]/u.test(cell))) return 'aside';
    const label =
      totalLabel(name || (filled.find(totalLabel) ?? '')) ??
      (totalLabel(filled[0]!) === 'sure' && !described ? 'sure' : null);
    const addsUp =
      quantity !== null && sums.rows > 1 && [sums.run, sums.section, sums.all].includes(quantity);
    if (row.sums || label === 'sure' || (!name && addsUp && !described)) return 'total';
    if (
      label &&
      (addsUp || !name || (!described && (usuallyDescribed || /^sub|^grand|total$/.test(fold(name)))))
    )
      return 'total';
    const last = sorted.skipped.at(-1);
    const afterTotal = last?.reason === 'total' && last.row === shapes[index - 1]?.row;
    if (isSection(index, afterTotal)) return index < shapes.length - 1 ? 'section' : 'aside';
    return name || (quantity && (described || !usuallyDescribed)) ? null : quantity ? 'total' : 'aside';
  }

  shapes.forEach((shape, index) => {
    const { row, quantity } = shape;
    const choice = chosen[row.line];
    const reason = choice === undefined ? reasonToSkip(shape, index) : choice ? null : 'chosen';
    if (!reason) {
      sorted.entries.push({ row, section });
      for (const sum of ['run', 'section', 'all'] as const) sums[sum] += quantity ?? 0;
      sums.rows++;
      return;
    }
    sorted.skipped.push({ row, reason });
    if (reason === 'section') {
      section = sectionName(shape.filled[0]!);
      sums.run = sums.section = 0;
    }
    if (reason !== 'total') return;
    if (quantity !== null)
      totals.push({ line: row.line, theirs: quantity, ours: [sums.run, sums.section, sums.all] });
    sums.run = 0;
  });

  sorted.checks = [...totalsAbove(table, decimal), ...totals].map(({ line, theirs, ours }) => {
    const gap = (sum: number): number => Math.abs(sum - theirs);
    return { line, theirs, ours: [...ours, sums.all].sort((a, b) => gap(a) - gap(b))[0]! };
  });
  return sorted;
}

function sectionName(heading: string): string {
  return heading.replace(/^[-=*_#\s]+|[-=*_:\s]+$/g, '');
}

/** The Markdown heading that a table stands under. One with a single `#` is the title of the whole page. */
function headingAbove({ sheet, header }: Table): string {
  const heading = sheet.rows
    .slice(0, header ? sheet.rows.indexOf(header) : 0)
    .findLast(({ form, cells }) => form === 'prose' && cells[0]!.startsWith('##'));
  return sectionName(heading?.cells[0] ?? '');
}

/** A total of figures among the titles, as in `Total, 131`. */
function totalsAbove(
  { sheet, header }: Table,
  decimal: DecimalMark | null,
): { line: number; theirs: number; ours: number[] }[] {
  return sheet.rows.slice(0, header ? sheet.rows.indexOf(header) : 0).flatMap(({ line, cells }) => {
    const label = cells.findIndex((cell) => totalLabel(cell) === 'sure');
    const theirs = label < 0 ? null : readCount(cells[label + 1] ?? '', decimal);
    return theirs === null ? [] : [{ line, theirs, ours: [] }];
  });
}
