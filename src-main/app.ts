import type { News } from '#shared/api/news';
import { startBackups, type Clock } from './backups/backups';
import { createHandler, type Handler } from './handler';
import type { Host } from './host';
import { serveLocally } from './local-socket';
import { createNewsroom } from './newsroom';
import type { Services } from './routes/route';
import { realDisk, type Disk } from './store/disk';
import { openStore } from './store/store';

export interface AppOptions {
  /** The library's folder, which is created if new. */
  library: string;
  /** The folder of the built renderer. */
  renderer: string;
  host: Host;
  show?: Services['show'];
  /** Called whenever a window connects or goes. A reload does both. */
  onWindows?(count: number): void;
  disk?: Disk;
  clock?: Clock;
}

export interface App {
  handler: Handler;
  /** Sends news, such as a menu command, to every window. */
  tell(news: News): void;
  /** Hands a file opened from the desktop to a window, waiting for one if need be. */
  offerFile(name: string, contents: Blob): void;
  /** How many windows are connected. */
  readonly windows: number;
  /** Finishes the writes in hand, backs up, and frees the library. */
  close(): Promise<void>;
}

/**
 * All of main that the two hosts share. It throws `LibraryInUse` if another app has the library open, and that
 * error's `call` reaches the other app.
 */
export async function startApp(options: AppOptions): Promise<App> {
  const { library, renderer, host, show = () => null, onWindows, disk = realDisk, clock } = options;
  const news = createNewsroom(onWindows);
  const socket = await serveLocally();
  function tell(told: News): void {
    news.tell(told);
    if (told.type !== 'stopped') backups.changed();
  }
  const store = await openStore(library, { disk, socket: socket.address, tell }).catch(
    async (error: unknown) => {
      await socket.close();
      throw error;
    },
  );
  const backups = startBackups({ disk, folder: library }, store, news.tell, clock);
  const handler = createHandler({ store, backups, host, news, show }, renderer);
  socket.answerWith(handler);
  return {
    handler,
    tell: news.tell,
    offerFile: news.offerFile,
    get windows() {
      return news.windows;
    },
    async close() {
      await backups.close();
      await store.close();
      news.close();
      await socket.close();
    },
  };
}
