import type { FileEntry } from '@zip.js/zip.js';
import { InputError } from '../base/input-error';
import { checkSize, LIMITS, REMEDIES, tooMany } from './limits';

/** A zip file whose members are unpacked on demand, a piece at a time. */
export interface Archive {
  /** The size that each member claims to have when unpacked, by its path. */
  sizes: ReadonlyMap<string, number>;
  stream(path: string, take: (piece: Uint8Array) => void): Promise<void>;
}

export function isArchive(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** Checksums are checked, and the limit is on what really comes out, since a zip can misstate its sizes. */
export async function openArchive(
  bytes: Uint8Array,
  limit: number = LIMITS.unpackedBytes,
  remedy: string = REMEDIES.anyFile,
): Promise<Archive> {
  // Loaded only here, so that reading text starts quickly.
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js');
  // Many writers leave a member's own header at odds with the directory, which does no harm.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    checkCrc32: true,
    checkLocalDirectory: false,
    useWebWorkers: false,
  });
  const files = new Map<string, FileEntry>();
  await explained(async () => {
    for await (const entry of reader.getEntriesGenerator()) {
      if (!entry.directory) files.set(entry.filename.replaceAll('\\', '/'), entry);
      if (files.size > LIMITS.archiveFiles) throw tooMany('files inside it', LIMITS.archiveFiles, remedy);
    }
  });
  let unpacked = 0;
  return {
    sizes: new Map([...files].map(([path, file]) => [path, file.uncompressedSize])),
    async stream(path, take) {
      const file = files.get(path);
      if (!file) throw new InputError(`It is damaged: ${path} is missing from it. Save it again.`);
      if (file.encrypted) throw new InputError('It has a password. Save a copy without one.');
      checkSize(unpacked + file.uncompressedSize, limit, 'MB of data when unpacked', remedy);
      // In a window, a stream may fail with an error of its own in place of the one that was thrown.
      let refusal: unknown;
      const write = (piece: Uint8Array): void => {
        try {
          checkSize((unpacked += piece.length), limit, 'MB of data when unpacked', remedy);
          take(piece);
        } catch (error) {
          throw (refusal = error);
        }
      };
      await explained(() =>
        file
          .getData(new WritableStream({ write }))
          .catch((error: unknown) => Promise.reject(refusal ?? error)),
      );
    },
  };
}

/** The whole of one member. */
export async function unpack(archive: Archive, path: string): Promise<Uint8Array> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  await archive.stream(path, (piece) => pieces.push(piece.slice()));
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

async function explained(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError('It is damaged or cut short, and cannot be unpacked. Save or copy it again.', {
      cause,
    });
  }
}
