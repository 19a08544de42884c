import { join } from 'node:path';
import { InputError } from '#shared/input-error';
import { FORMAT_VERSION } from '#shared/library/records';
import type { Disk } from './disk';

/** The names in a library's folder. */
export const FILES = {
  format: 'sandtable.json',
  snapshot: 'snapshot.jsonl',
  journal: 'journal.jsonl',
  games: 'games',
  lock: 'lock.json',
  setAside: 'set-aside',
};

/** A library's folder, and the disk that it is on. */
export interface Place {
  disk: Disk;
  folder: string;
}

export const FORMAT_FILE_BYTES = Buffer.from(`${JSON.stringify({ format: FORMAT_VERSION })}\n`);

/** Refuses a library that this version might harm. It only reads, so it comes before the lock. */
export async function checkFormat({ disk, folder }: Place): Promise<void> {
  const path = join(folder, FILES.format);
  const bytes = await disk.read(path);
  if (!bytes) return;
  const format = Number(/"format"\s*:\s*(\d+)/.exec(bytes.toString())?.[1] ?? 0);
  if (format === 0) {
    throw new InputError(
      `${path} does not say which format the library is in. Restore it from a backup, or delete it if the library was made by this version of Sandtable.`,
    );
  }
  if (format > FORMAT_VERSION) {
    throw new InputError(
      `The library in ${folder} is in format ${format}, from a newer Sandtable; this one reads format ${FORMAT_VERSION}. Update Sandtable to open it. Nothing was changed.`,
    );
  }
}

/** A new name in `set-aside`, which sorts by time. */
export function setAsidePath(folder: string, name: string): string {
  return join(folder, FILES.setAside, `${new Date().toISOString().replaceAll(':', '-')}-${name}`);
}
