import type { Change } from './changes';
import type { LibraryRecord, Records, Stamps } from './records';
import { dependantsOf, kindsIn, usersOf, withoutReferences } from './references';

/** A record that can go in the bin: any with a name and a `deletedAt`. */
export type Binnable = HavingKey<LibraryRecord, 'deletedAt'>;

type HavingKey<T, Key> = T extends unknown ? (Key extends keyof T ? T : never) : never;

function named(things: readonly Binnable[]): string {
  return things.length === 1 ? things[0]!.name : `${things.length} things`;
}

/** Whatever refers to them keeps them. `usersOf` says what that is. */
export function moveToBin(things: readonly Binnable[], stamps: Pick<Stamps, 'now'>): Change {
  const deletedAt = stamps.now();
  return {
    label: `Delete ${named(things)}`,
    put: things.map((thing) => ({ ...thing, deletedAt })),
    remove: [],
  };
}

export function restoreFromBin(things: readonly Binnable[]): Change {
  const put = things.map((thing) => {
    const restored = { ...thing };
    delete restored.deletedAt;
    return restored;
  });
  return { label: `Restore ${named(things)}`, put, remove: [] };
}

/** Removes them, an event with its results, and takes them out of whatever refers to them. */
export function deleteForGood(things: readonly Binnable[], records: Records): Change {
  const ids = new Set(things.map(({ id }) => id));
  const remove = [...things, ...dependantsOf(records, ids)].map(({ id }) => id);
  const gone = new Set(remove);
  const put = usersOf(records, remove)
    .filter(({ id }) => !gone.has(id))
    .map((user) => withoutReferences(user, gone, records));
  return { label: `Delete ${named(things)} for good`, put, remove };
}

/** All that is in the bin, the last deleted first. */
export function binContents(records: Records): Binnable[] {
  const things = kindsIn(records).flatMap((kind) => records.binned(kind)) as Binnable[];
  return things.sort((a, b) => b.deletedAt!.localeCompare(a.deletedAt!));
}
