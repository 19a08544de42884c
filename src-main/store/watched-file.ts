import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { replaceFile } from './disk';
import type { Place } from './layout';

/** A file that only we should write. It knows what the file should hold, so it can tell if another has written. */
export interface WatchedFile {
  readonly size: number;
  unchanged(): Promise<boolean>;
  /** Resolves once the bytes are safe. If it fails, none of them are left in the file. */
  append(bytes: Buffer): Promise<void>;
  replace(bytes: Buffer): Promise<void>;
}

export function watchFile({ disk, folder }: Place, name: string, contents: Buffer | null): WatchedFile {
  const path = join(folder, name);
  let size = contents?.length ?? 0;
  let sum = crc32(contents ?? '');
  /** When the file was last known to be right. Without it, the contents are compared. */
  let mtimeMs: number | undefined;
  /** What a failed append may have left at the end. */
  let debris: Buffer | null = null;
  /** The last process may have died between renaming the file and syncing its folder. */
  let nameIsSafe = false;

  async function noteTime(): Promise<void> {
    mtimeMs = (await disk.stamp(path).catch(() => null))?.mtimeMs;
  }

  /** Finishes what an earlier failure left undone. */
  async function settle(): Promise<void> {
    if (debris) {
      await disk.truncate(path, size);
      await disk.syncFile(path);
      debris = null;
    }
    if (!nameIsSafe) await disk.syncFolder(folder);
    nameIsSafe = true;
  }

  return {
    get size() {
      return size;
    },
    async unchanged() {
      const stamp = await disk.stamp(path);
      if (!stamp) return size === 0;
      if (stamp.size === size && stamp.mtimeMs === mtimeMs) return true;
      // Backup and sync tools touch files without changing them.
      const bytes = (await disk.read(path)) ?? Buffer.alloc(0);
      const extra = bytes.subarray(size);
      const ours = extra.length === 0 || (debris?.subarray(0, extra.length).equals(extra) ?? false);
      if (!ours || bytes.length < size || crc32(bytes.subarray(0, size)) !== sum) return false;
      mtimeMs = stamp.mtimeMs;
      return true;
    },
    async append(bytes) {
      await settle();
      try {
        await disk.append(path, bytes);
        await disk.syncFile(path);
      } catch (error) {
        debris = bytes;
        await settle().catch(() => {});
        throw error;
      }
      size += bytes.length;
      sum = crc32(bytes, sum);
      await noteTime();
    },
    async replace(bytes) {
      await replaceFile(disk, path, bytes);
      [size, sum, debris, nameIsSafe] = [bytes.length, crc32(bytes), null, false];
      await noteTime();
      await settle();
    },
  };
}
