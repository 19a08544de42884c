import { backupsApi } from '../../backups/api';
import { photosApi } from '../../collection/photos/api';
import { printApi } from '../../print/api';
import { filesApi } from '../../records/kept-files-api';
import { appApi } from './host';
import { libraryApi } from './library';

/** Everything that can be asked of main. A feature adds its contract here, and its routes in `routes/all.ts`. */
export const API = {
  ...appApi,
  ...backupsApi,
  ...filesApi,
  ...libraryApi,
  ...photosApi,
  ...printApi,
};

export type Api = typeof API;
