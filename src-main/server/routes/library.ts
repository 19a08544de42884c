import type { libraryApi } from '#shared/app/api/library';
import type { Routes } from '#shared/base/endpoint';
import { Failure } from '#shared/base/failure';
import type { Services } from './route';

export function libraryRoutes({ store, backups }: Services): Routes<typeof libraryApi> {
  const { folder } = backups.library;
  return {
    'library/read': async () => ({ ...(await store.read()), folder }),
    'library/read-game': ({ gameId }) => store.readGame(gameId),
    'library/apply'({ change, base, id, folder: meant = folder }) {
      if (meant !== folder) throw new Failure('stopped', 'Sandtable has opened another library.');
      return store.apply(change, base, id);
    },
    'library/check': () => store.check(),
  };
}
