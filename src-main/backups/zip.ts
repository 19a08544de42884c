import { Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js';
import { replaceFileWith, type Disk } from '../store/disk';

const MEGABYTE = 2 ** 20;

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
