import { FORMAT_VERSION } from '#shared/app/migrations';
import { createRecordSet } from '#shared/app/record-set';
import type { Change } from '#shared/records/changes';
import type { RecordSet } from '#shared/records/record-set';
import { isGamePart, type GamePart, type LibraryRecord } from '#shared/records/records';
import type { ReadLines } from './records-json';

/** A library as main holds it in memory. */
export interface State {
  /** That of the files, and so of the games' parts. The other records are migrated as they are loaded. */
  format: number;
  /** The kept files that the migration made, by name, which are not on disk while the format is old. */
  made: Map<string, Buffer>;
  revision: number;
  /** Every record but the games' parts. */
  records: RecordSet;
  /** Those of the snapshot that it was read from. */
  lines?: ReadLines;
  /** For each game with a file, how many parts the file holds. */
  filed: Map<string, number>;
  /** For each game, the parts that are so far only in the journal. */
  unfiled: Map<string, Map<string, GamePart>>;
  /** The revision at which each record was last put or removed, for those after `horizon`. */
  written: Map<string, number>;
  horizon: number;
}

export function stateAt(
  revision: number,
  records: LibraryRecord[] = [],
  filed: [string, number][] = [],
): State {
  return {
    format: FORMAT_VERSION,
    made: new Map(),
    revision,
    records: createRecordSet(records),
    filed: new Map(filed),
    unfiled: new Map(),
    written: new Map(),
    horizon: revision,
  };
}

/** Moves the state on by one revision. */
export function advance(state: State, { put, remove }: Change): void {
  state.revision++;
  for (const { id } of state.records.apply({ put: put.filter((record) => !isGamePart(record)), remove })) {
    state.written.set(id, state.revision);
  }
  for (const id of remove) {
    state.filed.delete(id);
    state.unfiled.delete(id);
  }
  for (const part of put.filter(isGamePart)) holdPart(state, part);
}

export function holdPart({ unfiled }: State, part: GamePart): void {
  unfiled.set(part.gameId, (unfiled.get(part.gameId) ?? new Map()).set(part.id, part));
}
