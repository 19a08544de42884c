import { OWNERSHIP_LABELS, TEXT_FIELDS, TEXT_LABELS, type Entry, type Move, type Ownership } from '../entry';
import type { Counts } from '../painting';
import { showDate, showMoney } from '../show';
import type { Stage } from '../stages';
import { readMoves, readTags, showMoves, showTags } from './cell-lists';
import type { Draft } from './plan-types';

/** What a row says or an entry holds, with each value as a text that is equal only if the value is. A blank is left out. */
export type Cells = Record<string, string>;

/** Begins the key of a field of the user's own. */
export const OWN = 'field:';

const PLAIN = ['name', ...TEXT_FIELDS, 'bought', 'ownership'] as const;
const asItIs = (id: string): string => id;

export function cellsOf(item: Entry | Draft, stageOf: (id: string) => string = asItIs): Cells {
  const cells: Cells = {};
  for (const key of PLAIN) {
    const text = item[key];
    if (text) cells[key] = text.trim();
  }
  const counts = countsCell(item.counts, stageOf);
  if (counts) cells.counts = counts;
  if (item.price !== undefined) cells.price = String(item.price);
  if (item.tags?.length) cells.tags = showTags(item.tags);
  if (item.moves?.length) cells.moves = showMoves(item.moves, stageOf);
  if (!item.fields) return cells;
  for (const [name, value] of Object.entries(item.fields)) if (value) cells[OWN + name] = value.trim();
  // An object that was given many keys one by one is a hash table, five times the size of its copy.
  return { ...cells };
}

export function countsCell(counts: Counts, stageOf: (id: string) => string = asItIs): string {
  const ids = Object.keys(counts);
  if (ids.length === 1) return `${stageOf(ids[0]!)}:${counts[ids[0]!]}`;
  return ids
    .map((id) => `${stageOf(id)}:${counts[id]}`)
    .sort()
    .join(' ');
}

export function countsIn(cell = ''): Counts {
  const parts = cell ? cell.split(' ').map((part) => part.split(':')) : [];
  return Object.fromEntries(parts.map(([id, figures]) => [id!, Number(figures)]));
}

const movesIn = (cell: string): Move[] => readMoves(cell, asItIs) ?? [];

export function sameCells(one: Cells, other: Cells): boolean {
  if (one === other) return true;
  for (const key in one) if (one[key] !== other[key]) return false;
  for (const key in other) if (one[key] === undefined) return false;
  return true;
}

export function keysOf(one: Cells, other: Cells): string[] {
  return [...Object.keys(one), ...Object.keys(other).filter((key) => one[key] === undefined)];
}

export function withCell(entry: Entry, key: string, cell: string): Entry {
  if (key.startsWith(OWN)) {
    const fields = Object.entries({ ...entry.fields, [key.slice(OWN.length)]: cell }).filter(([, it]) => it);
    return withValue(entry, 'fields', fields.length > 0 ? Object.fromEntries(fields) : undefined);
  }
  if (!cell) return withValue(entry, key, undefined);
  if (key === 'price') return withValue(entry, key, Number(cell));
  if (key === 'moves') return withValue(entry, key, keepingSessions(movesIn(cell), entry.moves ?? []));
  return withValue(entry, key, key === 'tags' ? readTags(cell) : cell);
}

/** A sheet does not say in which painting session figures moved, so a move that it repeats stays as it was. */
function keepingSessions(moves: Move[], old: readonly Move[]): Move[] {
  const left = [...old];
  return moves.map((move) => {
    const at = left.findIndex((each) => showMoves([each], asItIs) === showMoves([move], asItIs));
    return at < 0 ? move : left.splice(at, 1)[0]!;
  });
}

export function withValue(entry: Entry, key: string, value: unknown): Entry {
  const after: Record<string, unknown> = { ...entry, [key]: value };
  if (value === undefined) delete after[key];
  return after as Entry;
}

const LABELS: Record<string, string> = {
  ...TEXT_LABELS,
  name: 'Name',
  bought: 'Bought',
  ownership: 'Ownership',
  counts: 'Figures',
  price: 'Price',
  tags: 'Tags',
  moves: 'History',
  bin: 'Entry',
};

export function labelOf(key: string): string {
  return LABELS[key] ?? key.slice(OWN.length);
}

export function showCell(key: string, cell: string, stages: readonly Stage[], currency: string): string {
  const nameOf = (id: string): string => stages.find((stage) => stage.id === id)?.name ?? id;
  if (key === 'counts') {
    const counts = countsIn(cell);
    return stages.flatMap(({ id, name }) => (counts[id] ? `${counts[id]} ${name}` : [])).join(', ') || 'none';
  }
  if (!cell) return 'blank';
  if (key === 'moves') return showMoves(movesIn(cell), nameOf);
  if (key === 'price') return showMoney(Number(cell), currency);
  if (key === 'bought') return showDate(cell);
  return key === 'ownership' ? OWNERSHIP_LABELS[cell as Ownership] : cell;
}
