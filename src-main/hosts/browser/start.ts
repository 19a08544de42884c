import type { App, AppOptions } from '../../server/app';
import { takeFoothold } from '../../server/foothold';
import { isLaunchFile } from '../../server/renderer-files';
import type { Handler } from '../../system/node-http';
import { newToken } from './gate';
import { forgetDoor, readLastDoor, rememberDoor } from './last-door';
import { serveOnLoopback } from './loopback';
import { browserPdf } from './pdf';

export interface BrowserHostOptions extends Pick<AppOptions, 'library' | 'renderer' | 'onWindows'> {
  openWindow(address: string): void;
  /** Whether it opens a window unasked. */
  withWindow?: boolean;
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
  const { library, renderer, onWindows, openWindow, withWindow, wrap = (handler) => handler } = options;
  const foothold = await takeFoothold(library);
  let started: (app: App) => void;
  const starting = new Promise<App>((resolve) => (started = resolve));
  const handler = wrap(async (request) => {
    if (!isLaunchFile(new URL(request.url).pathname)) return (await starting).handler(request);
    // A window loads its code while the library is still being read.
    const { handlerFor } = await import('../../server/handler');
    return handlerFor({}, renderer)(request);
  });
  const server = await serveOnLoopback(handler, await readLastDoor(library)).catch(async (error: unknown) => {
    await Promise.all([foothold.claim.release(), foothold.socket.close()]);
    throw error;
  });
  rememberDoor(library, server);

  function show(window = false): string {
    if (window) openWindow(server.address('/'));
    return server.address('/');
  }

  // The browser takes longest to start, so it begins first.
  show(withWindow);
  const { startApp } = await import('../../server/app');
  const app: App = await startApp({
    library,
    foothold,
    renderer,
    onWindows,
    show,
    async onMoved(left) {
      rememberDoor(app.library, server);
      await forgetDoor(left);
    },
    host: { kind: 'browser', pdf: (page, signal) => browserPdf(handler, page, signal) },
  }).catch(async (error: unknown) => {
    await server.close();
    throw error;
  });
  started!(app);

  return {
    address: server.address('/'),
    async close(windowsGone = false) {
      if (windowsGone) rememberDoor(app.library, { port: server.port, token: newToken() });
      await app.close();
      await server.close();
    },
  };
}
