import { randomUUID } from 'node:crypto';
import type { Call } from '#shared/app/api/client';
import { createRecordSet } from '#shared/app/record-set';
import { giveCentimetres } from '#shared/base/lengths';
import type { Change } from '#shared/records/changes';
import type { FileKeeper } from '#shared/records/kept-files';
import type { RecordSet } from '#shared/records/record-set';
import type { Records, Stamps } from '#shared/records/records';
import { LENGTHS } from '#shared/records/regional';
import { readSetting } from '#shared/records/settings';
import { startBackups } from '../backups/backups';
import { openLibrary } from '../backups/open-library';
import { realDisk } from '../store/disk';
import { isIntact, keptPath } from '../store/kept';
import { LibraryInUse } from '../store/lock';
import type { Store } from '../store/store';

/** Node keeps the twenty pieces that it joins into an id, 400 bytes in all, until something reads the text whole. */
export const newId = (): string => randomUUID().toLowerCase();

/** A library as a command sees it, whether or not the app is running. */
export interface CommandLibrary extends Records, Stamps, FileKeeper, Pick<Store, 'readGame' | 'check'> {
  /** Why it takes no changes, as when it is damaged. Some records may then be missing. */
  stopped: string | null;
  /** Resolves once the change is on disk. */
  apply(change: Change): Promise<void>;
}

/** From now on, lengths are written as this library's owner has chosen. */
export function measureAsIn(records: Records): void {
  const lengths = readSetting(records, LENGTHS);
  giveCentimetres(() => lengths === 'both');
}

/** Does some work on a library: through the app if that has it open, and otherwise under the lock. */
export async function withLibrary<Result>(
  folder: string,
  work: (library: CommandLibrary) => Result | Promise<Result>,
  warn: (text: string) => void = () => {},
): Promise<Result> {
  const store = await reachStore(folder);
  let changed = false;
  try {
    const contents = await store.read();
    const records = createRecordSet(contents.records);
    let base = contents.revision;
    return await work({
      ...records,
      stopped: contents.stopped,
      newId,
      now: () => new Date().toISOString(),
      readGame: store.readGame,
      check: store.check,
      keep: store.keep,
      readDocuments: documentReader(store, records),
      async apply(change) {
        const { revision } = await store.apply(change, base);
        // After a gap, a window has made an edit that this command has not seen and must not overwrite.
        if (revision === base + 1) base = revision;
        records.apply(change);
        changed = true;
      },
    });
  } finally {
    if (changed && isOwn(store)) await backUp(folder, store, warn);
    await store.close();
  }
}

export function documentReader(
  store: Pick<Store, 'readKept'>,
  records: RecordSet,
): FileKeeper['readDocuments'] {
  return async (names) => {
    for (const name of names) {
      if (records.document(name)) continue;
      const bytes = await store.readKept(name);
      records.hold(name, bytes && isIntact(name, bytes) ? (JSON.parse(bytes.toString()) as object) : null);
    }
  };
}

const isOwn = (store: ReachedStore): store is Store => 'restore' in store;

/** Does as the app does on closing. The change itself is safe, so a failure here is only a warning. */
async function backUp(folder: string, store: Store, warn: (text: string) => void): Promise<void> {
  const backups = startBackups({ disk: realDisk, folder }, store, () => {});
  await backups.close();
  for (const problem of backups.problems) warn(`warning: ${problem}`);
}

type ReachedStore = Pick<Store, 'read' | 'readGame' | 'apply' | 'keep' | 'readKept' | 'check' | 'close'>;

/** The running app's store, or else one of our own. */
export function reachStore(folder: string): Promise<ReachedStore> {
  return openLibrary(folder).catch((error: unknown) => {
    if (error instanceof LibraryInUse) return storeBehind(error.call, folder);
    throw error;
  });
}

function storeBehind(call: Call, home: string): ReachedStore {
  let folder: string | undefined;
  return {
    async read() {
      const contents = await call('library/read', {});
      folder ??= contents.folder;
      return contents;
    },
    readGame: (gameId) => call('library/read-game', { gameId }),
    apply: (change, base) => call('library/apply', { change, base, folder }),
    keep: (bytes, ending) => call('files/keep', { ending }, { file: new Uint8Array(bytes).buffer }),
    // A kept file never changes, so it is safe to read beside a running app.
    readKept: (name) => realDisk.read(keptPath(home, name)),
    check: () => call('library/check', {}),
    close: async () => {},
  };
}
