import { isComment, repeatsHeader, splitComment, totalLabel } from '../sheets/layout';
import { readCount, type DecimalMark } from '../sheets/numbers';
import type { Row } from '../sheets/sheet';
import { fold } from '../words';
import type { Table } from './conventions';
import type { SkipReason, TableChoices, TotalCheck } from './plan-types';
import { readProgress } from './progress';

export interface SortedRows {
  entries: { row: Row; section: string }[];
  skipped: { row: Row; reason: SkipReason }[];
  checks: TotalCheck[];
}

/** A row as it bears on the layout. */
interface Shape {
  row: Row;
  name: string;
  /** Its filled cells, but for those of a side table. */
  filled: string[];
  quantity: number | null;
  /** It has words besides its name, as an entry mostly has and a total has not. */
  described: boolean;
}

/** Tells the entries from the comments, section headings and totals among them, and checks those totals. */
export function sortRows(
  table: Table,
  decimal: DecimalMark | null,
  chosen: TableChoices['rows'] = {},
): SortedRows {
  const shapes = shapesOf(table, decimal);
  const id = table.columns.findIndex(({ role }) => role === 'id');
  const isSection = sectionFinder(shapes, table);
  const usuallyDescribed = shapes.filter((shape) => shape.described).length > shapes.length / 2;
  const sorted: SortedRows = { entries: [], skipped: [], checks: [] };
  let section = '';
  const sums = { run: 0, section: 0, all: 0, rows: 0 };
  const totals: { line: number; theirs: number; ours: number[] }[] = [];

  function reasonToSkip(shape: Shape, index: number): SkipReason | null {
    const { row, name, filled, quantity, described } = shape;
    if (id >= 0 && row.cells[id] && !(table.header && repeatsHeader(row, table.header))) return null;
    if (table.header && repeatsHeader(row, table.header)) return 'header';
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
    if (isSection(index, sorted.skipped.at(-1))) return index < shapes.length - 1 ? 'section' : 'aside';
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
      section = shape.filled[0]!.replace(/^[-=*_\s]+|[-=*_:\s]+$/g, '');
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

function shapesOf({ body, columns }: Table, decimal: DecimalMark | null): Shape[] {
  const name = columns.findIndex(({ role }) => role === 'name');
  const quantities = columns.flatMap(({ role }, at) => (role === 'quantity' ? [at] : []));
  const fractions = columns.flatMap(({ role }, at) =>
    role === 'stageCount' && quantities.length === 0 ? [at] : [],
  );
  return body.map((row) => {
    const { cells } = row;
    let quantity: number | null = null;
    for (const at of quantities) {
      const count = cells[at] ? readCount(splitComment(cells[at])[0], decimal) : null;
      if (count !== null) quantity = (quantity ?? 0) + count;
    }
    for (const at of fractions) {
      const progress = readProgress(cells[at] ?? '', decimal);
      if (progress && 'of' in progress) quantity = progress.of ?? null;
    }
    const filled = cells.filter((cell, at) => cell && columns[at]?.role !== 'ignore');
    const described = cells.some(
      (cell, at) => at !== name && columns[at]?.role !== 'ignore' && /\p{L}/u.test(cell) && !totalLabel(cell),
    );
    return { row, name: cells[name] ?? '', filled, quantity, described };
  });
}

/** A row with only a name may be a heading or an entry. How it is set off, and how full the other rows are, tell which. */
function sectionFinder(
  shapes: Shape[],
  { header }: Table,
): (index: number, lastSkipped?: SortedRows['skipped'][0]) => boolean {
  const share = (test: (shape: Shape, index: number) => boolean): number =>
    shapes.filter(test).length / shapes.length;
  const isLone = (shape: Shape | undefined): boolean => shape?.filled.length === 1;
  const inCapitals = ({ name }: Shape): boolean => /\p{Lu}{4}/u.test(name) && !/[\p{Ll}\d]/u.test(name);
  const afterGap = ({ row }: Shape, index: number): boolean =>
    row.line > ((shapes[index - 1]?.row ?? header)?.line ?? row.line) + 1;
  const capitalsStandOut = share((shape) => !inCapitals(shape) && shape.name !== '') > 0.4;
  const gapsStandOut = share(afterGap) < 0.5;
  const loneStandsOut = share(isLone) <= 0.5;
  const wide = share((shape) => shape.filled.length > 2) >= 0.5;
  const opensWithOne = loneStandsOut && isLone(shapes[0]) && (wide || shapes.filter(isLone).length > 1);

  return (index, lastSkipped) => {
    const shape = shapes[index]!;
    const capitals = capitalsStandOut && inCapitals(shape);
    if (!isLone(shape)) return capitals && !shape.described && headsItsSum(shapes, index);
    if (!shape.name) return shape.quantity === null && /\p{L}/u.test(shape.filled[0]!);
    if (/:$|^[-=*_]{2}/.test(shape.name) || (capitals && index < shapes.length - 1)) return true;
    const afterTotal = lastSkipped?.reason === 'total' && lastSkipped.row === shapes[index - 1]?.row;
    const setOff = afterTotal || (gapsStandOut && afterGap(shape, index));
    return loneStandsOut && (setOff || (opensWithOne && index < shapes.length - 1));
  };
}

/** A heading may carry the total of the rows below it. */
function headsItsSum(shapes: Shape[], index: number): boolean {
  const total = shapes[index]!.quantity ?? 0;
  let [sum, next] = [0, index + 1];
  while (sum < total && next < Math.min(shapes.length, index + 1000)) sum += shapes[next++]!.quantity ?? 0;
  return sum === total && next > index + 2;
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
