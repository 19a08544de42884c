import type { Backups } from '../../backups/backups';
import type { Store } from '../../store/store';
import type { Host } from '../../system/host';
import type { Newsroom } from '../newsroom';

/** What routes work with. */
export interface Services {
  store: Store;
  backups: Backups;
  host: Host;
  news: Newsroom;
  /** Called for a second launch. It brings up a window if asked to, and gives the app's address if it has one. */
  show(window: boolean): string | null | Promise<string | null>;
  /** Goes on in another folder, from now on: with a copy of this library, or else with whichever is there. */
  changeFolder(folder: string, move: boolean): Promise<void>;
}
