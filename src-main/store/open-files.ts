import { FORMAT_VERSION } from '#shared/app/migrations';
import { Failure, messageOf } from '#shared/base/failure';
import { InputError } from '#shared/base/input-error';
import type { SocketAddress } from '../system/local-socket';
import { isInCopy } from './conflicted';
import { codeOf, explainDiskError } from './disk';
import { checkDrive } from './drives';
import { journalLine } from './journal';
import { checkFormat, type Place } from './layout';
import { load, type Loaded } from './load';
import { takeLock, type Lock, type LOCK_TIMES } from './lock';
import { finishRestore } from './restore';
import { readReached, shortfall, type BackedUp, type Reached } from './saved';
import { upgrade } from './upgrade';

export interface OpenOptions {
  backedUp?: BackedUp;
  /** Recorded in the lock, so that the command line can reach the app that holds it. */
  socket?: SocketAddress;
  lockTimes?: typeof LOCK_TIMES;
}

export interface OpenFiles extends Omit<Loaded, 'tidy'> {
  /** What a crash had left behind. */
  notes: string[];
  ensureLock(): Promise<Lock>;
  /** Takes the lock and tidies, if that is still to do. It fails while the disk is full or read-only. */
  makeWritable(): Promise<Lock>;
  release(): Promise<void>;
}

/** Locks and reads a library, creating it if new. One that cannot be written still opens, to be read. */
export async function openFiles(place: Place, options: OpenOptions): Promise<OpenFiles> {
  const { socket, lockTimes, backedUp } = options;
  const { disk, folder } = place;
  await checkDrive(folder);
  await disk.makeFolder(folder).catch((error: unknown) => {
    const isFile = ['EEXIST', 'ENOTDIR'].includes(codeOf(error));
    const cause = isFile
      ? 'It is a file, or inside one. Name a folder.'
      : messageOf(explainDiskError(error, folder));
    throw new InputError(`There can be no library at ${folder}. ${cause}`);
  });
  await checkFormat(place);

  const notes: string[] = [];
  let lock: Lock | undefined;
  let tidied = false;

  async function ensureLock(): Promise<Lock> {
    if (lock) return lock;
    lock = await takeLock(place, socket, lockTimes);
    if (lock.inherited) notes.push('Took over the lock of a process that had ended without freeing it.');
    return lock;
  }

  function putOffDiskError(error: unknown): void {
    const explained = explainDiskError(error, folder);
    if (!(explained instanceof Failure && explained.code === 'disk')) throw error;
  }

  /**
   * Restoring the other computer's backup would undo this one's changes, so the library opens and offers the copy.
   * Empty changes take it to the revision of that backup, since backups are ordered by revision.
   */
  async function caughtUp(found: Loaded, reached: Reached): Promise<Loaded> {
    const { revision } = found.state;
    const length = Math.max(reached.saved, reached.backedUp) - revision;
    if (!lock || length <= 0 || found.damage.length > 0 || !(await isInCopy(place, revision, reached)))
      return found;
    const nothing = { label: 'Catch up with another computer', put: [], remove: [] };
    notes.push(...(await found.tidy()));
    await found.journal.append(
      Buffer.concat(Array.from({ length }, (_, at) => journalLine(revision + at + 1, nothing))),
    );
    return load(place);
  }

  async function loadUpToDate(): Promise<Loaded> {
    const reached = await readReached(place, backedUp);
    const found = await caughtUp(await load(place), reached);
    const lost = found.damage.length > 0 ? [] : shortfall(place, found.state.revision, reached);
    if (lost.length > 0) return { ...found, damage: lost };
    if (found.state.format === FORMAT_VERSION) return found;
    const outcome = await upgrade(place, ensureLock);
    if ('damage' in outcome) return { ...found, damage: outcome.damage };
    notes.push(
      `Brought the library up to format ${FORMAT_VERSION}. It is kept as it was in ${outcome.kept}.`,
    );
    return load(place);
  }

  try {
    await ensureLock().catch(putOffDiskError);
    if (await finishRestore(place)) notes.push('Finished a restore that had been cut short.');
    const { tidy, ...loaded } = await loadUpToDate();
    const makeWritable = async (): Promise<Lock> => {
      const taken = await ensureLock();
      // Files that changed while we had no lock are not ours to tidy. The check before the append reports them.
      if (!tidied && (await loaded.journal.unchanged())) notes.push(...(await tidy()));
      tidied = true;
      return taken;
    };
    if (lock && loaded.damage.length === 0) await makeWritable().catch(putOffDiskError);
    return { ...loaded, notes, ensureLock, makeWritable, release: async () => lock?.release() };
  } catch (error) {
    await lock?.release();
    throw error;
  }
}
