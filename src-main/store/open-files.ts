import { FORMAT_VERSION } from '#shared/app/migrations';
import { claimLibrary, putOffDiskError, type Claim, type ClaimOptions } from './claim';
import { isInCopy } from './conflicted';
import { journalLine } from './journal';
import type { Place } from './layout';
import { load, type Loaded } from './load';
import type { Lock } from './lock';
import { finishRestore } from './restore';
import { readReached, shortfall, type BackedUp, type Reached } from './saved';
import { upgrade } from './upgrade';

export interface OpenOptions extends ClaimOptions {
  backedUp?: BackedUp;
  /** If the library has been claimed already. */
  claim?: Claim;
}

export interface OpenFiles extends Omit<Loaded, 'tidy'>, Claim {
  /** Takes the lock and tidies, if that is still to do. It fails while the disk is full or read-only. */
  makeWritable(): Promise<Lock>;
}

/** Locks and reads a library, creating it if new. One that cannot be written still opens, to be read. */
export async function openFiles(place: Place, options: OpenOptions): Promise<OpenFiles> {
  const { backedUp, claim = await claimLibrary(place, options) } = options;
  const { notes, isLocked, ensureLock, release } = claim;
  let tidied = false;

  /**
   * Restoring the other computer's backup would undo this one's changes, so the library opens and offers the copy.
   * Empty changes take it to the revision of that backup, since backups are ordered by revision.
   */
  async function caughtUp(found: Loaded, reached: Reached): Promise<Loaded> {
    const { revision } = found.state;
    const length = Math.max(reached.saved, reached.backedUp) - revision;
    if (!isLocked() || length <= 0 || found.damage.length > 0 || !(await isInCopy(place, revision, reached)))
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
    if (await finishRestore(place)) notes.push('Finished a restore that had been cut short.');
    const { tidy, ...loaded } = await loadUpToDate();
    const makeWritable = async (): Promise<Lock> => {
      const taken = await ensureLock();
      // Files that changed while we had no lock are not ours to tidy. The check before the append reports them.
      if (!tidied && (await loaded.journal.unchanged())) notes.push(...(await tidy()));
      tidied = true;
      return taken;
    };
    if (isLocked() && loaded.damage.length === 0) await makeWritable().catch(putOffDiskError(place.folder));
    return { ...loaded, ...claim, makeWritable };
  } catch (error) {
    await release();
    throw error;
  }
}
