import { randomUUID } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { Call } from '#shared/app/api/client';
import { sendLibraryFile } from '#shared/app/api/send-library-file';
import type { Holdings } from '#shared/backups/api';
import { holdingsOf } from '#shared/backups/library-file';
import { exportLibrary } from '../backups/export';
import { openLibrary } from '../backups/open-library';
import { readLibraryFile, type LibraryFile } from '../backups/read-file';
import { refuseUnlessEmpty, restore } from '../backups/restoring';
import { makeBackup } from '../backups/shelf';
import { explainDiskError, realDisk } from '../store/disk';
import { LibraryInUse } from '../store/lock';
import type { Cli } from './conventions';
import { naming } from './files';
import type { ImportFlags } from './import';
import { table } from './table';
import { reachStore } from './with-library';

function report(cli: Cli, json: object, holdings: Holdings, warnings: string[], outcome: string): void {
  for (const warning of warnings) cli.warn(`warning: ${warning}`);
  cli.print({ ...json, warnings, ...holdings }, () => `${table(Object.entries(holdings))}\n\n${outcome}`);
}

export async function exportLibraryFile(output: string, cli: Cli): Promise<void> {
  const store = await reachStore(cli.library);
  const { holdings, warnings } = await exportLibrary(store, output, new Date()).finally(store.close);
  report(cli, { file: output }, holdings, warnings, `Saved the library as ${output}.`);
}

async function restoreThrough(call: Call, path: string, file: LibraryFile, replace: boolean): Promise<void> {
  if (!replace) refuseUnlessEmpty(await call('library/read', {}));
  const id = randomUUID();
  try {
    await sendLibraryFile(call, id, await openAsBlob(path));
    // A backup's kept files lie beside it, where the app cannot see them.
    if ((await call('restore/preview', { id })).warnings.length > 0) {
      for await (const [name, bytes] of file.kept())
        await call('files/keep', { ending: extname(name).slice(1) }, { file: new Uint8Array(bytes).buffer });
    }
    await call('restore/run', { id, replace });
  } finally {
    await call('restore/discard', { id });
  }
}

async function restoreInto(folder: string, path: string, file: LibraryFile, replace: boolean): Promise<void> {
  const store = await openLibrary(folder).catch((error: unknown) =>
    error instanceof LibraryInUse ? error : Promise.reject(error),
  );
  if (store instanceof LibraryInUse) return restoreThrough(store.call, path, file, replace);
  const backUp = async (): Promise<number> =>
    (await makeBackup({ disk: realDisk, folder }, store, new Date(), true)).revision;
  await restore(store, file, { replace, backUp })
    .catch((error: unknown) => Promise.reject(explainDiskError(error, folder)))
    .finally(store.close);
}

/** The file is checked in full before the library is opened, so a bad one creates nothing. */
export async function importLibraryFile(
  path: string,
  { dryRun, replace = false }: ImportFlags,
  cli: Cli,
): Promise<void> {
  const file = await naming(path, () => readLibraryFile(realDisk, resolve(path)));
  if (!dryRun) await naming(path, () => restoreInto(cli.library, path, file, replace));
  const outcome = dryRun ? 'Nothing was imported: this was a dry run.' : 'Imported.';
  report(cli, { kind: 'library' }, holdingsOf(file.contents), file.warnings, outcome);
}
