import type { appApi } from '#shared/api/app';
import type { Routes, Services } from './route';

export function appRoutes({ news, show }: Services): Routes<typeof appApi> {
  return {
    'app/show': async ({ window }) => ({ address: await show(window) }),
    'app/take-file': ({ id }) => news.takeFile(id),
  };
}
