import type { Routes } from '#shared/base/endpoint';
import type { photosApi } from '#shared/collection/photos/api';
import { parsePhotoName, photoEnding, PHOTOS_PATH, type PhotoFile } from '#shared/collection/photos/files';
import { recognisePhoto } from '#shared/collection/photos/recognise';
import type { Store } from '../../store/store';
import type { Services } from './route';

/** Above this many bytes, encoding a photo costs more than a request of its own. */
const LARGEST_INLINE = 200_000;

export type PhotoShelf = Pick<Store, 'readKept'>;

async function inline(store: PhotoShelf, url: string): Promise<string> {
  const name = url.slice(PHOTOS_PATH.length);
  const file = parsePhotoName(name);
  // One that cannot be read must not take the others with it.
  const bytes = file && (await store.readKept(name).catch(() => null));
  return bytes && bytes.length <= LARGEST_INLINE
    ? `data:${file.type};base64,${bytes.toString('base64')}`
    : url;
}

/** Refuses what is no photo. */
export async function addPhoto(store: Pick<Store, 'keep'>, bytes: Uint8Array): Promise<PhotoFile> {
  return parsePhotoName(await store.keep(bytes, photoEnding(recognisePhoto(bytes))))!;
}

export function inlineRoute(store: PhotoShelf): Routes<typeof photosApi>['photos/inline'] {
  return ({ urls }) => Promise.all(urls.map((url) => inline(store, url)));
}

export function photosRoutes({ store }: Pick<Services, 'store'>): Routes<typeof photosApi> {
  return {
    'photos/add': (_, { file }) => addPhoto(store, file),
    'photos/inline': inlineRoute(store),
  };
}

export async function photoResponse(store: PhotoShelf, name: string): Promise<Response> {
  const file = parsePhotoName(name);
  const bytes = file && (await store.readKept(name));
  if (!bytes) return new Response('Not found', { status: 404 });
  return new Response(bytes, { headers: { 'content-type': file.type } });
}
