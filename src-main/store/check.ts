import { KINDS, recordSchema } from '#shared/app/kinds';
import { messageOf } from '#shared/base/failure';
import { validate } from '#shared/base/validate';
import type { LibraryRecord } from '#shared/records/records';
import { describeRecord, findDangling } from '#shared/records/references';
import { readGame } from './games';
import type { Place } from './layout';
import { load } from './load';
import type { State } from './state';

const MOST_TOLD = 1000;

/** Reads every file afresh. Opening trusts the checksums; this also checks each record's shape and references. */
export async function checkRecords(place: Place): Promise<{ state: State; damage: string[] }> {
  const { state, damage } = await load(place);
  const records = state.records.list();
  // Damaged files lose records, and each loss would be reported again as a dangling id.
  if (damage.length === 0) damage.push(...misshapen(records));
  if (damage.length === 0) damage.push(...findDangling(state.records).slice(0, MOST_TOLD));
  for (const game of records.filter(({ kind }) => kind === 'game')) {
    await readGame(place, state, game.id).then(
      (parts) => damage.push(...misshapen(parts)),
      (error: unknown) => damage.push(messageOf(error)),
    );
  }
  return { state, damage };
}

function misshapen(records: LibraryRecord[]): string[] {
  const faults: string[] = [];
  for (const record of records) {
    try {
      validate(recordSchema, record, describeRecord(record, { kinds: KINDS }));
    } catch (error) {
      if (faults.push(messageOf(error)) === MOST_TOLD) break;
    }
  }
  return faults;
}
