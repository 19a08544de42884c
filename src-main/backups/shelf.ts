import { join } from 'node:path';
import { LIBRARY_FILE_ENDING } from '#shared/backups/library-file';
import { thinnedOut } from '#shared/backups/thinning';
import { isKeptName } from '#shared/records/kept-files';
import { TEMPORARY } from '../store/disk';
import { keptPath, listKept } from '../store/kept';
import { FILES, type Place } from '../store/layout';
import type { Manifest } from './manifest';
import type { Source, Written } from './write-file';

// Backups lie in `backups`, and share the kept files beside it: in the library, and likewise in the second folder.
// What reads or writes a zip is loaded only when needed, so that the app starts quickly.

export interface Shelved {
  name: string;
  path: string;
  madeAt: string;
  /** Null for a backup of Sandtable 1.0, whose name does not give it. */
  revision: number | null;
  beforeRestore: boolean;
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)(?:-r(\d+))?(-before-restore)?\.sandtable$/;
const KEPT_GRACE_MS = 30 * 86_400_000;

/**
 * By revision, since a clock can be wrong. The backups of 1.0 come last and by time, since its restore of a damaged
 * library could put the revision back.
 */
export function newestFirst(a: Shelved, b: Shelved): number {
  return (b.revision ?? -1) - (a.revision ?? -1) || b.madeAt.localeCompare(a.madeAt);
}

/** The newest first. Any other file in the folder is the user's own, and is left alone. */
export async function listBackups({ disk, folder }: Place): Promise<Shelved[]> {
  const names = await disk.list(join(folder, FILES.backups));
  return names
    .flatMap((name) => {
      const [, hour, minute, second, number, beforeRestore] = NAME.exec(name) ?? [];
      const [path, madeAt] = [join(folder, FILES.backups, name), `${hour}:${minute}:${second}`];
      if (!hour || !Date.parse(madeAt)) return [];
      return { name, path, madeAt, revision: number ? Number(number) : null, beforeRestore: !!beforeRestore };
    })
    .sort(newestFirst);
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
  // Among backups of one revision, a clock that has been put back makes the new one look the oldest.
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
  // The name gives the revision, so it must be that of the very records that are written.
  const contents = await source.read();
  const name = `${madeAt.replaceAll(':', '-')}-r${contents.revision}${beforeRestore ? '-before-restore' : ''}`;
  return shelve(place, name + LIBRARY_FILE_ENDING, (path) =>
    streamToFile(place.disk, path, (sink) =>
      writeLibraryFile(source, sink, { madeAt, purpose: 'backup', contents }),
    ),
  );
}

/** Deletes the kept files that no backup names, unless they are `needed` or were added in the last 30 days. */
export async function sweepKept(place: Place, needed: Iterable<string>, now: Date): Promise<void> {
  const { disk, folder } = place;
  const unnamed = new Set((await listKept(place)).filter(isKeptName));
  for (const name of needed) unnamed.delete(name);
  for (const backup of await listBackups(place)) {
    if (unnamed.size === 0) return;
    const manifest = await manifestOf(place, backup);
    // There is no telling what it names.
    if (!manifest) return;
    for (const name of manifest.photos) unnamed.delete(name);
  }
  for (const path of [...unnamed].map((name) => keptPath(folder, name))) {
    const stamp = await disk.stamp(path);
    if (stamp && now.getTime() - stamp.mtimeMs > KEPT_GRACE_MS) await disk.remove(path);
  }
}
