import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { namedPhotos, photoName, type PhotoFile } from '#shared/collection/photos/files';
import { recognisePhoto } from '#shared/collection/photos/recognise';
import type { Records } from '#shared/records/records';
import { replaceFile } from './disk';
import { FILES, type Place } from './layout';

export function photoPath(folder: string, name: string): string {
  return join(folder, FILES.photos, name);
}

function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function isIntact(name: string, bytes: Uint8Array): boolean {
  return name.startsWith(`${hashOf(bytes)}.`);
}

/** Writes a photo unless it is there and intact. It is not safe until `syncPhotos`. */
export async function writePhoto({ disk, folder }: Place, name: string, bytes: Uint8Array): Promise<void> {
  const path = photoPath(folder, name);
  // Its time is what spares a photo that nothing names yet.
  if ((await disk.read(path))?.equals(bytes)) return disk.touch(path);
  await disk.makeFolder(join(folder, FILES.photos));
  await replaceFile(disk, path, bytes);
}

export async function syncPhotos({ disk, folder }: Place): Promise<void> {
  await disk.makeFolder(join(folder, FILES.photos));
  await disk.syncFolder(join(folder, FILES.photos));
  await disk.syncFolder(folder);
}

/** Adding a photo again mends a copy that was lost or altered. */
export async function addPhoto(place: Place, bytes: Uint8Array): Promise<PhotoFile> {
  const file = { type: recognisePhoto(bytes), hash: hashOf(bytes) };
  await writePhoto(place, photoName(file), bytes);
  await syncPhotos(place);
  return file;
}

/** A sentence for each photo that is missing or altered. */
export async function checkPhotos({ disk, folder }: Place, records: Records): Promise<string[]> {
  const faults: string[] = [];
  for (const [name, entry] of namedPhotos(records)) {
    const path = photoPath(folder, name);
    const bytes = await disk.read(path);
    if (bytes && isIntact(name, bytes)) continue;
    const fault = bytes ? 'has been altered' : 'is missing';
    faults.push(
      `${path}, a photo of "${entry.name}", ${fault}. Add it again, or restore a backup from a second folder.`,
    );
  }
  return faults;
}
