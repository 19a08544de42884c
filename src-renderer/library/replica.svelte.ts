import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Call } from '#shared/app/api/client';
import { createRecordSet } from '#shared/app/record-set';
import { same } from '#shared/base/json';
import type { RecordSet } from '#shared/records/record-set';
import { isGamePart, type GamePart, type Kind, type LibraryRecord } from '#shared/records/records';
import { partsUnlessDamaged } from './game-parts';

/** A window's copy of the records. What reads one record follows that record, and what reads a list follows its kind. */
export interface Replica {
  records: RecordSet;
  loadGame(gameId: string): Promise<GamePart[]>;
  /** The folder of the library that it is a copy of, once that has been read. */
  folder(): string | undefined;
  /** Reads all that main has, and gives the function that makes the records equal to it. Null if that is another library. */
  fetchAll(): Promise<{ revision: number; stopped: string | null; catchUp(): void } | null>;
}

function idsMissingFrom(listed: LibraryRecord[], held: LibraryRecord[]): string[] {
  const listedIds = new Set(listed.map(({ id }) => id));
  return held.map(({ id }) => id).filter((id) => !listedIds.has(id));
}

export function createReplica(call: Call): Replica {
  const versions = $state<Partial<Record<Kind, number>>>({});
  const recordVersions = new SvelteMap<string, number>();
  /** Only a record that has been read alone has a version. One for each of 50,000 would slow launch and import. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
  const followed = new Set<string>();
  let writes = 0;
  function versionOf(id: string): number | undefined {
    if (!followed.has(id)) untrack(() => recordVersions.set(id, writes));
    followed.add(id);
    return recordVersions.get(id);
  }
  const records = createRecordSet([], {
    read: (kind, id) => (id === undefined ? versions[kind] : versionOf(id)),
    wrote(kind, ids) {
      versions[kind] = ++writes;
      for (const id of ids) if (followed.has(id)) recordVersions.set(id, writes);
    },
  });
  const opened: Record<string, true> = Object.create(null);
  let home: string | undefined;

  /** Unchanged records keep their identity, so nothing is drawn again for them. */
  const differing = (fresh: LibraryRecord[]): LibraryRecord[] =>
    fresh.filter((record) => !same(record, records.find(record.id)));

  return {
    records,
    folder: () => home,
    async loadGame(gameId) {
      const parts = await call('library/read-game', { gameId });
      opened[gameId] = true;
      if (records.find(gameId)) records.apply({ put: differing(parts), remove: [] });
      return records.partsOf(gameId);
    },
    async fetchAll() {
      const { revision, stopped, folder, records: listed } = await call('library/read', {});
      home ??= folder;
      if (folder !== home) return null;
      const parts = await Promise.all(Object.keys(opened).map((gameId) => partsUnlessDamaged(call, gameId)));
      const catchUp = (): void => {
        const held = records.list().filter((record) => !isGamePart(record));
        const fresh = listed.concat(parts.flat());
        if (held.length === 0) records.apply({ put: fresh, remove: [] });
        else records.apply({ put: differing(fresh), remove: idsMissingFrom(listed, held) });
      };
      return { revision, stopped, catchUp };
    },
  };
}
