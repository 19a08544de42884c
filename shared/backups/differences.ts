import { same } from '../base/json';
import type { RecordSet } from '../records/record-set';
import type { LibraryRecord } from '../records/records';

/** How many things there are, and the names of the first few. */
export interface Some {
  count: number;
  names: string[];
}

export type Differences = Record<'added' | 'changed' | 'removed', Some>;

const MOST_NAMED = 8;

export function some(records: LibraryRecord[]): Some {
  // Nobody sees the memory of a sheet, so its name would be taken for an entry's.
  const names = records.flatMap((record) =>
    'name' in record && record.kind !== 'sheetMemory' ? record.name : [],
  );
  return { count: names.length, names: names.slice(0, MOST_NAMED) };
}

/** What would happen to the things that have names, if one library took the place of another. */
export function differencesBetween(present: RecordSet, coming: RecordSet): Differences {
  const all = coming.list();
  const differs = ({ id }: LibraryRecord): boolean => !same(present.find(id), coming.find(id));
  // An event's results are in records of their own, which have no names.
  const sheets = [...present.all('boutSheet'), ...coming.all('boutSheet')];
  const replayed = new Set(sheets.filter(differs).map(({ eventId }) => eventId));
  return {
    added: some(all.filter(({ id }) => !present.find(id))),
    changed: some(
      all.filter((record) => present.find(record.id) && (replayed.has(record.id) || differs(record))),
    ),
    removed: some(present.list().filter(({ id }) => !coming.find(id))),
  };
}
