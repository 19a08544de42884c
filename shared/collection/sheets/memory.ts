import type { Entry } from '../entry';
import type { SheetMemory } from '../sheet-memory';
import type { Cells } from './row-cells';

/** A row as it was last imported. */
export interface Remembered {
  cells: Cells;
  /** The entries that held its figures. Splitting gives a row several, and merging gives several rows one. */
  ids: string[];
  /** The cells in which it differed from the library, and nobody chose. */
  open?: string[];
  /** It had been taken out of the sheet, but its entry stayed. */
  absent?: boolean;
}

export interface Recalled {
  rows: Remembered[];
  /** The splits and merges that `ids` already allow for. */
  seen: string[];
}

/** Most values are in many rows, so each is written once, and a row lists the numbers of its own. */
interface Packed {
  keys: string[];
  /** For each value, the number of its key. */
  of: number[];
  values: string[];
  rows: [ids: string, ...values: number[]][];
  marks: Record<number, Pick<Remembered, 'open' | 'absent'>>;
  seen: string[];
}

export function pack({ rows, seen }: Recalled): string {
  const packed: Packed = { keys: [], of: [], values: [], rows: [], marks: {}, seen };
  const columns = new Map<string, { at: number; numbers: Map<string, number> }>();
  for (const { cells, ids, open, absent } of rows) {
    const row: Packed['rows'][number] = [ids.join(' ')];
    for (const key in cells) {
      if (!columns.has(key)) columns.set(key, { at: packed.keys.push(key) - 1, numbers: new Map() });
      const { at, numbers } = columns.get(key)!;
      let number = numbers.get(cells[key]!);
      if (number === undefined) {
        numbers.set(cells[key]!, (number = packed.values.push(cells[key]!) - 1));
        packed.of.push(at);
      }
      row.push(number);
    }
    if (open || absent) packed.marks[packed.rows.length] = { open, absent };
    packed.rows.push(row);
  }
  return JSON.stringify(packed);
}

/** A memory that cannot be read is an empty one, after which every difference is asked about. */
export function unpack({ packed }: SheetMemory): Recalled {
  try {
    const { keys, of, values, rows, marks, seen } = JSON.parse(packed) as Packed;
    const unpacked = rows.map(([ids, ...numbers], at) => {
      const cells: Cells = {};
      for (const number of numbers) cells[keys[of[number]!]!] = String(values[number]);
      return { cells: numbers.length > 12 ? { ...cells } : cells, ids: ids.split(' '), ...marks[at] };
    });
    return { rows: unpacked, seen: [...seen] };
  } catch {
    return { rows: [], seen: [] };
  }
}

export function lineageOf(entries: readonly Entry[]): string[] {
  return [...new Set(entries.flatMap(({ lineage = [] }) => lineage.map((step) => step.join(' '))))];
}

/** Finds the entries that now hold the figures of some that were, through the splits and merges not yet `seen`. */
export function heirFinder(
  byId: ReadonlyMap<string, Entry>,
  seen: readonly string[],
): (ids: readonly string[]) => Entry[] {
  const known = new Set(seen);
  const heirs = new Map<string, Entry[]>();
  for (const entry of byId.values())
    for (const step of entry.lineage ?? [])
      if (!known.has(step.join(' ')))
        (heirs.get(step[0]) ?? heirs.set(step[0], []).get(step[0])!).push(entry);
  return (ids) => {
    const found = new Set<Entry>();
    for (const id of ids) if (byId.has(id)) found.add(byId.get(id)!);
    for (const id of ids) for (const heir of heirs.get(id) ?? []) found.add(heir);
    return [...found];
  };
}
