import type { photosApi } from '#shared/api/photos';
import { parsePhotoName } from '#shared/photos/files';
import type { Store } from '../store/store';
import type { Routes, Services } from './route';

export function photosRoutes({ store }: Services): Routes<typeof photosApi> {
  return { 'photos/add': (_, { file }) => store.addPhoto(file) };
}

export async function photoResponse(store: Store, name: string): Promise<Response> {
  const file = parsePhotoName(name);
  const bytes = file && (await store.readPhoto(name));
  if (!bytes) return new Response('Not found', { status: 404 });
  return new Response(bytes, { headers: { 'content-type': file.type } });
}
