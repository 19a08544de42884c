import type { DecimalMark } from '../../base/locale';
import { splitComment, totalLabel } from '../../files/sheets/layout';
import { readCount } from '../../base/numbers';
import type { Row } from '../../files/sheets/sheet';
import type { Table } from './conventions';
import { readProgress } from './progress';

/** A row as it bears on the layout. */
export interface Shape {
  row: Row;
  name: string;
  /** Its filled cells, but for those of a side table. */
  filled: string[];
  quantity: number | null;
  /** It has words besides its name, as an entry mostly has and a total has not. */
  described: boolean;
}

/** With no header, titles are the rows before the first quantity, if an empty line or their shape sets them apart. */
export function countTitles(shapes: Shape[]): number {
  const first = shapes.findIndex(({ name, quantity }) => name && quantity !== null);
  const isLone = ({ filled }: Shape): boolean => filled.length === 1;
  const gap = shapes.findLastIndex(
    ({ row }, index) => index <= first && row.line > (shapes[index - 1]?.row.line ?? Infinity) + 1,
  );
  const above = shapes.slice(0, Math.max(0, first));
  const onlyLoneRows = above.every(isLone) && !shapes.slice(first).some(isLone);
  return Math.max(0, gap, onlyLoneRows ? above.findLastIndex(isTitle) + 1 : 0);
}

const TITLE_WORDS =
  /:$|^[-=*_]{2}|\b(my|collection|inventory|list|army|armies|figures|miniatures|minis|models|updated|as of|(19|20)\d\d)\b/i;

/** `Wizard,` is an entry whose quantity was left blank. A title has no separator after it, or reads as one. */
function isTitle({ row, name, filled }: Shape): boolean {
  return !name || row.form !== undefined || TITLE_WORDS.test(name) || isSentence(filled[0]!);
}

function isSentence(text: string): boolean {
  return /\p{Ll}{3}[.!?]$/u.test(text) && text.split(' ').length > 3;
}

/** What a line of words among the rows is, where it is plainly no entry. */
export function kindOfProse({ row, filled }: Shape, counted: boolean): 'section' | 'aside' | null {
  const text = filled.length === 1 ? filled[0]! : '';
  if (row.form !== 'prose') return counted && isSentence(text) ? 'aside' : null;
  return /^#|:$/.test(text) || (/^[^.!?\d]+$/.test(text) && text.split(' ').length <= 3)
    ? 'section'
    : 'aside';
}

export function shapesOf({ body, columns }: Table, decimal: DecimalMark | null): Shape[] {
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
export function sectionFinder(
  shapes: Shape[],
  { header }: Table,
  titles: number,
): (index: number, afterTotal: boolean) => boolean {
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
  const opensWithOne =
    loneStandsOut &&
    isLone(shapes[titles]) &&
    (wide || (shapes.slice(titles).filter(isLone).length > 1 && !isLone(shapes[titles + 1])));

  return (index, afterTotal) => {
    const shape = shapes[index]!;
    const capitals = capitalsStandOut && inCapitals(shape);
    if (!isLone(shape)) return capitals && !shape.described && headsItsSum(shapes, index);
    if (!shape.name) return shape.quantity === null && /\p{L}/u.test(shape.filled[0]!);
    if (/:$|^[-=*_]{2}/.test(shape.name) || (capitals && index < shapes.length - 1)) return true;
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
