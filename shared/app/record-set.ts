import { recordSetOf, type Observer, type RecordSet } from '../records/record-set';
import type { LibraryRecord } from '../records/records';
import { GAMES } from './games';
import { KINDS } from './kinds';

/** Records in memory that know every kind of record and every game. */
export function createRecordSet(records: readonly LibraryRecord[] = [], observer?: Observer): RecordSet {
  return recordSetOf({ kinds: KINDS, games: GAMES }, records, observer);
}
