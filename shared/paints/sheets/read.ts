import { InputError } from '../../base/input-error';
import type { DateOrder, DecimalMark } from '../../base/locale';
import { fold, quote, some } from '../../base/words';
import { fingerprint } from '../../collection/sheets/export-check';
import { readDate, settleOrder, type UnclearDate } from '../../files/sheets/dates';
import { isComment, repeatsHeader, splitComment, totalLabel } from '../../files/sheets/layout';
import { readAsThousands, readCount, readPrice, settleDecimal } from '../../base/numbers';
import { columnLetters, place, type Row, type Sheet } from '../../files/sheets/sheet';
import { readTick } from '../../files/sheets/ticks';
import { readColour } from '../colour';
import { FINISH_LABELS } from '../finish';
import { candidatesFor, choose, type Described } from '../identify';
import { loadPaintList, type PaintList } from '../list';
import { FINISHES, type Paint, type Stock, type Swatch } from '../records';
import { fullNameOf, keyOf, originOf } from '../swatch';
import type { PaintTable, Role } from './columns';

/** What a sheet says of one paint. What it does not say is left out. */
export interface PaintRow extends Partial<Pick<Paint, 'stock' | 'pots' | 'price' | 'bought' | 'notes'>> {
  paint: Swatch;
  /** In the sheet's own words, by which a paint that is already on the rack is known first. */
  written: Swatch;
  /** Whether the list of paints has it. */
  listed: boolean;
  /** Stands for the headings of its sheet. */
  headings: string;
}

export interface PaintSheet {
  rows: PaintRow[];
  warnings: string[];
  /** If its dates could be read in several ways, `rows` keeps them as notes, and these are its other readings. */
  unclearDate?: UnclearDate & { readings: Partial<Record<DateOrder, PaintSheet>> };
}

/** How the whole file writes its prices and dates. */
interface Conventions {
  decimal: DecimalMark | null;
  /** A date is read only if these agree on it. */
  orders: DateOrder[];
}

const STOCK_WORDS: [Stock, RegExp][] = [
  ['low', /\b(low|nearly|almost)\b/],
  ['wanted', /want|wish|buy|need|order|empty|\bout\b|dried|\bnot\b|missing/],
  ['owned', /own|have|got|stock|full|new|good|\bok\b|open/],
];

function readStock(cell: string): Stock | null {
  const tick = readTick(cell);
  if (tick !== null) return tick ? 'owned' : 'wanted';
  return STOCK_WORDS.find(([, words]) => words.test(fold(cell)))?.[0] ?? null;
}

/** Our own export is taken at its word: its "Khorne Red" with no brand is someone's mix, and its "Total" a paint. */
const isExport = ({ finish }: PaintTable['columns']): boolean => finish !== undefined;

type Warn = (text: string) => void;

function paintFor(written: Swatch, list: PaintList, warn: Warn): [paint: Swatch, listed: boolean] {
  const candidates = candidatesFor(written, list);
  const { paint, rivals } = choose(candidates);
  const name = quote(written.name || written.code);
  if (paint) {
    if (rivals.length > 0)
      warn(
        `${name} is taken to be ${originOf(paint)}. Give a range or a code if it is ${some(rivals.map(originOf), 2)}.`,
      );
    else if (
      written.name &&
      list.coded(written.code).includes(paint) &&
      !list.named(written.name).includes(paint)
    )
      warn(`${name} is taken by its code to be ${fullNameOf(paint)}.`);
    const { colour, finish } = written;
    return [{ ...paint, colour: colour ?? paint.colour, ...(finish && { finish }) }, true];
  }
  const brands = [...new Set(candidates.map(({ brand }) => brand))];
  if (brands.length > 0)
    warn(`${name} is made by ${some(brands, 3)}. Without a brand, it comes in as your own.`);
  else if (!written.colour) warn(`${name} is not in the list, and comes in as your own, with no colour.`);
  const brand = list.brandsCalled(written.brand)[0] ?? written.brand;
  return [{ ...written, name: written.name || written.code, brand }, false];
}

