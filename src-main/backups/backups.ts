import type { News } from '#shared/app/api/news';
import { createRecordSet } from '#shared/app/record-set';
import { messageOf } from '#shared/base/failure';
import { neededFiles } from '#shared/records/kept-files';
import { explainDiskError } from '../store/disk';
import type { Place } from '../store/layout';
import type { Store } from '../store/store';
import { createTurns } from '../system/turns';
import { chooseSecondFolder, copyToSecondFolder, secondFolderOf } from './second-folder';
import { listBackups, makeBackup, manifestOf, sweepKept } from './shelf';

export interface Clock {
  now(): Date;
  /** Gives the function that cancels it. */
  after(ms: number, work: () => Promise<void>): () => void;
}

const REAL_CLOCK: Clock = {
  now: () => new Date(),
  after(ms, work) {
    const timer = setTimeout(work, ms).unref();
    return () => clearTimeout(timer);
  },
};

/** In milliseconds. A backup that fails has two more tries before a change is 15 minutes old. */
const WAITS = { afterChange: 600_000, afterFailure: 120_000, afterStart: 20_000, copyingAtClose: 10_000 };

/** Keeps a running app's library backed up. */
export interface Backups {
  library: Place;
  now(): Date;
  /** What went wrong at the last try. */
  readonly problems: string[];
  /** Whether the library has changes that its last backup lacks. */
  isBehind(): Promise<boolean>;
  /** To be called at each change. */
  changed(): void;
  /** Gives the revision that it saved. The copy to the second folder follows. */
  make(beforeRestore?: boolean): Promise<number>;
  setSecondFolder(folder: string | null): Promise<void>;
  /** Makes the last backup, and deletes the kept files that nothing can name any more. */
  close(): Promise<void>;
}

export function startBackups(
  library: Place,
  store: Store,
  tell: (news: News) => void,
  clock = REAL_CLOCK,
): Backups {
  const problems: Record<'backup' | 'copy', string[]> = { backup: [], copy: [] };
  // Apart, so that a first copy of gigabytes holds up no backup.
  const [inTurn, inCopyingTurn] = [createTurns(), createTurns()];
  const stopCopying = new AbortController();
  let cancel: (() => void) | null = null;
  let closing: Promise<void> | undefined;

  /** A window is told of a problem once, and not at every try. */
  function report(part: keyof typeof problems, found: string[]): void {
    const fresh = found.filter((problem) => !problems[part].includes(problem));
    problems[part] = found;
    tell({ type: 'backups', problems: fresh });
  }

  async function isBehind(): Promise<boolean> {
    const { revision } = await store.read();
    const [newest] = await listBackups(library);
    return revision !== (newest ? (await manifestOf(library, newest))?.revision : 0);
  }

  async function make(beforeRestore = false): Promise<number> {
    try {
      // What could be read of a damaged library must not push sound backups out.
      const { stopped } = await store.read();
      if (stopped) throw new Error(stopped);
      const { revision, warnings } = await makeBackup(library, store, clock.now(), beforeRestore);
      report(
        'backup',
        warnings.map((warning) => `The last backup is not whole. ${warning}`),
      );
      return revision;
    } catch (error) {
      const explained = explainDiskError(error, library.folder);
      report('backup', [`No backup could be made. ${messageOf(explained)}`]);
      throw explained;
    }
  }

  function copy(): Promise<void> {
    return inCopyingTurn(async () => {
      try {
        const second = await secondFolderOf(library);
        if (second) await copyToSecondFolder(library, second, stopCopying.signal);
        report('copy', []);
      } catch (error) {
        report('copy', [messageOf(error)]);
        schedule(WAITS.afterChange);
      }
    });
  }

  async function catchUp(): Promise<void> {
    await inTurn(async () => !(await store.read()).stopped && (await isBehind()) && make()).catch(() =>
      schedule(WAITS.afterFailure),
    );
    await copy();
  }

  function schedule(ms: number): void {
    if (cancel || closing) return;
    cancel = clock.after(ms, () => {
      cancel = null;
      return catchUp();
    });
  }

  async function close(): Promise<void> {
    cancel?.();
    const cancelStop = clock.after(WAITS.copyingAtClose, async () => stopCopying.abort());
    await catchUp();
    cancelStop();
    // Only now can no window undo its way back to a file.
    const { records, stopped } = await store.read();
    if (stopped) return;
    const needed = [...neededFiles(createRecordSet(records)).keys()];
    const second = await secondFolderOf(library);
    for (const place of second ? [library, second.own] : [library]) {
      await sweepKept(place, needed, clock.now()).catch(() => {});
    }
  }

  // A restore from the command line, or a crash, may have left changes that no backup has.
  schedule(WAITS.afterStart);

  return {
    library,
    now: clock.now,
    get problems() {
      return [...problems.backup, ...problems.copy];
    },
    isBehind,
    changed: () => schedule(WAITS.afterChange),
    make: (beforeRestore) => inTurn(() => make(beforeRestore)).finally(() => void copy()),
    async setSecondFolder(folder) {
      await inTurn(() => chooseSecondFolder(library, folder));
      problems.copy = [];
      void catchUp();
    },
    close: () => (closing ??= close()),
  };
}
