import type { Records } from '../../records/records';
import type { Entry } from '../entry';
import type { SheetMemory } from '../sheet-memory';
import { isOtherArmy, isSameSize, likeness } from './likeness';
import { heirFinder, unpack, type Recalled, type Remembered } from './memory';
import { sizeOf, sumOf } from './merge-counts';
import { isLaterCopy, pairRows } from './pair-rows';
import { isExport } from './roles';
import { cellsOf, countsIn, type Cells } from './row-cells';

/** A row of the sheet, and what it is in the library. */
export interface MatchedRow {
  /** Its `rowKey`. A row that has left the sheet has none. */
  key?: string;
  cells: Cells;
  last?: Remembered;
  /** The entries that hold its figures, those in the bin included. With `last` and none of these, they were deleted for good. */
  entries: Entry[];
}

export interface MatchChoices {
  /** Whether the sheet is a later copy. Left out, that is judged by its columns and rows. */
  match?: boolean;
  /** By `rowKey`: the id of the entry that the user says a row is, or null for a new one. */
  pairs?: Record<string, string | null>;
}

export interface Known extends Recalled {
  memory: SheetMemory;
  /** For each row of the sheet, the index of the remembered one, or -1. */
  partners: number[];
}

function entriesById(records: Records): Map<string, Entry> {
  const byId = new Map<string, Entry>();
  for (const entry of [...records.all('entry'), ...records.binned('entry')]) byId.set(entry.id, entry);
  return byId;
}

function pairsOf(rows: readonly Cells[], others: readonly Cells[], partners: number[]): [Cells, Cells][] {
  return rows.flatMap((row, at) => (partners[at]! < 0 ? [] : [[row, others[partners[at]!]!]]));
}

/** No row keeps its army, and that is not all that is new, as it would be if the army had only been renamed. */
function isAnotherArmy(pairs: readonly [Cells, Cells][], rows: number): boolean {
  if (!pairs.every((pair) => isOtherArmy(...pair))) return false;
  return pairs.length < rows || pairs.some((pair) => likeness(...pair).differ >= 1.5);
}

/** The memory of this very sheet, if there is one. `always` takes the likeliest, however unlikely. */
export function recognise(
  { name, columns }: Pick<SheetMemory, 'name' | 'columns'>,
  cellsFor: (memory: SheetMemory) => Cells[],
  records: Records,
  always = false,
): Known | undefined {
  let best: { known: Known; score: number } | undefined;
  for (const memory of records.all('sheetMemory')) {
    const shared = columns.filter((heading) => memory.columns.includes(heading)).length;
    const named = name !== '' && name === memory.name;
    const fits = shared > (named ? Math.min : Math.max)(columns.length, memory.columns.length) / 2;
    if (isExport(columns) !== isExport(memory.columns) || !(fits || always)) continue;
    const recalled = unpack(memory);
    // Whoever deletes all of a sheet's entries for good and imports it again is starting afresh.
    const heirsOf = heirFinder(entriesById(records), recalled.seen);
    if (!recalled.rows.some(({ ids }) => heirsOf(ids).length > 0)) continue;
    const rows = cellsFor(memory);
    const listed = recalled.rows.filter(({ absent }) => !absent).length;
    const earlier = recalled.rows.map(({ cells }) => cells);
    const pairing = pairRows(rows, earlier, { listed });
    const { partners, identical, likely } = pairing;
    const [fewer, more] = [Math.min(rows.length, listed), Math.max(rows.length, listed)];
    const pairs = pairsOf(rows, earlier, partners);
    // Most armies of a period have Line and Hussars, so names alone must not lead to one overwriting another.
    const byNamesAlone = pairs.length < fewer && !pairs.some((pair) => isSameSize(...pair));
    const byRows =
      isLaterCopy(pairing, rows.length, listed) && !byNamesAlone && !isAnotherArmy(pairs, rows.length);
    if (!byRows && !(named && likely > fewer / 3) && !(always && likely > 0)) continue;
    const score = Number(named) + (likely + identical) / (2 * more) + shared / columns.length / 10;
    if (!best || score >= best.score) best = { known: { ...recalled, memory, partners }, score };
  }
  return best?.known;
}