/** Whatever cannot be read, and every column that is not known, goes into the paint's notes. */
function readRow(
  { cells }: Row,
  { columns, headings }: PaintTable,
  {
    section,
    decimal,
    orders,
    list,
    warn,
  }: Conventions & { section: Partial<Described>; list: PaintList; warn: Warn },
): PaintRow {
  const cell = (role: Role): string => cells[columns[role]!] ?? '';
  const noteOf = (at: number): string => `${headings[at] || `Column ${columnLetters(at)}`}: ${cells[at]}`;
  const known = Object.values(columns);
  const notes = [cell('notes'), ...cells.map((text, at) => (text && !known.includes(at) ? noteOf(at) : ''))];
  function read<Value>(role: Role, reader: (text: string) => Value | null, what?: string): Value | undefined {
    const value = cell(role) ? reader(cell(role)) : undefined;
    if (value === null) notes.push(noteOf(columns[role]!));
    if (value === null && what) warn(`${quote(cell(role))} is not ${what}, and is kept in the notes.`);
    return value ?? undefined;
  }
  function readPots(text: string): number | null {
    const [count, comment] = splitComment(text);
    const tick = readTick(count);
    const pots =
      readCount(count.replace(/ ?(pots?|bottles?)$/i, ''), null) ?? (tick === null ? null : Number(tick));
    if (pots !== null) notes.push(comment);
    return pots;
  }
  const readDay = (text: string): string | null =>
    readDate(text, orders[0]!) === readDate(text, orders.at(-1)!) ? readDate(text, orders[0]!) : null;

  const finish = read(
    'finish',
    (text) => FINISHES.find((it) => fold(FINISH_LABELS[it]) === fold(text)) ?? null,
  );
  const written: Swatch = {
    name: cell('name').replace(/\s+/g, ' '),
    brand: cell('brand') || (section.brand ?? ''),
    range: cell('range') || (section.range ?? ''),
    code: cell('code'),
    colour: read('colour', readColour) ?? null,
    ...(finish && { finish }),
  };
  // A column headed "Owned" may count pots, or be ticked for the few that are.
  const counts = columns.pots === undefined && /^\d+$/.test(cell('stock'));
  const pots = read(counts ? 'stock' : 'pots', readPots, 'a number of pots');
  const unticked = !cell('stock') && /own|have|got/i.test(headings[columns.stock!] ?? '');
  const stock = counts ? undefined : read('stock', readStock, 'owned, running low or wanted');
  const [paint, listed] =
    isExport(columns) && written.colour && written.name ? [written, false] : paintFor(written, list, warn);
  return {
    paint,
    written,
    listed,
    headings: fingerprint(headings.filter(Boolean).map(fold).sort().join('|')),
    stock: pots === 0 || (unticked && !pots) ? 'wanted' : stock,
    pots: pots || undefined,
    price: read('price', (text) => readPrice(text, decimal), 'a price'),
    bought: read('bought', readDay, 'a date that can be read in only one way, as 2024-03-14 can'),
    notes: notes.filter(Boolean).join('\n') || undefined,
  };
}

function readTable(
  table: PaintTable,
  conventions: Conventions,
  list: PaintList,
  warnings: string[],
): PaintRow[] {
  const { sheet, header, body, columns } = table;
  const ranges = new Set(list.paints.map(({ range }) => fold(range)));
  let section: Partial<Described> = list.brandsCalled(sheet.name).length > 0 ? { brand: sheet.name } : {};
  return body.flatMap((row) => {
    const warn: Warn = (text) => void warnings.push(`${place(sheet, row.line)}: ${text}`);
    const [first = '', second] = row.cells.filter(Boolean);
    const isAside = (isComment(row) && !readColour(first)) || totalLabel(first) === 'sure';
    if (
      (isAside && !(isExport(columns) && row.cells[columns.stock!])) ||
      (header && repeatsHeader(row, header))
    )
      return [];
    if (!second && list.brandsCalled(first).length > 0) section = { brand: first };
    else if (!second && ranges.has(fold(first))) section = { ...section, range: first };
    else if (row.cells[columns.name!] || ((second || columns.name === undefined) && row.cells[columns.code!]))
      return readRow(row, table, { ...conventions, section, list, warn });
    else warn(`${quote(row.cells.filter(Boolean).join(', '))} names no paint, and is left out.`);
    return [];
  });
}

/** Two rows of one paint are two pots of it. */
function together(one: PaintRow, other: PaintRow): PaintRow {
  const had = [one, other].filter(({ stock }) => stock !== 'wanted');
  const prices = [one, other].flatMap(({ price }) => price ?? []);
  return {
    ...one,
    stock: (had.find(({ stock }) => stock !== 'low') ?? had[0] ?? one).stock,
    pots: had.reduce((sum, { pots = 1 }) => sum + pots, 0) || undefined,
    price: prices.length > 0 ? Math.round(100 * (prices[0]! + (prices[1] ?? 0))) / 100 : undefined,
    bought: one.bought ?? other.bought,
    notes: [...new Set([one.notes, other.notes])].filter(Boolean).join('\n') || undefined,
  };
}

export async function readPaintTables(
  tables: readonly PaintTable[],
  sheets: readonly Sheet[],
): Promise<PaintSheet> {
  const list = await loadPaintList();
  const cellsUnder = (role: Role): string[] =>
    tables.flatMap(({ body, columns }) => body.flatMap(({ cells }) => cells[columns[role]!] || []));
  const implied =
    tables[0]?.sheet.decimal ?? (tables.some(({ columns }) => isExport(columns)) ? '.' : undefined);
  const { decimal, doubtful } = settleDecimal(cellsUnder('price'), implied);

  function readAs(orders: DateOrder[]): PaintSheet {
    const warnings = sheets
      .filter((sheet) => sheet.rows.length > 0 && !tables.some((table) => table.sheet === sheet))
      .map(({ name }) => `Tab ${quote(name)} was left out: it is hidden, or holds no paints.`);
    if (doubtful) warnings.push(`The price ${readAsThousands(doubtful)}`);
    const rows = new Map<string, PaintRow>();
    for (const row of tables.flatMap((table) => readTable(table, { decimal, orders }, list, warnings))) {
      const earlier = rows.get(keyOf(row.paint));
      rows.set(keyOf(row.paint), earlier ? together(earlier, row) : row);
    }
    if (rows.size === 0)
      throw new InputError('It names no paints. Give it a header such as this:\nPaint, Brand, Range, Qty');
    return { rows: [...rows.values()], warnings };
  }

  const { order, unclear } = settleOrder(cellsUnder('bought'));
  if (!unclear) return readAs([order]);
  const readings = Object.fromEntries(unclear.orders.map((each) => [each, readAs([each])]));
  return { ...readAs(unclear.orders), unclearDate: { ...unclear, readings } };
}

/** The sheet, with any unclear dates read in this order. */
export function withDates(sheet: PaintSheet, order: DateOrder | undefined): PaintSheet {
  return (order && sheet.unclearDate?.readings[order]) ?? sheet;
}
