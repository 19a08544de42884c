import type { libraryApi } from '#shared/app/api/library';
import type { Routes } from '#shared/base/endpoint';
import { Failure } from '#shared/base/failure';
import type { Services } from './route';

export function libraryRoutes({ store, backups }: Services): Routes<typeof libraryApi> {
  const { folder } = backups.library;
  return {
    async 'library/read'() {
      const { records, ...rest } = await store.read();
      const opening = Buffer.from(`${JSON.stringify({ ...rest, folder }).slice(0, -1)},"records":[`);
      // As a stream, the pieces go out as they are, and are never copied into one.
      const body = ReadableStream.from([opening, ...store.jsonOf(records), Buffer.from(']}')]);
      return new Response(body, { headers: { 'content-type': 'application/json' } });
    },
    'library/read-game': ({ gameId }) => store.readGame(gameId),
    'library/apply'({ change, base, id, folder: meant = folder }) {
      if (meant !== folder) throw new Failure('stopped', 'Sandtable has opened another library.');
      return store.apply(change, base, id);
    },
    'library/check': () => store.check(),
  };
}
