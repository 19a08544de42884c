import { PHOTOS_PATH } from '#shared/collection/photos/files';
import type { Press } from '../print/press';
import type { Handler } from '../system/node-http';
import { handlerFor } from './handler';
import { inlineRoute, photoResponse, type PhotoShelf } from './routes/photos';

/** Serves the print page, its jobs and their photos, with no app running. */
export function pageHandler(press: Press, rendererFolder: string, photos: PhotoShelf): Handler {
  return handlerFor({ ...press.pageRoutes, 'photos/inline': inlineRoute(photos) }, rendererFolder, (path) =>
    path.startsWith(PHOTOS_PATH) ? photoResponse(photos, path.slice(PHOTOS_PATH.length)) : null,
  );
}
