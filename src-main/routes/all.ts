import type { Api } from '#shared/api';
import type { Routes } from '#shared/api/endpoint';
import { backupsRoutes } from '../backups/routes';
import { printRoutes } from '../print/routes';
import { appRoutes } from './app';
import { libraryRoutes } from './library';
import { photosRoutes } from './photos';
import type { Services } from './route';

/** The routes for all of `shared/api.ts`. A feature adds one line. */
export function allRoutes(services: Services): Routes<Api> {
  return {
    ...appRoutes(services),
    ...backupsRoutes(services),
    ...libraryRoutes(services),
    ...photosRoutes(services),
    ...printRoutes(services),
  };
}
