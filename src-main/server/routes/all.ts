import type { Api } from '#shared/app/api/all';
import type { Routes } from '#shared/base/endpoint';
import { appRoutes } from './app';
import { backupsRoutes } from './backups';
import { filesRoutes } from './files';
import { libraryRoutes } from './library';
import { photosRoutes } from './photos';
import { printRoutes } from './print';
import type { Services } from './route';

/** The routes for all of `shared/app/api/all.ts`. A feature adds one line. */
export function allRoutes(services: Services): Routes<Api> {
  return {
    ...appRoutes(services),
    ...backupsRoutes(services),
    ...filesRoutes(services),
    ...libraryRoutes(services),
    ...photosRoutes(services),
    ...printRoutes(services),
  };
}
