import { protocol } from 'electron';
import type { Handler } from '../../system/node-http';

/** The windows' storage hangs on this, so it must never change. */
export const ORIGIN = 'app://sandtable';

/** Under Node an `app:` address has no `origin` to compare. */
export const isOurs = (url: string): boolean => url.startsWith(`${ORIGIN}/`);

/** Without these there is no IndexedDB, `fetch` or relative address. Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: 'app',
      privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true },
    },
  ]);
}

export function mount(handler: Handler): void {
  protocol.handle('app', (request) =>
    isOurs(request.url) ? handler(request) : new Response('Not found', { status: 404 }),
  );
}
