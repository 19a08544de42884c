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
  /** The keys of a row's values. Rows with blanks in the same places share a shape. */
  shapes: string[][];
  values: string[];
  /** Each is its ids, and then the numbers of its shape and its values, in base 36. */
  rows: string[];
  marks: Record<number, Pick<Remembered, 'open' | 'absent'>>;
  seen: string[];
}

export function pack(rows: Iterable<Remembered>, seen: string[]): string {
  const packed: Packed = { shapes: [], values: [], rows: [], marks: {}, seen };
  const [shapes, values] = [new Map<string, string>(), new Map<string, string>()];
  function numberOf<Item>(item: Item, key: string, known: Map<string, string>, list: Item[]): string {
    return known.get(key) ?? known.set(key, (list.push(item) - 1).toString(36)).get(key)!;
  }
  let shape: { keys: string[]; number: string } | undefined;
  for (const { cells, ids, open, absent } of rows) {
    const keys = Object.keys(cells);
    if (shape?.keys.length !== keys.length || shape.keys.some((key, at) => key !== keys[at]))
      shape = { keys, number: numberOf(keys, keys.join('\0'), shapes, packed.shapes) };
    const row = [ids.join(','), shape.number];
    for (const cell of Object.values(cells)) row.push(numberOf(cell, cell, values, packed.values));
    if (open || absent) packed.marks[packed.rows.length] = { open, absent };
    packed.rows.push(row.join(' '));
  }
  return JSON.stringify(packed);
}

/** A memory that cannot be read is an empty one, after which every difference is asked about. */
export function unpack({ packed }: SheetMemory): Recalled {
  try {
    const { shapes, values, rows, marks, seen } = JSON.parse(packed) as Packed;
    const unpacked = rows.map((row, at) => {
      const [ids = '', shape = '', ...numbers] = row.split(' ');
      const cells: Cells = {};
      shapes[parseInt(shape, 36)]!.forEach(
        (key, n) => (cells[key] = String(values[parseInt(numbers[n]!, 36)])),
      );
      return { cells: numbers.length > 12 ? { ...cells } : cells, ids: ids.split(','), ...marks[at] };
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
