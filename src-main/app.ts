import { Failure } from '#shared/api/failure';
import type { News } from '#shared/api/news';
import { startBackups, type Backups, type Clock } from './backups/backups';
import { createHandler, type Handler } from './handler';
import type { Host } from './host';
import { chooseLibrary } from './library-folder/choice';
import { copyLibrary, libraryFolderIn } from './library-folder/move';
import { serveLocally } from './local-socket';
import { createNewsroom } from './newsroom';
import type { Services } from './routes/route';
import { realDisk, type Disk } from './store/disk';
import type { Place } from './store/layout';
import { openStore, type Store } from './store/store';

export interface AppOptions {
  /** The library's folder, which is created if new. */
  library: string;
  /** The folder of the built renderer. */
  renderer: string;
  host: Host;
  show?: Services['show'];
  /** Called whenever a window connects or goes. A reload does both. */
  onWindows?(count: number): void;
  /** Called when Settings has taken the app to another library's folder. */
  onMoved?(): Promise<void>;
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
  const socket = await serveLocally();
  let moving = false;

  function refuseIfMoving(): void {
    if (moving) throw new Failure('disk', 'The library is being moved. Try again when that is done.');
  }

  async function open(folder: string): Promise<OpenLibrary> {
    const place = { disk, folder };
    function tell(told: News): void {
      // A library that is still being filled is no business of the windows'.
      if (current.place === place) news.tell(told);
      if (told.type !== 'stopped') backups.changed();
    }
    const store = await openStore(folder, { disk, socket: socket.address, tell });
    const backups: Backups = startBackups(place, store, news.tell, clock);
    // An edit made during the copy would stay behind.
    const apply: Store['apply'] = async (change, base) => {
      refuseIfMoving();
      return store.apply(change, base);
    };
    const services = { store: { ...store, apply }, backups, host, news, show, changeFolder };
    return {
      place,
      store,
      handler: createHandler(services, renderer),
      close: () => backups.close().finally(store.close),
    };
  }

  async function changeFolder(typed: string, move: boolean): Promise<void> {
    refuseIfMoving();
    moving = true;
    const old = current;
    let next: OpenLibrary | undefined;
    try {
      next = await open(await libraryFolderIn(old.place, typed));
      if (move) await copyLibrary(old, next);
      await chooseLibrary(disk, next.place.folder);
      current = next;
    } catch (error) {
      await next?.close();
      throw error;
    } finally {
      moving = false;
    }
    news.tell({ type: 'moved' });
    await onMoved?.();
    // The drive that was left may be the one that has gone.
    await old.close().catch(() => {});
  }

  let current = await open(options.library).catch(async (error: unknown) => {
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
      await current.close();
      news.close();
      await socket.close();
    },
  };
}
