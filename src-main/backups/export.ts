import { dirname } from 'node:path';
import type { News } from '#shared/app/api/news';
import { exportWarning } from '#shared/backups/library-file';
import { messageOf } from '#shared/base/failure';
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

/** The same as a download, which fails if the file cannot be finished. A download has no words, so `tell` says them. */
export function libraryResponse(source: Source, now: Date, tell: (news: News) => void): Response {
  let output!: TransformStreamDefaultController<Uint8Array>;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => void (output = controller),
  });
  writeLibraryFile(source, writable, { madeAt: now.toISOString(), purpose: 'export' }).then(
    ({ warnings }) => {
      if (warnings.length > 0) tell({ type: 'backups', problems: [exportWarning(warnings)] });
    },
    (error: unknown) => {
      output.error(error);
      const cause = error instanceof Error ? ` ${messageOf(error)}` : '';
      tell({ type: 'backups', problems: [`The export was not finished.${cause}`] });
    },
  );
  return new Response(readable, { headers: { 'content-type': 'application/octet-stream' } });
}
