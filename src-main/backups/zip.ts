import { crc32 } from 'node:zlib';
import { Reader, Uint8ArrayReader, ZipReader, ZipWriter, type FileEntry } from '@zip.js/zip.js';
import { InputError } from '#shared/base/input-error';
import { showNumber } from '#shared/base/locale';
import { LIMITS, REMEDIES } from '#shared/files/limits';
import { codeOf, replaceFileWith, type Disk } from '../store/disk';

const MEGABYTE = 2 ** 20;
/** The list of members is read in one piece, and this is ample for the most that there can be. */
const LONGEST_READ = 32 * MEGABYTE;

/** Each member starts with a header of this size, which gives the lengths of a name and of extras that follow it. */
const HEADER = { size: 30, nameLengthAt: 26, extrasLengthAt: 28 };

export type AddMember = (name: string, bytes: Uint8Array, compress: boolean) => Promise<void>;

/** Streams a zip, one member at a time. */
export async function writeZip<Result>(
  sink: WritableStream<Uint8Array>,
  fill: (add: AddMember) => Promise<Result>,
): Promise<Result> {
  const zip = new ZipWriter(sink, { useWebWorkers: false });
  const result = await fill(async (name, bytes, compress) => {
    await zip.add(name, new Uint8ArrayReader(bytes), compress ? {} : { level: 0 });
  });
  await zip.close();
  return result;
}

/** Writes a file from a stream, whole or not at all. */
export async function streamToFile<Result>(
  disk: Disk,
  path: string,
  write: (sink: WritableStream<Uint8Array>) => Promise<Result>,
): Promise<Result> {
  return replaceFileWith(disk, path, async (temporary) => {
    await disk.write(temporary, new Uint8Array(0));
    let [pieces, size]: [Uint8Array[], number] = [[], 0];
    async function flush(): Promise<void> {
      const bytes = Buffer.concat(pieces);
      [pieces, size] = [[], 0];
      await disk.append(temporary, bytes);
    }
    const result = await write(
      new WritableStream({
        async write(piece) {
          pieces.push(piece);
          if ((size += piece.length) >= 4 * MEGABYTE) await flush();
        },
      }),
    );
    await flush();
    return result;
  });
}

function tooManyMembers(): InputError {
  return new InputError(
    `It holds more than ${showNumber(LIMITS.libraryFiles)} files, the most that can be read. ${REMEDIES.library} ${REMEDIES.photosApart}`,
  );
}

function explain(cause: unknown): never {
  if (cause instanceof InputError || /^E[A-Z]+$/.test(codeOf(cause))) throw cause;
  throw new InputError('It is damaged, cut short or not a Sandtable library. Export or copy it again.', {
    cause,
  });
}

/** A file in a zip, whose bytes have not been checked. */
export interface Member {
  name: string;
  size: number;
  checksum: number | undefined;
  read(): Promise<Buffer>;
}

async function inflated(entry: FileEntry): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  // zip.js itself stops at the size that a member states.
  await entry.getData(new WritableStream({ write: (piece) => void pieces.push(piece) }));
  return Buffer.concat(pieces);
}

/** Photos are not compressed, and the streams of zip.js would copy gigabytes of them twice over. */
async function stored(disk: Disk, path: string, offset: number, size: number): Promise<Buffer> {
  const header = asBuffer(await disk.readPart(path, offset, HEADER.size));
  const names = header.readUInt16LE(HEADER.nameLengthAt) + header.readUInt16LE(HEADER.extrasLengthAt);
  return asBuffer(await disk.readPart(path, offset + HEADER.size + names, size));
}

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/**
 * The files in a zip on disk, of any size. Each takes over 4 KB of memory and there can be 100,000, so a caller keeps
 * only those that it must. A member's name is only ever compared, never written to.
 */
export async function* membersOf(disk: Disk, path: string): AsyncGenerator<Member> {
  const stamp = await disk.stamp(path);
  if (!stamp) throw new InputError('There is no such file.');
  const file = Object.assign(new Reader(path), {
    size: stamp.size,
    // Each read opens the file, so there had better be few.
    createReadable(options?: object) {
      return Reader.prototype.createReadable.call(this, { ...options, chunkSize: 4 * MEGABYTE });
    },
    async readUint8Array(offset: number, wanted: number): Promise<Uint8Array> {
      const length = Math.max(0, Math.min(wanted, stamp.size - offset));
      if (length > LONGEST_READ) throw tooManyMembers();
      return disk.readPart(path, offset, length);
    },
  });
  const zip = new ZipReader(file, { checkCrc32: false, checkLocalDirectory: false, useWebWorkers: false });
  let count = 0;
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (entry.directory) continue;
      if (++count > LIMITS.libraryFiles) throw tooManyMembers();
      const { filename: name, uncompressedSize: size, crc32: checksum, compressionMethod, offset } = entry;
      const read = (): Promise<Buffer> =>
        compressionMethod === 0 ? stored(disk, path, offset, Math.min(size, stamp.size)) : inflated(entry);
      yield { name, size, checksum, read };
    }
  } catch (error) {
    explain(error);
  }
}

/** A member that is too large counts as damage, unless a `remedy` is given. */
export async function unpack(
  { name, size, checksum, read }: Member,
  megabytes: number,
  remedy: string = REMEDIES.malformed,
): Promise<Buffer> {
  if (size > megabytes * MEGABYTE)
    throw new InputError(`${name} in it is over ${megabytes} MB, the most that can be read. ${remedy}`);
  const bytes = await read().catch(explain);
  // The checksum of zip.js is JavaScript, and slow over gigabytes of photos.
  return crc32(bytes) === checksum ? bytes : explain(new Error('A member is not as it was written.'));
}
