import type { Entry } from './entry';
import { NONE, valueKey, type Facet } from './facets';
import { sortKey } from './finder';
import { totalsOf, type Stage, type Totals } from './stages';

export interface Group {
  value: string;
  label: string;
  entries: Entry[];
}

/** An entry with several values, as with two tags, is in several groups. Those with no value come last. */
export function groupsOf(entries: readonly Entry[], facet: Facet): Group[] {
  const found = new Map<string, Omit<Group, 'label'>>();
  for (const entry of entries) {
    for (const value of facet.valuesOf(entry)) {
      const group = found.get(valueKey(value));
      if (!group) found.set(valueKey(value), { value, entries: [entry] });
      else if (group.entries.at(-1) !== entry) group.entries.push(entry);
    }
  }
  const keyOf = (value: string): string | number =>
    facet.order?.indexOf(value) ?? (value === NONE ? '\uffff' : sortKey(value));
  return Array.from(found.values(), ({ value, entries }) => ({ key: keyOf(value), value, entries }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ value, entries }) => ({ value, label: facet.show(value), entries }));
}

/** The totals of what is owned, with what it cost. */
export function sumsOf(entries: readonly Entry[], stages: readonly Stage[]): Totals & { price: number } {
  let price = 0;
  for (const entry of entries) if (entry.ownership === 'owned') price += entry.price ?? 0;
  return { ...totalsOf(entries, stages), price };
}

/** A line of the table or the gallery's list: a group's heading, or an entry. */
export type Row = Group | Entry;

export function isGroup(row: Row): row is Group {
  return !('kind' in row);
}

export function rowsOf(groups: readonly Group[], folded: ReadonlySet<string>): Row[] {
  const rows: Row[] = [];
  for (const group of groups) {
    rows.push(group);
    if (!folded.has(group.value)) for (const entry of group.entries) rows.push(entry);
  }
  return rows;
}

/** The entries among some rows, each once. */
export function entriesIn(rows: readonly Row[]): Entry[] {
  return [...new Set(rows)].filter((row) => 'kind' in row);
}

/** The same rows for a gallery, with several entries side by side. */
export function shelvesOf(rows: readonly Row[], across: number): (Group | Entry[])[] {
  const shelves: (Group | Entry[])[] = [];
  for (const row of rows) {
    const last = shelves.at(-1);
    if (isGroup(row)) shelves.push(row);
    else if (Array.isArray(last) && last.length < across) last.push(row);
    else shelves.push([row]);
  }
  return shelves;
}
