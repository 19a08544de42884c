import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { parsePhotoName } from '#shared/collection/photos/files';
import { neededFiles } from '#shared/records/kept-files';
import type { Records } from '#shared/records/records';
import { replaceFile } from './disk';
import { FILES, type Place } from './layout';

// Photos, rosters and whatever else is large and never changes are kept as files named by their hash.

/** Photos have a folder to themselves, where people can find them. */
export const KEPT_FOLDERS = [FILES.photos, FILES.files];

export const keptFolder = (name: string): string => (parsePhotoName(name) ? FILES.photos : FILES.files);

export function keptPath(folder: string, name: string): string {
  return join(folder, keptFolder(name), name);
}

export function keptName(bytes: Uint8Array, ending: string): string {
  return `${createHash('sha256').update(bytes).digest('hex')}.${ending}`;
}

export function isIntact(name: string, bytes: Uint8Array): boolean {
  return name.startsWith(keptName(bytes, ''));
}

/** The names in a library's folders of kept files, whatever they are. */
export async function listKept({ disk, folder }: Place): Promise<string[]> {
  return (await Promise.all(KEPT_FOLDERS.map((inner) => disk.list(join(folder, inner))))).flat();
}

/** Writes a file unless it is there and intact. It is not safe until `syncKept`. */
export async function writeKept({ disk, folder }: Place, name: string, bytes: Uint8Array): Promise<void> {
  const path = keptPath(folder, name);
  // Its time is what spares a file that nothing names yet.
  if ((await disk.read(path))?.equals(bytes)) return disk.touch(path);
  await disk.makeFolder(join(folder, keptFolder(name)));
  await replaceFile(disk, path, bytes);
}

export async function syncKept({ disk, folder }: Place): Promise<void> {
  for (const inner of KEPT_FOLDERS.map((name) => join(folder, name)))
    if (await disk.stamp(inner)) await disk.syncFolder(inner);
  await disk.syncFolder(folder);
}

/** Keeping a file again mends a copy that was lost or altered. */
export async function keepFile(place: Place, bytes: Uint8Array, ending: string): Promise<string> {
  const name = keptName(bytes, ending);
  await writeKept(place, name, bytes);
  await syncKept(place);
  return name;
}

/** A sentence for each file that is missing or altered. */
export async function checkKept(
  folder: string,
  records: Records,
  read: (name: string) => Promise<Uint8Array | null>,
): Promise<string[]> {
  const faults: string[] = [];
  for (const [name, { noun, owner }] of neededFiles(records)) {
    const bytes = await read(name);
    if (bytes && isIntact(name, bytes)) continue;
    const fault = bytes ? 'has been altered' : 'is missing';
    faults.push(
      `${keptPath(folder, name)}, a ${noun} of "${owner.name}", ${fault}. Add it again, or restore a backup from a second folder.`,
    );
  }
  return faults;
}
