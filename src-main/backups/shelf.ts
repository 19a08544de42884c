import { join } from 'node:path';
import { LIBRARY_FILE_ENDING } from '#shared/backups/library-file';
import { thinnedOut } from '#shared/backups/thinning';
import { parsePhotoName } from '#shared/photos/files';
import { TEMPORARY } from '../store/disk';
import { FILES, type Place } from '../store/layout';
import { photoPath } from '../store/photos';
import type { Manifest } from './manifest';
import type { Source, Written } from './write-file';

// Backups lie in `backups`, and share the `photos` beside it: in the library, and likewise in the second folder.
// What reads or writes a zip is loaded only when needed, so that the app starts quickly.

export interface Shelved {
  name: string;
  path: string;
  madeAt: string;
  beforeRestore: boolean;
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)(-before-restore)?\.sandtable$/;
const PHOTO_GRACE_MS = 30 * 86_400_000;

/** The newest first. Any other file in the folder is the user's own, and is left alone. */
export async function listBackups({ disk, folder }: Place): Promise<Shelved[]> {
  const names = await disk.list(join(folder, FILES.backups));
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, beforeRestore] = NAME.exec(name) ?? [];
      const [path, madeAt] = [join(folder, FILES.backups, name), `${hour}:${minute}:${second}`];
      return hour && Date.parse(madeAt) ? { name, path, madeAt, beforeRestore: !!beforeRestore } : [];
    });
}

/** Null for a backup that cannot be read. */
export async function manifestOf({ disk }: Place, { path }: Shelved): Promise<Manifest | null> {
  const { readManifest } = await import('./read-file');
  return readManifest(disk, path).catch(() => null);
}

/** Has `write` make a backup's file, and once that is safe, thins the others. */
export async function shelve<Result>(
  place: Place,
  name: string,
  write: (path: string) => Promise<Result>,
): Promise<Result> {
  const { disk, folder } = place;
  const shelf = join(folder, FILES.backups);
  // Otherwise a folder whose drive has gone would be made afresh.
  await disk.realPath(folder);
  await disk.makeFolder(shelf);
  for (const left of await disk.list(shelf))
    if (left.endsWith(TEMPORARY)) await disk.remove(join(shelf, left));
  const result = await write(join(shelf, name));
  await disk.syncFolder(shelf);
  await disk.syncFolder(folder);
  // After a clock has been put back, the new one may not look the newest.
  for (const old of thinnedOut(await listBackups(place))) if (old.name !== name) await disk.remove(old.path);
  return result;
}

export async function makeBackup(
  place: Place,
  source: Source,
  now: Date,
  beforeRestore = false,
): Promise<Written> {
  const [{ writeLibraryFile }, { streamToFile }] = await Promise.all([
    import('./write-file'),
    import('./zip'),
  ]);
  const madeAt = now.toISOString();
  const name = madeAt.replaceAll(':', '-') + (beforeRestore ? '-before-restore' : '') + LIBRARY_FILE_ENDING;
  return shelve(place, name, (path) =>
    streamToFile(place.disk, path, (sink) => writeLibraryFile(source, sink, { madeAt, purpose: 'backup' })),
  );
}

/** Deletes the photos that no backup names, unless they are `needed` or were added in the last 30 days. */
export async function sweepPhotos(place: Place, needed: Iterable<string>, now: Date): Promise<void> {
  const { disk, folder } = place;
  const unnamed = new Set((await disk.list(join(folder, FILES.photos))).filter(parsePhotoName));
  for (const name of needed) unnamed.delete(name);
  for (const backup of await listBackups(place)) {
    if (unnamed.size === 0) return;
    const manifest = await manifestOf(place, backup);
    // There is no telling what it names.
    if (!manifest) return;
    for (const name of manifest.photos) unnamed.delete(name);
  }
  for (const path of [...unnamed].map((name) => photoPath(folder, name))) {
    const stamp = await disk.stamp(path);
    if (stamp && now.getTime() - stamp.mtimeMs > PHOTO_GRACE_MS) await disk.remove(path);
  }
}
