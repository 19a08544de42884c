import type { Change } from '../../records/changes';

/**
 * Where a window listens: a `GET` that never ends, with one line of JSON for each piece of news. The records of a large
 * change come ahead of it, in lines that are lists, so that no line takes long to read.
 */
export const NEWS_PATH = '/api/news';

/** The id of one of the window's commands. */
export type MenuCommand = 'undo' | 'redo' | 'find' | 'keys' | 'help' | 'import';

/** What main tells its windows unasked. */
export type News =
  /** Always first. From here on, no change is missed. */
  | { type: 'hello' }
  /** `id` is the one that the change was sent with, by which a window knows its own. */
  | { type: 'change'; revision: number; change: Change; id?: string }
  /** The library takes no more changes. */
  | { type: 'stopped'; why: string }
  /** Another library has taken this one's place. */
  | { type: 'restored' }
  /** The app has gone on in another folder. */
  | { type: 'moved' }
  /** A backup or a downloaded export was made or tried. `problems` are those that are new. */
  | { type: 'backups'; problems: string[] }
  | { type: 'menu'; command: MenuCommand }
  /** A file was opened from the desktop. `app/take-file` gives its bytes, to the first window that asks. */
  | { type: 'file'; id: string; name: string };
