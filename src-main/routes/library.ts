import type { libraryApi } from '#shared/api/library';
import type { Routes, Services } from './route';

export function libraryRoutes({ store }: Services): Routes<typeof libraryApi> {
  return {
    'library/read': () => store.read(),
    'library/read-game': ({ gameId }) => store.readGame(gameId),
    'library/apply': ({ change, base }) => store.apply(change, base),
    'library/check': () => store.check(),
  };
}
