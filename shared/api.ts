import { appApi } from './api/app';
import { backupsApi } from './api/backups';
import { libraryApi } from './api/library';
import { photosApi } from './api/photos';
import { printApi } from './api/print';

/** Everything that can be asked of main. A feature adds its contract here, and its routes in `routes/all.ts`. */
export const API = {
  ...appApi,
  ...backupsApi,
  ...libraryApi,
  ...photosApi,
  ...printApi,
};

export type Api = typeof API;
