import { pipeline } from 'node:stream/promises';
import { crc32, createInflateRaw } from 'node:zlib';
import { Reader, ZipReader } from '@zip.js/zip.js';
import { LIMITS, REMEDIES } from '#shared/formats/limits';
import { InputError } from '#shared/input-error';
import { codeOf, type Disk } from '../store/disk';

const MEGABYTE = 2 ** 20;
/** The list of members is read in one piece, and this is ample for the most that there can be. */
const LONGEST_READ = 32 * MEGABYTE;
const PIECE = 4 * MEGABYTE;

/** Each member starts with a header of this size, which gives the lengths of a name and of extras that follow it. */
const HEADER = { size: 30, nameLengthAt: 26, extrasLengthAt: 28 };
const STORED = 0;

/** All that is kept of a member. An entry of zip.js takes over 4 KB, so the most that there can be would fill the memory. */
interface Member {
  offset: number;
  packedSize: number;
  size: number;
  stored: boolean;
  checksum: number | undefined;
}

/**
 * Gives a member's bytes, or null if there is none. A member is only ever found by name, never written by it.
 * One that is too large counts as damage, unless a `remedy` is given.
 */
export type ReadMember = (name: string, megabytes: number, remedy?: string) => Promise<Buffer | null>;

type ReadPart = (offset: number, length: number) => Promise<Uint8Array>;

function tooManyMembers(): InputError {
  return new InputError(
    `It holds more than ${LIMITS.libraryFiles.toLocaleString('en-GB')} files, the most that can be read. ${REMEDIES.library} ${REMEDIES.photosApart}`,
  );
}

function explain(cause: unknown): never {
  if (cause instanceof InputError || /^E[A-Z]+$/.test(codeOf(cause))) throw cause;
  throw new InputError('It is damaged, cut short or not a Sandtable library. Export or copy it again.', {
    cause,
  });
}

class DiskReader extends Reader<string> {
  readonly #read: ReadPart;

  constructor(path: string, size: number, read: ReadPart) {
    super(path);
    this.size = size;
    this.#read = read;
  }

  override async readUint8Array(offset: number, wanted: number): Promise<Uint8Array> {
    const length = Math.max(0, Math.min(wanted, this.size - offset));
    if (length > LONGEST_READ) throw tooManyMembers();
    return this.#read(offset, length);
  }
}

async function membersOf(reader: DiskReader): Promise<Map<string, Member>> {
  const members = new Map<string, Member>();
  for await (const entry of new ZipReader(reader).getEntriesGenerator()) {
    if (entry.directory) continue;
    members.set(entry.filename, {
      offset: entry.offset,
      packedSize: entry.compressedSize,
      size: entry.uncompressedSize,
      stored: entry.compressionMethod === STORED,
      checksum: entry.crc32,
    });
    if (members.size > LIMITS.libraryFiles) throw tooManyMembers();
  }
  return members;
}

async function* packedPieces(reader: DiskReader, { offset, packedSize }: Member): AsyncGenerator<Uint8Array> {
  const header = Buffer.from(await reader.readUint8Array(offset, HEADER.size));
  const start =
    offset +
    HEADER.size +
    header.readUInt16LE(HEADER.nameLengthAt) +
    header.readUInt16LE(HEADER.extrasLengthAt);
  const end = Math.min(start + packedSize, reader.size);
  for (let at = start; at < end; at += PIECE) yield reader.readUint8Array(at, Math.min(PIECE, end - at));
}

/** A zip can misstate a size, so no more is taken than it states, and the checksum must agree. */
async function unpack(reader: DiskReader, member: Member): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  async function take(source: AsyncIterable<Uint8Array>): Promise<void> {
    for await (const piece of source) {
      if ((size += piece.length) > member.size) throw new Error('A member is larger than it is said to be.');
      pieces.push(piece);
    }
  }
  const packed = packedPieces(reader, member);
  await (member.stored ? take(packed) : pipeline(packed, createInflateRaw(), take));
  const bytes = Buffer.concat(pieces);
  if (size < member.size || crc32(bytes) !== member.checksum)
    throw new Error('A member is not as it was written.');
  return bytes;
}

/** A zip on disk, of any size, whose members are read one at a time. */
export async function openZip(disk: Disk, path: string): Promise<ReadMember> {
  const stamp = await disk.stamp(path);
  if (!stamp) throw new InputError('There is no such file.');
  const reader = new DiskReader(path, stamp.size, (offset, length) => disk.readPart(path, offset, length));
  const members = await membersOf(reader).catch(explain);
  return async (name, megabytes, remedy = REMEDIES.malformed) => {
    const member = members.get(name);
    if (!member) return null;
    if (member.size > megabytes * MEGABYTE)
      throw new InputError(`${name} in it is over ${megabytes} MB, the most that can be read. ${remedy}`);
    return unpack(reader, member).catch(explain);
  };
}
