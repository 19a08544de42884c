import { join } from 'node:path';
import { FORMAT_VERSION } from '#shared/app/migrations';
import { InputError } from '#shared/base/input-error';
import type { Disk } from './disk';

/** The names in a library's folder. */
export const FILES = {
  format: 'sandtable.json',
  snapshot: 'snapshot.jsonl',
  journal: 'journal.jsonl',
  saved: 'saved.jsonl',
  games: 'games',
  photos: 'photos',
  files: 'files',
  backups: 'backups',
  secondFolder: 'second-folder.json',
  restoring: 'restoring.txt',
  incoming: 'incoming.tmp',
  lock: 'lock.json',
  setAside: 'set-aside',
};

/** The ending of a file that a restore has written, and not yet put in place. */
export const STAGED = '.restoring';

/** A library's folder, and the disk that it is on. */
export interface Place {
  disk: Disk;
  folder: string;
}

export const FORMAT_FILE_BYTES = Buffer.from(`${JSON.stringify({ format: FORMAT_VERSION })}\n`);

export function formatIn(bytes: Buffer): number | null {
  return Number(/"format"\s*:\s*(\d+)/.exec(bytes.toString())?.[1]) || null;
}

/** Refuses a library that this version might harm. It only reads, so it comes before the lock. */
export async function checkFormat({ disk, folder }: Place): Promise<void> {
  const bytes = await disk.read(join(folder, FILES.format));
  const format = bytes && formatIn(bytes);
  if (format && format > FORMAT_VERSION) {
    throw new InputError(
      `The library in ${folder} is in format ${format}, from a newer Sandtable; this one reads format ${FORMAT_VERSION}. Update Sandtable to open it. Nothing was changed.`,
    );
  }
}

/** A new name in `set-aside`, which sorts by time. */
export function setAsidePath(folder: string, name: string): string {
  return join(folder, FILES.setAside, `${new Date().toISOString().replaceAll(':', '-')}-${name}`);
}
