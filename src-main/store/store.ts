import { Failure, messageOf } from '#shared/api/failure';
import type { CheckReport, Contents, Receipt } from '#shared/api/library';
import type { News } from '#shared/api/news';
import type { Change } from '#shared/library/changes';
import type { GamePart } from '#shared/library/records';
import type { PhotoFile } from '#shared/photos/files';
import { admit } from './admit';
import { checkFiles } from './check';
import { explainDiskError, realDisk, type Disk } from './disk';
import { fileGames, readGame, removeGameFiles } from './games';
import { emptyJournal, journalLine } from './journal';
import { keepVersion } from './keep-version';
import { openFiles, type LockOptions } from './open-files';
import { addPhoto, photoPath } from './photos';
import { encodeSnapshot } from './snapshot';
import { advance } from './state';

/** A library on disk. It does one thing at a time, in the order asked. */
export interface Store {
  read(): Promise<Contents>;
  readGame(gameId: string): Promise<GamePart[]>;
  /** Resolves once the change is safe on disk. `base` is the revision that it was made on. */
  apply(change: Change, base: number): Promise<Receipt>;
  /** Resolves once the file is safe on disk. */
  addPhoto(bytes: Uint8Array): Promise<PhotoFile>;
  /** A photo never changes, so this does not wait its turn. */
  readPhoto(name: string): Promise<Buffer | null>;
  check(): Promise<CheckReport>;
  close(): Promise<void>;
}

export interface StoreOptions extends LockOptions {
  disk?: Disk;
  /** Told of each accepted change, and if writing stops. */
  tell?(news: News): void;
  /** The journal's size, in bytes, at which a snapshot replaces it. */
  journalLimit?: number;
}

export async function openStore(folder: string, options: StoreOptions = {}): Promise<Store> {
  const { disk = realDisk, tell, journalLimit = 2 ** 21 } = options;
  const place = { disk, folder };
  const explain = (error: unknown): never => {
    throw explainDiskError(error, folder);
  };
  const files = await openFiles(place, options).catch(explain);
  const { state, journal, snapshot, damage } = files;
  let stopped =
    damage.length > 0 ? `The library is damaged, so it is open only to be read. ${damage.join(' ')}` : null;
  let closed = false;
  let snapshotDueAt = journalLimit;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = queue.then(work).catch(explain);
    queue = result.catch(() => {});
    return result;
  }

  /** Why the files are no longer ours alone, if they are not. */
  async function intrusion(): Promise<string | null> {
    // This fails if the drive has gone, which is worth trying again, whereas a lost lock is final.
    await disk.realPath(folder);
    const lock = await files.makeWritable();
    if (!(await lock.held()))
      return "Another program took the library's lock, perhaps while this computer slept";
    if ((await journal.unchanged()) && (await snapshot.unchanged())) return null;
    return "The library's files were changed by something else, perhaps a synced folder";
  }

  async function stop(cause: string, change: Change): Promise<never> {
    const kept = await keepVersion(place, state, change);
    stopped = `${cause}, so Sandtable has stopped saving. Restart it to go on with the version in ${folder}. The version that was open here, with your last edit, is kept in ${kept}.`;
    tell?.({ type: 'stopped', why: stopped });
    await files.release();
    throw new Failure('stopped', stopped);
  }

  function refuseIfHalted(): void {
    if (closed) throw new Failure('unreachable', 'Sandtable is closing.');
    if (stopped) throw new Failure('stopped', stopped);
  }

  async function apply(change: Change, base: number): Promise<Receipt> {
    refuseIfHalted();
    admit(state, change, base);
    const cause = await intrusion();
    if (cause) return stop(cause, change);
    await journal.append(journalLine(state.revision + 1, change));
    advance(state, change);
    tell?.({ type: 'change', revision: state.revision, change });
    if (journal.size >= snapshotDueAt) void inTurn(takeSnapshot);
    return { revision: state.revision };
  }

  /** Each step leaves a library that opens whole, so a failure loses nothing and is only tried again later. */
  async function takeSnapshot(): Promise<void> {
    if (closed || stopped || journal.size < snapshotDueAt) return;
    try {
      if (await intrusion()) return;
      await fileGames(place, state);
      await snapshot.replace(encodeSnapshot(state));
      await journal.replace(emptyJournal(state.revision));
      await removeGameFiles(place, state);
    } catch (error) {
      files.notes.push(`A snapshot was put off. ${messageOf(explainDiskError(error, folder))}`);
    }
    snapshotDueAt = journal.size + journalLimit;
  }

  return {
    read: () => inTurn(() => ({ revision: state.revision, records: state.records.list(), stopped })),
    readGame: (gameId) => inTurn(() => readGame(place, state, gameId)),
    apply: (change, base) => inTurn(() => apply(change, base)),
    addPhoto: (bytes) =>
      inTurn(async () => {
        refuseIfHalted();
        // Otherwise a library whose drive has gone would get a new folder in its place.
        await disk.realPath(folder);
        return addPhoto(place, bytes);
      }),
    readPhoto: (name) => disk.read(photoPath(folder, name)),
    check: () => inTurn(async () => ({ ...(await checkFiles(place)), notes: files.notes })),
    close: () =>
      inTurn(() => {
        closed = true;
        return files.release();
      }),
  };
}
