import { type App, type AppOptions, startApp } from '../../server/app';
import type { Handler } from '../../system/node-http';
import { newToken } from './gate';
import { forgetDoor, readLastDoor, rememberDoor } from './last-door';
import { serveOnLoopback } from './loopback';
import { browserPdf } from './pdf';

export interface BrowserHostOptions extends Pick<AppOptions, 'library' | 'renderer' | 'onWindows'> {
  openWindow(address: string): void;
  /** Stands in front of the handler, as the development server does. */
  wrap?(handler: Handler): Handler;
}

export interface BrowserHost {
  /** Token included. */
  address: string;
  /** With `windowsGone`, nobody is left who needs the token, so the next start has a new one. */
  close(windowsGone?: boolean): Promise<void>;
}

/** Opens a library and serves it on loopback. Throws `LibraryInUse` if another app has it open. */
export async function startBrowserHost(options: BrowserHostOptions): Promise<BrowserHost> {
  const { library, renderer, onWindows, openWindow, wrap = (handler) => handler } = options;
  const app: App = await startApp({
    library,
    renderer,
    onWindows,
    async onMoved(left) {
      rememberDoor(app.library, await serving);
      await forgetDoor(left);
    },
    host: { kind: 'browser', pdf: (page, signal) => browserPdf(wrap(app.handler), page, signal) },
    async show(window) {
      const address = (await serving).address('/');
      if (window) openWindow(address);
      return address;
    },
  });
  const serving = readLastDoor(library).then((door) => serveOnLoopback(wrap(app.handler), door));
  const server = await serving.catch(async (error: unknown) => {
    await app.close();
    throw error;
  });
  rememberDoor(library, server);

  return {
    address: server.address('/'),
    async close(windowsGone = false) {
      if (windowsGone) rememberDoor(app.library, { port: server.port, token: newToken() });
      await app.close();
      await server.close();
    },
  };
}
