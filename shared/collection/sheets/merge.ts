import { same } from '../../base/json';
import { quantityOf, type Entry } from '../entry';
import type { Counts } from '../painting';
import type { Stage } from '../stages';
import { readTags, showTags } from './cell-lists';
import { mergeCounts, resized, sizeOf, spread, sumOf } from './merge-counts';
import type { Draft } from './plan-types';
import { cellsOf, countsCell, countsIn, keysOf, withCell, withValue, type Cells } from './row-cells';

/** A row, as the sheet had it last time and as it has it now. */
export interface Versions {
  base: Cells;
  now: Cells;
  /** The cells with no earlier value to go by, in which any difference from the library is a choice. */
  open: readonly string[];
  assumed: Draft['assumed'];
  /** The entries that hold its figures. */
  ids: readonly string[];
}

/** Told of a cell that both sides changed. True takes the sheet's value. */
export type Ask<Row> = (row: Row, entry: Entry, key: string, library: string, sheet: string) => boolean;

/** These are merged as sums, or are not an entry's at all. */
const APART = new Set(['counts', 'price', 'id', 'check']);

/**
 * The entries with what changed in their rows. As a rule there is one of each; splits and merges in the app tie
 * several together, and then their figures and prices are compared in total.
 */
export function mergeRows<Row extends Versions>(
  rows: readonly Row[],
  before: readonly Entry[],
  stages: readonly Stage[],
  ask: Ask<Row>,
): Entry[] {
  const entries = new Map(before.map((entry) => [entry.id, entry]));
  const touching = (key: string): Row | undefined =>
    rows.find(({ base, now, open }) => base[key] !== now[key] || open.includes(key));
  /** A row's own entries come first, and those in the bin last. */
  const nearest = ({ ids }: Row): Entry[] =>
    [...new Set([...ids, ...entries.keys()])]
      .map((id) => entries.get(id)!)
      .sort((a, b) => Number(!!a.deletedAt) - Number(!!b.deletedAt));

  const counted = touching('counts');
  if (counted) {
    const held = nearest(counted);
    const library = sumOf(held.map(({ counts }) => counts));
    const [merged, sheet] = countsFor(rows, library, stages);
    const total =
      merged ?? (ask(counted, held[0]!, 'counts', countsCell(library), countsCell(sheet)) ? sheet : library);
    spread(held, total).forEach((counts, at) =>
      entries.set(held[at]!.id, recounted(held[at]!, counts, counted)),
    );
  }

  const priced = touching('price');
  if (priced) {
    const held = nearest(priced);
    const library = totalPrice(held.map(({ price }) => price));
    const [base, sheet] = (['base', 'now'] as const).map((side) =>
      totalPrice(rows.map((row) => row[side].price)),
    );
    const open = rows.some((row) => row.open.includes('price'));
    if (sheet !== library && (open || sheet !== base))
      if ((!open && library === base) || ask(priced, held[0]!, 'price', library, sheet!))
        for (const entry of repriced(held, sheet!)) entries.set(entry.id, entry);
  }

  for (const row of rows) {
    const { base, now, open, ids } = row;
    const keys = new Set([...keysOf(base, now).filter((key) => base[key] !== now[key]), ...open]);
    const holding = ids.map((id) => cellsOf(entries.get(id)!));
    for (const key of keys) {
      if (APART.has(key) || key === 'bin') continue;
      const [was, sheet] = [open.includes(key) ? null : (base[key] ?? ''), now[key] ?? ''];
      ids.forEach((id, at) => {
        const [entry, library] = [entries.get(id)!, holding[at]![key] ?? ''];
        // A part that was split off has a history of its own, and often a name.
        if (at > 0 && (key === 'moves' || (key === 'name' && library !== was))) return;
        const cell =
          mergeCell(key, was, sheet, library) ?? (ask(row, entry, key, library, sheet) ? sheet : library);
        if (cell !== library) entries.set(id, withCell(entry, key, cell));
      });
    }
  }
  return before.map((entry) => (same(entries.get(entry.id), entry) ? entry : entries.get(entry.id)!));
}