/** The sheet's rows in their order, and after them those that it had before and has no longer. */
export function matchRows(
  sheet: readonly { key: string; cells: Cells }[],
  known: Known | undefined,
  records: Records,
  { match, pairs = {} }: MatchChoices,
): MatchedRow[] {
  const byId = entriesById(records);
  const heirsOf = heirFinder(byId, known?.seen ?? []);
  const rows = sheet.map(({ key, cells }, at): MatchedRow => {
    const last = known?.rows[known.partners[at]!];
    return { key, cells, last, entries: last ? heirsOf(last.ids) : [] };
  });
  if (match !== false) {
    matchByIds(rows, byId);
    if (known) matchNewRows(rows, known, records);
    else matchStrangers(rows, records, match);
  }

  const earlier = (known?.rows ?? []).map((last) => ({ last, entries: () => heirsOf(last.ids) }));
  for (const [key, id] of Object.entries(pairs)) {
    const [row, entry] = [rows.find((it) => it.key === key), byId.get(id ?? '')];
    if (!row || (entry && row.entries.includes(entry))) continue;
    const former = entry && earlier.find(({ entries }) => entries()[0] === entry);
    for (const rival of rows)
      if (entry && rival.entries[0] === entry) Object.assign(rival, { last: undefined, entries: [] });
    Object.assign(row, { last: former?.last, entries: former?.entries() ?? (entry ? [entry] : []) });
  }

  const present = new Set(rows.map(({ last }) => last));
  for (const { last, entries } of earlier)
    if (!present.has(last)) rows.push({ cells: last.cells, last, entries: entries() });
  return rows;
}

const isFree = ({ last, entries }: MatchedRow): boolean => !last && entries.length === 0;

/** An exported id finds its entry in the bin too, the entry that it was merged into, or the parts that it was split into. */
function matchByIds(rows: readonly MatchedRow[], byId: ReadonlyMap<string, Entry>): void {
  const heirsOf = heirFinder(byId, []);
  const used = new Set(rows.flatMap(({ last }) => last?.cells.id ?? []));
  for (const row of rows) {
    const { id } = row.cells;
    if (!id || !isFree(row) || used.has(id)) continue;
    used.add(id);
    const heirs = heirsOf([id]);
    // A split may be older than the export, and then the row has only its own entry's figures.
    const shared = sizeOf(sumOf(heirs.map(({ counts }) => counts))) === sizeOf(countsIn(row.cells.counts));
    row.entries = byId.has(id) && !shared ? [byId.get(id)!] : heirs;
  }
}

/** A row that is new to its sheet may have been added in the app as well, or split off there. */
function matchNewRows(rows: readonly MatchedRow[], known: Known, records: Records): void {
  const free = rows.filter(isFree);
  if (free.length === 0) return;
  const held = new Set(rows.map(({ entries }) => entries[0]));
  const ours = new Set(known.rows.flatMap(({ ids }) => ids));
  const foreign = new Set(
    records.all('sheetMemory').flatMap((memory) => {
      if (memory === known.memory || isExport(memory.columns)) return [];
      const theirs = unpack(memory).rows.flatMap(({ ids }) => ids);
      return theirs.some((id) => ours.has(id)) ? [] : theirs;
    }),
  );
  const leaders = new Set(known.rows.map(({ ids }) => ids[0]));
  const entries = records
    .all('entry')
    .filter((it) => !held.has(it) && !foreign.has(it.id) && !leaders.has(it.id));
  const others = entries.map((entry) => cellsOf(entry));
  pairRows(
    free.map(({ cells }) => cells),
    others,
    { renames: false },
  ).partners.forEach((other, at) => {
    if (other >= 0 && likeness(free[at]!.cells, others[other]!).clash === 0)
      free[at]!.entries = [entries[other]!];
  });
}

/** A sheet that was never seen, and shares only a few names with the collection, is of other figures. */
function matchStrangers(rows: readonly MatchedRow[], records: Records, always = false): void {
  const free = rows.filter(isFree);
  if (free.length === 0) return;
  const held = new Set(rows.flatMap(({ entries }) => entries));
  const entries = [...records.all('entry'), ...records.binned('entry')].filter((entry) => !held.has(entry));
  const [ours, theirs] = [free.map(({ cells }) => cells), entries.map((entry) => cellsOf(entry))];
  const { partners, alike } = pairRows(ours, theirs);
  const binned = partners.filter((other) => entries[other]?.deletedAt).length;
  const size = Math.min(rows.length, records.all('entry').length + binned);
  const live = held.size > 0 || partners.some((other) => other >= 0 && !entries[other]!.deletedAt);
  if (!always && (!live || alike + held.size <= size / 2)) return;
  if (!always && isAnotherArmy(pairsOf(ours, theirs, partners), free.length)) return;
  partners.forEach((other, at) => other >= 0 && (free[at]!.entries = [entries[other]!]));
}
