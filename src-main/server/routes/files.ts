import type { Routes } from '#shared/base/endpoint';
import type { filesApi } from '#shared/records/kept-files-api';
import { isIntact } from '../../store/kept';
import type { Services } from './route';

export function filesRoutes({ store }: Pick<Services, 'store'>): Routes<typeof filesApi> {
  return {
    'files/keep': ({ ending }, { file }) => store.keep(file, ending),
    async 'files/read'({ name }) {
      const bytes = await store.readKept(name);
      return bytes && isIntact(name, bytes) ? new Blob([bytes]) : null;
    },
  };
}
