import { dirname } from 'node:path';
import { explainDiskError, realDisk } from '../store/disk';
import { writeLibraryFile, type Source, type Written } from './write-file';
import { streamToFile } from './zip';

/** Saves the whole library, photos included, or leaves what was at the path. */
export async function exportLibrary(source: Source, path: string, now: Date): Promise<Written> {
  const how = { madeAt: now.toISOString(), purpose: 'export' } as const;
  return streamToFile(realDisk, path, (sink) => writeLibraryFile(source, sink, how)).catch(
    (error: unknown) => {
      throw explainDiskError(error, dirname(path));
    },
  );
}

/** The same as a download, which fails if the file cannot be finished. */
export function libraryResponse(source: Source, now: Date): Response {
  let output!: TransformStreamDefaultController<Uint8Array>;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => void (output = controller),
  });
  writeLibraryFile(source, writable, { madeAt: now.toISOString(), purpose: 'export' }).catch(
    (error: unknown) => output.error(error),
  );
  return new Response(readable, { headers: { 'content-type': 'application/octet-stream' } });
}
