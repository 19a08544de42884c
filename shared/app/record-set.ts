import { recordSetOf, type Observer, type RecordSet } from '../library/record-set';
import type { LibraryRecord } from '../library/records';
import { GAMES } from '../rules/registry';
import { KINDS } from './kinds';

/** Records in memory that know every kind of record and every game. */
export function createRecordSet(records: readonly LibraryRecord[] = [], observer?: Observer): RecordSet {
  return recordSetOf({ kinds: KINDS, games: GAMES }, records, observer);
}
