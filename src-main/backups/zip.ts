import { Reader, Uint8ArrayReader, ZipReader, ZipWriter, type FileEntry } from '@zip.js/zip.js';
import { InputError } from '#shared/input-error';
import { codeOf, replaceFileWith, type Disk } from '../store/disk';

const MEGABYTE = 2 ** 20;
const MOST_MEMBERS = 100_000;
/** The list of members is read in one piece, and this is ample for the most that there can be. */
const LONGEST_READ = 32 * MEGABYTE;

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
    `It holds more than ${MOST_MEMBERS.toLocaleString('en-GB')} files, the most that can be read.`,
  );
}

class DiskReader extends Reader<string> {
  readonly #read: (offset: number, length: number) => Promise<Uint8Array>;

  constructor(disk: Disk, path: string, size: number) {
    super(path);
    this.size = size;
    this.#read = (offset, length) => disk.readPart(path, offset, length);
  }

  override async readUint8Array(offset: number, wanted: number): Promise<Uint8Array> {
    const length = Math.max(0, Math.min(wanted, this.size - offset));
    if (length > LONGEST_READ) throw tooManyMembers();
    return this.#read(offset, length);
  }
}

/** Gives a member's bytes, or null if there is none. A member is only ever found by name, never written by it. */
export type ReadMember = (name: string, megabytes: number) => Promise<Buffer | null>;

function explain(cause: unknown): never {
  if (cause instanceof InputError || /^E[A-Z]+$/.test(codeOf(cause))) throw cause;
  throw new InputError('It is damaged, cut short or not a Sandtable library. Export or copy it again.', {
    cause,
  });
}

/** Checksums are checked, and the limit is on what really comes out, since a zip can misstate its sizes. */
export async function openZip(disk: Disk, path: string): Promise<ReadMember> {
  const stamp = await disk.stamp(path);
  if (!stamp) throw new InputError('There is no such file.');
  const zip = new ZipReader(new DiskReader(disk, path, stamp.size), {
    checkCrc32: true,
    useWebWorkers: false,
  });
  const members = new Map<string, FileEntry>();
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (!entry.directory) members.set(entry.filename, entry);
      if (members.size > MOST_MEMBERS) throw tooManyMembers();
    }
  } catch (error) {
    explain(error);
  }
  return async (name, megabytes) => {
    const member = members.get(name);
    if (!member) return null;
    const check = (size: number): void => {
      if (size > megabytes * MEGABYTE)
        throw new InputError(`${name} in it is over ${megabytes} MB, the most that can be read.`);
    };
    check(member.uncompressedSize);
    const pieces: Uint8Array[] = [];
    let size = 0;
    const write = (piece: Uint8Array): void => {
      check((size += piece.length));
      pieces.push(piece);
    };
    await member.getData(new WritableStream({ write })).catch(explain);
    return Buffer.concat(pieces);
  };
}
