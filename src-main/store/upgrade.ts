import { Failure, messageOf } from '#shared/base/failure';
import { checkRecords } from './check';
import { explainDiskError } from './disk';
import { readGame } from './games';
import type { Place } from './layout';
import { commitRestore, stageBulk, stageRecords, type Replacement } from './restore';
import { setAsideLibrary } from './set-aside';

/**
 * Rewrites a library of an old format in the present one, whole or not at all, since it is done as a restore is. It
 * gives the folder in which the old one is kept, or else the damage for which it was left alone.
 */
export async function upgrade(
  place: Place,
  lock: () => Promise<unknown>,
): Promise<{ kept: string } | { damage: string[] }> {
  try {
    await lock();
    const { state, damage } = await checkRecords(place);
    if (damage.length > 0) return { damage };
    const kept = await setAsideLibrary(place, `format-${state.format}`);
    const migrated: Replacement = {
      records: state.records.list(),
      readGame: (gameId) => readGame(place, state, gameId),
      async *kept() {
        yield* state.made;
      },
    };
    const filed = await stageBulk(place, migrated);
    await stageRecords(place, state.revision + 1, migrated, filed);
    await commitRestore(place, state, filed);
    return { kept };
  } catch (error) {
    const explained = explainDiskError(error, place.folder);
    if (explained === error) throw error;
    throw new Failure(
      'disk',
      `The library is from an older Sandtable, and could not be brought up to date. Nothing is lost. ${messageOf(explained)}`,
    );
  }
}