/** Null if the user must choose. */
function mergeCell(key: string, base: string | null, sheet: string, library: string): string | null {
  if (sheet === library) return library;
  if (key === 'moves') {
    const [theirs, ours] = [sheet, library].map((cell) => (cell ? cell.split('\n') : []));
    if (theirs!.every((line) => ours!.includes(line))) return library;
    if (base !== null && ours!.length > 0 && ours!.every((line) => theirs!.includes(line))) return sheet;
  }
  if (library === base) return sheet;
  if (key !== 'tags' || base === null) return null;
  const [had, has] = [readTags(base), readTags(sheet)];
  const kept = readTags(library).filter((tag) => has.includes(tag) || !had.includes(tag));
  return showTags([...new Set([...kept, ...has.filter((tag) => !had.includes(tag))])]);
}

/** The merged counts, or null if the user must choose; and the counts as the sheet would have them. */
function countsFor(
  rows: readonly Versions[],
  library: Counts,
  stages: readonly Stage[],
): [Counts | null, Counts] {
  const silentOn = (part: Draft['assumed'][number]): boolean =>
    rows.every(({ assumed }) => assumed.includes(part));
  const open = rows.some((row) => row.open.includes('counts'));
  let [base, sheet] = (['base', 'now'] as const).map((side) =>
    sumOf(rows.map((row) => countsIn(row[side].counts))),
  ) as [Counts, Counts];
  if (silentOn('quantity')) {
    if (silentOn('stages') || sizeOf(sheet) === 0 || sizeOf(library) === 0) return [library, library];
    const ofAll = (counts: Counts): Counts =>
      Object.keys(counts).length === 1 ? { [Object.keys(counts)[0]!]: sizeOf(library) } : counts;
    [base, sheet] = [ofAll(base), ofAll(sheet)];
  } else if (silentOn('stages')) {
    const [was, is, ours] = [base, sheet, library].map(sizeOf);
    const wanted = resized(library, sheet, stages);
    if (is === ours || (!open && is === was)) return [library, wanted];
    return [!open && ours === was ? wanted : null, wanted];
  }
  return [open ? (same(sheet, library) ? library : null) : mergeCounts(base, sheet, library), sheet];
}

/** Going from none to some, or back, is how a checklist says that something was bought or is wished for. */
function recounted(entry: Entry, counts: Counts, { assumed, ids }: Versions): Entry {
  const [had, has] = [quantityOf(entry) > 0, sizeOf(counts) > 0];
  const follows =
    assumed.includes('ownership') && ids.length === 1 && entry.ownership === (had ? 'owned' : 'wished');
  return { ...entry, counts, ownership: follows ? (has ? 'owned' : 'wished') : entry.ownership };
}

function totalPrice(prices: readonly (string | number | undefined)[]): string {
  const given = prices.filter((price) => price !== undefined).map(Number);
  if (given.length < 2) return given.join('');
  return String(Math.round(given.reduce((sum, price) => sum + price) * 100) / 100);
}

/** The entries share a new price as they shared the old one. */
function repriced([first, ...others]: readonly Entry[], price: string): Entry[] {
  if (!price) return [first!, ...others].map((entry) => withValue(entry, 'price', undefined));
  const old = others.reduce((sum, entry) => sum + (entry.price ?? 0), first!.price ?? 0);
  const shares = others.map((entry) =>
    entry.price
      ? { ...entry, price: Math.floor((entry.price / old) * Number(price) * 100 + 1e-6) / 100 }
      : entry,
  );
  const rest = totalPrice([price, ...shares.map((entry) => entry.price && -entry.price)]);
  return [{ ...first!, price: Number(rest) }, ...shares];
}
