import type { CheckReport, Contents, Receipt } from '#shared/app/api/library';
import type { News } from '#shared/app/api/news';
import { countRecords } from '#shared/backups/counts';
import { Failure, messageOf } from '#shared/base/failure';
import type { Change } from '#shared/records/changes';
import type { GamePart } from '#shared/records/records';
import { createTurns } from '../system/turns';
import { admit } from './admit';
import { checkRecords } from './check';
import { describeCopies } from './conflicted';
import { explainDiskError, realDisk, type Disk } from './disk';
import { fileGames, readGame, removeGameFiles } from './games';
import { emptyJournal, journalLine } from './journal';
import { keepVersion } from './keep-version';
import { checkKept, keepFile, keptPath } from './kept';
import { load } from './load';
import { openFiles, type OpenOptions } from './open-files';
import { recordsAsJson } from './records-json';
import { commitRestore, dropStaged, stageBulk, stageRecords, type Replacement } from './restore';
import { noteSaved, readReached, shortfall } from './saved';
import { setAsideLibrary } from './set-aside';
import { encodeSnapshot } from './snapshot';
import { advance } from './state';

/** A library on disk. It does one thing at a time, in the order asked. */
export interface Store {
  read(): Promise<Contents>;
  /** The JSON of records that were read, with commas between them and no brackets around. */
  jsonOf(records: Contents['records']): Buffer[];
  readGame(gameId: string): Promise<GamePart[]>;
  /** Resolves once the change is safe on disk. `base` is the revision that it was made on; its news repeats `id`. */
  apply(change: Change, base: number, id?: string): Promise<Receipt>;
  /** Gives the file's name once it is safe on disk. */
  keep(bytes: Uint8Array, ending: string): Promise<string>;
  /** A kept file never changes, so this does not wait its turn. */
  readKept(name: string): Promise<Buffer | null>;
  /**
   * Replaces the whole library, even a damaged one, or none of it; one restore at a time. `safeguard` is called just
   * before, and gives the revision that may be replaced.
   */
  restore(coming: Replacement, safeguard: () => Promise<number>): Promise<void>;
  /** Whether it was found damaged on opening, and has not been restored since. */
  isDamaged(): boolean;
  check(): Promise<CheckReport>;
  close(): Promise<void>;
}

export interface StoreOptions extends OpenOptions {
  disk?: Disk;
  /** Told of each accepted change, of a restore, and if writing stops. */
  tell?(news: News): void;
  /** The journal's size, in bytes, at which a snapshot replaces it. */
  journalLimit?: number;
}

export async function openStore(folder: string, options: StoreOptions = {}): Promise<Store> {
  const { disk = realDisk, tell, backedUp, journalLimit = 2 ** 21 } = options;
  const place = { disk, folder };
  const explain = (error: unknown): never => {
    throw explainDiskError(error, folder);
  };
  const files = await openFiles(place, options).catch(explain);
  let { state, journal, snapshot, damage } = files;
  let stopped =
    damage.length > 0
      ? `The library is damaged, so it is open only to be read until a backup is restored. ${damage.join(' ')}`
      : null;
  let closed = false;
  let snapshotDueAt = journalLimit;
  const turns = createTurns();
  const inTurn: typeof turns = (work) => turns(work).catch(explain);

  const readKept: Store['readKept'] = async (name) =>
    state.made.get(name) ?? disk.read(keptPath(folder, name));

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

  async function apply(change: Change, base: number, id?: string): Promise<Receipt> {
    refuseIfHalted();
    admit(state, change, base);
    const cause = await intrusion();
    if (cause) return stop(cause, change);
    await journal.append(journalLine(state.revision + 1, change));
    advance(state, change);
    await noteSaved(place, state.revision);
    tell?.({ type: 'change', revision: state.revision, change, id });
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

  async function refuseIfNotOurs(): Promise<void> {
    if (closed || damage.length === 0) refuseIfHalted();
    const lost = damage.length > 0 ? !(await (await files.ensureLock()).held()) : await intrusion();
    if (lost)
      throw new Failure(
        'stopped',
        'Another program has been at the library. Restart Sandtable, then try again.',
      );
  }

  async function swap(coming: Replacement, filed: [string, number][], base: number): Promise<void> {
    await refuseIfNotOurs();
    if (state.revision !== base) {
      throw new Failure('conflict', 'The library was edited meanwhile, so nothing was restored. Try again.');
    }
    // No backup can hold a damaged library, so its files are kept as they are.
    if (damage.length > 0) await setAsideLibrary(place, 'damaged-library');
    // Backups are ordered by revision, so it must pass every one that has been used, though a damaged library lost them.
    const reached = await readReached(place, backedUp);
    await stageRecords(place, Math.max(base, reached.saved, reached.backedUp) + 1, coming, filed);
    const old = state;
    try {
      await commitRestore(place, old, filed);
      ({ state, journal, snapshot, damage } = await load(place));
    } catch (error) {
      damage = [];
      stopped = `The restore was cut short. ${messageOf(explainDiskError(error, folder))} Restart Sandtable first: it will open all of the old library or all of the new.`;
      tell?.({ type: 'stopped', why: stopped });
      throw new Failure('stopped', stopped);
    }
    await noteSaved(place, state.revision);
    // A window that has not yet heard must not put back what has gone.
    for (const { id } of old.records.list()) state.written.set(id, state.revision);
    [stopped, snapshotDueAt] = [null, journalLimit];
    tell?.({ type: 'restored' });
  }

  async function restore(coming: Replacement, safeguard: () => Promise<number>): Promise<void> {
    await inTurn(refuseIfNotOurs);
    try {
      const filed = await stageBulk(place, coming).catch(explain);
      const base = await safeguard();
      await inTurn(() => swap(coming, filed, base));
    } catch (error) {
      // Once stopped, the next opening decides what becomes of the files.
      if (!closed && (!stopped || damage.length > 0)) await dropStaged(place).catch(() => {});
      throw error;
    }
  }

  return {
    read: () => inTurn(() => ({ revision: state.revision, records: state.records.list(), stopped })),
    jsonOf: (records) => recordsAsJson(records, state.lines),
    readGame: (gameId) => inTurn(() => readGame(place, state, gameId)),
    apply: (change, base, id) => inTurn(() => apply(change, base, id)),
    keep: (bytes, ending) =>
      inTurn(async () => {
        refuseIfHalted();
        // Otherwise a library whose drive has gone would get a new folder in its place.
        await disk.realPath(folder);
        return keepFile(place, bytes, ending);
      }),
    readKept,
    restore,
    isDamaged: () => damage.length > 0,
    async check() {
      const { records, damage, copies } = await inTurn(async () => {
        const { state: found, damage } = await checkRecords(place);
        if (damage.length === 0)
          damage.push(...shortfall(place, found.revision, await readReached(place, backedUp)));
        return { records: found.records, damage, copies: await describeCopies(place) };
      });
      // Gigabytes of photos must not hold up an edit.
      const kept = await checkKept(folder, records, readKept).catch(explain);
      return {
        counts: countRecords(records),
        damage: damage.concat(kept),
        notes: [...files.notes, ...copies],
      };
    },
    close: () =>
      inTurn(() => {
        closed = true;
        return files.release();
      }),
  };
}
