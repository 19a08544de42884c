import type { Entry } from '../entry';
import type { Stage } from '../stages';
import type { MatchedRow } from './match';
import type { Remembered } from './memory';
import { mergeRows, type Versions } from './merge';
import { sizeOf } from './merge-counts';
import { countsIn, sameCells, withValue } from './row-cells';

export type Side = 'sheet' | 'library';

export interface ConflictChoices {
  /** By a conflict's id. */
  chosen?: Record<string, Side>;
  /** For those that are not in `chosen`. With neither, the library keeps its value and the next import asks again. */
  prefer?: Side;
  /** The `rowKey` of each row whose deleted entry is to come back. */
  revived?: string[];
}

/** A cell that both the sheet and the library have changed. */
export interface Conflict {
  id: string;
  /** The row's `rowKey`. */
  row: string;
  /** The entry's name. */
  name: string;
  key: string;
  library: string;
  sheet: string;
  chosen: Side | undefined;
}

/** A conflict as the user is asked about it, whatever the sheet holds. */
export type ShownConflict = Omit<Conflict, 'row' | 'key'> & { label: string };

/** A row that is left out, or has left the sheet, has no versions. */
export type Row = MatchedRow & { versions?: Versions };

export interface Reconciled {
  /** By id, the entries that change. */
  changed: Map<string, Entry>;
  conflicts: Conflict[];
  /** The rows that become new entries, and those whose entries stay deleted. */
  fresh: Set<Row>;
  deleted: Set<Row>;
  /** What the sheet is to remember of a row, once it has its entry. */
  remember(row: Row): Remembered | undefined;
}

/** Sets what changed in each row against what changed in its entries. */
export function reconcile(
  rows: readonly Row[],
  stages: readonly Stage[],
  { chosen = {}, prefer, revived = [] }: ConflictChoices,
): Reconciled {
  const [changed, conflicts] = [new Map<string, Entry>(), [] as Conflict[]];
  const [fresh, deleted, forgotten] = [new Set<Row>(), new Set<Row>(), new Set<Row>()];
  const unsettled = new Map<Row, Set<string>>();

  function ask(row: Row, id: string, about: Pick<Conflict, 'name' | 'key' | 'library' | 'sheet'>): boolean {
    const side = chosen[id] ?? prefer;
    conflicts.push({ id, row: row.key!, ...about, chosen: side });
    if (!side) unsettled.set(row, (unsettled.get(row) ?? new Set<string>()).add(about.key));
    return side === 'sheet';
  }

  /** Deleting an entry is an edit like any other, and stands unless its row has changed too, or has come back. */
  function comesBack(row: Row, { base, now, open }: Versions): boolean {
    if (row.last?.absent || revived.includes(row.key!)) return true;
    if (sameCells(base, now) && !open.includes('bin')) return false;
    return ask(row, `${row.key} bin`, {
      name: now.name ?? '',
      key: 'bin',
      library: 'deleted',
      sheet: 'changed, so bring it back',
    });
  }

  for (const group of changedGroups(rows)) {
    const sides = group.flatMap((row) => {
      const { versions, last, entries } = row;
      const ids = entries.map(({ id }) => id);
      const still = { base: row.cells, now: row.cells, open: [], assumed: [], ids };
      return versions
        ? { ...versions, row }
        : last
          ? { ...still, base: last.cells, now: last.cells, row }
          : [];
    });
    const [present, gone] = [sides.filter(({ row }) => row.key), sides.filter(({ row }) => !row.key)];
    // Entries that were merged in the app have since been made one row in the sheet.
    if (gone.length > 0 && present.length > 0 && figuresIn(present, 'now') === figuresIn(sides, 'base'))
      for (const side of gone) {
        side.now = { ...side.base };
        delete side.now.counts;
        delete side.now.price;
        forgotten.add(side.row);
      }

    const before = [...new Set(group.flatMap(({ entries }) => entries))];
    const after = mergeRows(sides, before, stages, ({ row }, { id, name }, key, library, sheet) =>
      ask(row, `${row.key} ${id} ${key}`, { name, key, library, sheet }),
    );
    after.forEach((entry, at) => entry !== before[at] && changed.set(entry.id, entry));
  }
  for (const row of rows) {
    const { versions, last, entries } = row;
    if (!versions || entries.some(({ deletedAt }) => !deletedAt)) continue;
    if ((last || entries[0]) && !comesBack(row, versions)) deleted.add(row);
    else if (entries.length === 0) fresh.add(row);
    else
      for (const entry of entries)
        changed.set(entry.id, withValue(changed.get(entry.id) ?? entry, 'deletedAt', undefined));
  }

  // A part that was split off belongs to its old row no longer, once it has a row of its own.
  const claimed = new Set<Entry>();
  for (const { last, versions, entries } of rows)
    if (versions && !last) entries.forEach((it) => claimed.add(it));
  function remember(row: Row): Remembered | undefined {
    const { key, versions, last, entries } = row;
    const ids = entries.filter((entry, at) => at === 0 || !claimed.has(entry)).map(({ id }) => id);
    if (versions)
      return { cells: versions.now, ids, open: unsettled.has(row) ? [...unsettled.get(row)!] : undefined };
    if (!last || forgotten.has(row) || (!key && ids.length === 0)) return undefined;
    return { ...last, ids, absent: key ? last.absent : true };
  }
  return { changed, conflicts, fresh, deleted, remember };
}

function figuresIn(rows: readonly Versions[], side: 'base' | 'now'): number {
  return rows.reduce((sum, row) => sum + sizeOf(countsIn(row[side].counts)), 0);
}

/** Each row that has changed or left the sheet, with those that share its entries, directly or through other rows. */
function* changedGroups(rows: readonly Row[]): Generator<Row[]> {
  const changed = rows.filter(
    ({ key, versions, entries }) =>
      entries.length > 0 &&
      (versions ? versions.open.length > 0 || !sameCells(versions.base, versions.now) : !key),
  );
  if (changed.length === 0) return;
  const rowsOf = new Map<Entry, Row[]>();
  for (const row of rows)
    for (const entry of row.entries) (rowsOf.get(entry) ?? rowsOf.set(entry, []).get(entry)!).push(row);
  const met = new Set<Row>();
  for (const first of changed) {
    if (met.has(first)) continue;
    const group = [first];
    met.add(first);
    for (const { entries } of group)
      for (const entry of entries) {
        for (const row of rowsOf.get(entry) ?? []) if (!met.has(row) && met.add(row)) group.push(row);
        rowsOf.delete(entry);
      }
    yield group;
  }
}
