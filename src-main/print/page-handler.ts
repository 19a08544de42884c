import { PHOTOS_PATH } from '#shared/photos/files';
import { handlerFor } from '../handler';
import type { Handler } from '../node-http';
import { inlineRoute, photoResponse, type PhotoShelf } from '../routes/photos';
import type { Press } from './press';

/** Serves the print page, its jobs and their photos, with no app running. */
export function pageHandler(press: Press, rendererFolder: string, photos: PhotoShelf): Handler {
  return handlerFor({ ...press.pageRoutes, 'photos/inline': inlineRoute(photos) }, rendererFolder, (path) =>
    path.startsWith(PHOTOS_PATH) ? photoResponse(photos, path.slice(PHOTOS_PATH.length)) : null,
  );
}
