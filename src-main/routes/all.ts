import type { Api } from '#shared/api';
import { printRoutes } from '../print/routes';
import { appRoutes } from './app';
import { libraryRoutes } from './library';
import { photosRoutes } from './photos';
import type { Routes, Services } from './route';

/** The routes for all of `shared/api.ts`. A feature adds one line. */
export function allRoutes(services: Services): Routes<Api> {
  return {
    ...appRoutes(services),
    ...libraryRoutes(services),
    ...photosRoutes(services),
    ...printRoutes(services),
  };
}
