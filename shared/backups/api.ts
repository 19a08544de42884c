import { z } from 'zod';
import { takes, takesFile } from '../base/endpoint';
import { idSchema } from '../records/ids';
import type { Counts } from './counts';
import type { Differences } from './differences';
import type { Merge } from './merge';

/** A `GET` of the whole library as one `.sandtable` file, streamed. */
export const LIBRARY_FILE_PATH = '/api/library.sandtable';

/** What a `.sandtable` file or a backup holds. */
export type Holdings = Counts &
  Record<
    'photos' | 'paints' | 'recipes' | 'projects' | 'sessions' | 'events' | 'campaigns' | 'results',
    number
  >;

export interface Backup {
  id: string;
  madeAt: string;
  beforeRestore: boolean;
  /** Whether it is found only in the second folder. */
  elsewhere: boolean;
  /** Null if it cannot be read. */
  holdings: Holdings | null;
}

export interface BackupStatus {
  /** When this library's last backup was made. */
  last: string | null;
  /** Whether there are changes that no backup has. */
  behind: boolean;
  /** What went wrong at the last try. */
  problems: string[];
  /** `last` is the time of the latest backup that has reached it. */
  second: { folder: string; last: string | null } | null;
  canAskFolder: boolean;
  /** Whether the library takes no changes until it is restored. */
  damaged: boolean;
  /** The newest first. */
  backups: Backup[];
}

export interface RestorePreview {
  madeAt: string;
  holdings: Holdings;
  present: Holdings;
  differences: Differences;
  /** Whether the library has anything to lose. */
  replaces: boolean;
  warnings: string[];
}

/** What a sync tool's conflicted copy of the journal holds. */
export interface ConflictPreview {
  /** The latest of its own changes, of which there are `count`. */
  changes: { at: string; label: string }[];
  count: number;
  fates: Merge['fates'];
  bringsAnything: boolean;
  warnings: string[];
}

/** In place of a backup's id: all that can still be read of a damaged library. */
export const WHAT_IS_LEFT = 'what is left';

const nothing = z.object({});
/** A backup's id, or the one under which a file was sent. */
const source = z.object({ id: z.string() });

const copy = z.object({ name: z.string() });

export const conflictsApi = {
  /** The names of the conflicted copies in the library's folder. */
  'conflicts/list': takes(nothing).gives<string[]>(),
  'conflicts/preview': takes(copy).gives<ConflictPreview>(),
  /** Either way, the file goes to `set-aside`. */
  'conflicts/settle': takes(copy.extend({ bringIn: z.boolean() })).gives<void>(),
};

export const backupsApi = {
  ...conflictsApi,
  'backups/status': takes(nothing).gives<BackupStatus>(),
  'backups/make': takes(nothing).gives<void>(),
  /** Null stops copying. A folder is typed only where the host cannot ask for one. */
  'backups/set-folder': takes(z.object({ folder: z.string().nullable() })).gives<void>(),
  'backups/ask-folder': takes(nothing).gives<void>(),
  /** Where the host cannot ask where to save, the window downloads `LIBRARY_FILE_PATH`. */
  'library/export': takes(nothing).gives<
    { is: 'saved'; path: string; warnings: string[] } | { is: 'download'; name: string } | { is: 'cancelled' }
  >(),
  /** One piece of a file, under an id of the caller's choosing. */
  'restore/send': takesFile(z.object({ id: idSchema, offset: z.int().min(0) })).gives<void>(),
  /** Checks all of it, and changes nothing. */
  'restore/preview': takes(source).gives<RestorePreview>(),
  /** Without `replace`, a library that is not empty is refused. */
  'restore/run': takes(source.extend({ replace: z.boolean() })).gives<void>(),
  'restore/discard': takes(source).gives<void>(),
};
