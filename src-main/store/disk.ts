import { realpath } from 'node:fs';
import * as fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Failure, messageOf } from '#shared/base/failure';

interface FileStamp {
  size: number;
  mtimeMs: number;
}

/**
 * All of the library's access to the disk, so that a test can fail or tear any of it. What is written is not
 * safe until the file is synced, and a new name is not safe until its folder is.
 */
export interface Disk {
  /** Null if there is no such file. */
  read(path: string): Promise<Buffer | null>;
  readPart(path: string, offset: number, length: number): Promise<Uint8Array>;
  stamp(path: string): Promise<FileStamp | null>;
  /** The names in a folder; none if there is no such folder. */
  list(folder: string): Promise<string[]>;
  /** One name for a folder however it is reached, to be compared with another. */
  realPath(path: string): Promise<string>;
  makeFolder(folder: string): Promise<void>;
  /** Makes a file that only this user can read, or fails with `EEXIST`. */
  create(path: string, bytes: Uint8Array): Promise<void>;
  write(path: string, bytes: Uint8Array): Promise<void>;
  append(path: string, bytes: Uint8Array): Promise<void>;
  truncate(path: string, size: number): Promise<void>;
  touch(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  /** Gives a file a second name, or copies it on a disk that cannot. */
  link(from: string, to: string): Promise<void>;
  /** Does nothing if there is no such file. */
  remove(path: string): Promise<void>;
  /** Removes a file, or a folder with all that is in it. */
  removeTree(path: string): Promise<void>;
  syncFile(path: string): Promise<void>;
  syncFolder(folder: string): Promise<void>;
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | null)?.code ?? '';
}

/** For `catch`: null for these system errors. Any other is thrown on. */
export function ignoring(...codes: string[]): (error: unknown) => null {
  return (error) => {
    if (codes.includes(codeOf(error))) return null;
    throw error;
  };
}

async function sync(path: string, flags: string): Promise<void> {
  const file = await fs.open(path, flags);
  await file.sync().finally(() => file.close());
}

/** Windows cannot resolve a path on a RAM disk or some virtual drives. Node's own walk can, but keeps the case typed. */
async function walkedPath(path: string): Promise<string> {
  const real = await promisify(realpath)(path);
  return process.platform === 'win32' ? real.toLowerCase() : real;
}

export const realDisk: Disk = {
  read: (path) => fs.readFile(path).catch(ignoring('ENOENT')),
  async readPart(path, offset, length) {
    const file = await fs.open(path);
    const { buffer, bytesRead } = await file
      .read(new Uint8Array(length), 0, length, offset)
      .finally(() => file.close());
    return buffer.subarray(0, bytesRead);
  },
  stamp: (path) => fs.stat(path).catch(ignoring('ENOENT')),
  list: async (folder) => (await fs.readdir(folder).catch(ignoring('ENOENT'))) ?? [],
  realPath: (path) => fs.realpath(path).catch(() => walkedPath(path)),
  makeFolder: async (folder) => void (await fs.mkdir(folder, { recursive: true })),
  create: (path, bytes) => fs.writeFile(path, bytes, { flag: 'wx', mode: 0o600 }),
  write: (path, bytes) => fs.writeFile(path, bytes),
  append: (path, bytes) => fs.appendFile(path, bytes),
  truncate: (path, size) => fs.truncate(path, size),
  touch: (path) => fs.utimes(path, new Date(), new Date()),
  rename: (from, to) => fs.rename(from, to),
  link: (from, to) => fs.link(from, to).catch(() => fs.copyFile(from, to)),
  remove: (path) => fs.rm(path, { force: true }),
  removeTree: (path) => fs.rm(path, { force: true, recursive: true }),
  syncFile: (path) => sync(path, 'r+'),
  async syncFolder(folder) {
    // Windows cannot sync a folder, and nor can some network drives.
    if (process.platform !== 'win32') await sync(folder, 'r').catch(ignoring('EINVAL', 'ENOTSUP'));
  },
};

export const TEMPORARY = '.tmp';

/** On Windows a rename fails for as long as a virus scanner or an indexer has the file open. */
export async function renameFile(disk: Disk, from: string, to: string): Promise<void> {
  for (const pause of [20, 50, 100, 200, 400, 800, 1600]) {
    if ((await disk.rename(from, to).catch(ignoring('EPERM', 'EBUSY', 'EACCES'))) !== null) return;
    await sleep(pause);
  }
  await disk.rename(from, to);
}

/** Replaces a file whole or not at all. The caller syncs the folder, once for any number of files. */
export function replaceFile(disk: Disk, path: string, bytes: Uint8Array): Promise<void> {
  return replaceFileWith(disk, path, (temporary) => disk.write(temporary, bytes));
}

/** The same, for a file that `fill` writes in pieces. */
export async function replaceFileWith<Result>(
  disk: Disk,
  path: string,
  fill: (temporary: string) => Promise<Result>,
): Promise<Result> {
  const temporary = path + TEMPORARY;
  try {
    const result = await fill(temporary);
    await disk.syncFile(temporary);
    await renameFile(disk, temporary, path);
    return result;
  } catch (error) {
    await disk.remove(temporary).catch(() => {});
    throw error;
  }
}

/** A system error as its cause and a way on. Any other error is given back as it is. */
export function explainDiskError(error: unknown, folder: string): unknown {
  if (!/^E[A-Z]+$/.test(codeOf(error))) return error;
  const full = `The disk that holds ${folder} is full. Free some space`;
  const barred = `Sandtable is not allowed to write in ${folder}. Make the folder writable`;
  const gone = `${folder} cannot be found. Reconnect its drive`;
  const held = `A file in ${folder} is read-only or open in another program. Free it`;
  const causes: Record<string, string> = {
    ENOSPC: full,
    EDQUOT: full,
    EACCES: barred,
    EROFS: barred,
    ENOENT: gone,
    ENODEV: gone,
    EPERM: held,
    EBUSY: held,
  };
  const cause =
    causes[codeOf(error)] ?? `The disk that holds ${folder} failed (${messageOf(error)}). Check it`;
  return new Failure('disk', `${cause}, then try again.`);
}
