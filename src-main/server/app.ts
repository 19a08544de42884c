import type { News } from '#shared/app/api/news';
import { startBackups, type Backups, type Clock } from '../backups/backups';
import { openLibrary } from '../backups/open-library';
import { chooseLibrary } from '../library-folder/choice';
import { beingMoved, refusingWhile } from '../library-folder/guard';
import { copyLibrary, leavingNoTrace, libraryFolderIn, refuseUnlessSound } from '../library-folder/move';
import type { Claim } from '../store/claim';
import { realDisk, type Disk } from '../store/disk';
import type { Place } from '../store/layout';
import type { Store } from '../store/store';
import type { Host } from '../system/host';
import type { Handler } from '../system/node-http';
import { createTurns } from '../system/turns';
import { takeFoothold, type Foothold } from './foothold';
import { createHandler } from './handler';
import { createNewsroom } from './newsroom';
import type { Services } from './routes/route';

export interface AppOptions {
  /** The library's folder, which is created if new. */
  library: string;
  /** If the host has taken it already. */
  foothold?: Foothold;
  /** The folder of the built renderer. */
  renderer: string;
  host: Host;
  show?: Services['show'];
  /** Called whenever a window connects or goes. A reload does both. */
  onWindows?(count: number): void;
  /** Called when Settings has taken the app from the folder `left` to another. */
  onMoved?(left: string): Promise<void>;
  disk?: Disk;
  clock?: Clock;
}

export interface App {
  handler: Handler;
  /** The folder of the library that is open now. */
  readonly library: string;
  /** Sends news, such as a menu command, to every window. */
  tell(news: News): void;
  /** Hands a file opened from the desktop to a window, waiting for one if need be. */
  offerFile(name: string, contents: Blob): void;
  /** How many windows are connected. */
  readonly windows: number;
  /** Finishes the writes in hand, backs up, and frees the library. */
  close(): Promise<void>;
}

interface OpenLibrary {
  place: Place;
  store: Store;
  handler: Handler;
  close(): Promise<void>;
}

/**
 * All of main that the two hosts share. It throws `LibraryInUse` if another app has the library open, and that
 * error's `call` reaches the other app.
 */
export async function startApp(options: AppOptions): Promise<App> {
  const { renderer, host, show = () => null, onWindows, onMoved, disk = realDisk, clock } = options;
  const news = createNewsroom(onWindows);
  const { socket, claim } = options.foothold ?? (await takeFoothold(options.library, disk));
  const inTurn = createTurns();
  let moving = false;

  async function open(folder: string, claim?: Claim): Promise<OpenLibrary> {
    const place = { disk, folder };
    /** A library that is still being filled, or has been left, is no business of the windows'. */
    function tellWindows(told: News): void {
      if (current.place === place) news.tell(told);
    }
    function tell(told: News): void {
      tellWindows(told);
      if (told.type !== 'stopped') backups.changed();
    }
    const store = await openLibrary(folder, { disk, socket: socket.address, claim, tell });
    const backups: Backups = startBackups(place, store, tellWindows, clock);
    const guarded = refusingWhile(() => moving || current.place !== place, store);
    return {
      place,
      store,
      handler: createHandler({ store: guarded, backups, host, news, show, changeFolder }, renderer),
      close: () => backups.close().finally(store.close),
    };
  }

  async function switchTo(typed: string, move: boolean): Promise<void> {
    const folder = await libraryFolderIn(current.place, typed);
    if (move) await refuseUnlessSound(current);
    current = await leavingNoTrace({ disk, folder }, async () => {
      const next = await open(folder);
      try {
        if (move) await copyLibrary(current, next);
        await chooseLibrary(disk, folder);
        return next;
      } catch (error) {
        await next.close().catch(() => {});
        throw error;
      }
    });
  }

  async function changeFolder(typed: string, move: boolean): Promise<void> {
    if (moving) throw beingMoved();
    moving = true;
    await inTurn(async () => {
      const left = current;
      await switchTo(typed, move).finally(() => (moving = false));
      news.tell({ type: 'moved' });
      await onMoved?.(left.place.folder);
      // The drive that was left may be the one that has gone.
      await left.close().catch(() => {});
    });
  }

  let current = await open(options.library, claim).catch(async (error: unknown) => {
    await socket.close();
    throw error;
  });
  const handler: Handler = (request) => current.handler(request);
  socket.answerWith(handler);
  return {
    handler,
    get library() {
      return current.place.folder;
    },
    tell: news.tell,
    offerFile: news.offerFile,
    get windows() {
      return news.windows;
    },
    async close() {
      // A move in hand decides which library there is to close.
      await inTurn(() => current.close());
      news.close();
      await socket.close();
    },
  };
}
