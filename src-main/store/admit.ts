import { Failure } from '#shared/base/failure';
import { same } from '#shared/base/json';
import { conflictMessage, type Change } from '#shared/records/changes';
import { isGamePart } from '#shared/records/records';
import { checkChange } from '#shared/records/references';
import type { State } from './state';

/** Throws unless a change that was made on revision `base` can be applied now. */
export function admit(state: State, change: Change, base: number): void {
  const wanted = [
    ...change.remove.map((id) => ({ id, record: undefined })),
    ...change.put.filter((record) => !isGamePart(record)).map((record) => ({ id: record.id, record })),
  ];
  for (const { id, record } of wanted) {
    const present = state.records.find(id);
    const written = state.written.get(id) ?? (present ? state.horizon : 0);
    // Asking for what is already so overwrites nothing. That lets a change whose answer was lost be sent again.
    if (written > base && !same(present, record)) {
      throw new Failure('conflict', conflictMessage((present ?? record)!, state.records));
    }
  }
  checkChange(state.records, change);
}
