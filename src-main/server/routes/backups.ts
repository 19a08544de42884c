import { join } from 'node:path';
import { WHAT_IS_LEFT, type backupsApi } from '#shared/backups/api';
import { LIBRARY_FILE_ENDING } from '#shared/backups/library-file';
import type { Routes } from '#shared/base/endpoint';
import { InputError } from '#shared/base/input-error';
import type { LibraryFile } from '../../backups/read-file';
import { previewRestore, restore } from '../../backups/restoring';
import { backupStatus, findBackups } from '../../backups/status';
import { explainDiskError } from '../../store/disk';
import { FILES } from '../../store/layout';
import { createTurns } from '../../system/turns';
import { conflictRoutes } from './conflicts';
import type { Services } from './route';

export function backupsRoutes(services: Services): Routes<typeof backupsApi> {
  const { store, backups, host } = services;
  const { disk, folder } = backups.library;
  const incoming = join(folder, FILES.incoming);
  const turns = createTurns();
  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> =>
    turns(work).catch((error: unknown) => Promise.reject(explainDiskError(error, folder)));
  /** One file at a time is sent, and one is held as checked. */
  let sent: { id: string; size: number } | null = null;
  let checked: { id: string; file: LibraryFile } | null = null;

  /** Written as a file, so that it is checked as any other is. It gives what had to be left out. */
  async function salvage(): Promise<string[]> {
    const [{ writeLibraryFile }, { streamToFile }] = await Promise.all([
      import('../../backups/write-file'),
      import('../../backups/zip'),
    ]);
    const contents = { ...(await store.read()), stopped: null };
    const how = { madeAt: backups.now().toISOString(), purpose: 'backup', contents } as const;
    [sent, checked] = [{ id: WHAT_IS_LEFT, size: 0 }, null];
    return (await streamToFile(disk, incoming, (sink) => writeLibraryFile(store, sink, how))).warnings;
  }

  async function check(id: string, signal: AbortSignal): Promise<LibraryFile> {
    const leftOut = id === WHAT_IS_LEFT ? await salvage() : [];
    const { found, folders } = await findBackups(backups.library);
    const backup = found.find((candidate) => candidate.id === id);
    if (!backup && sent?.id !== id) throw new InputError('It is no longer there. Choose it again.');
    const { readLibraryFile } = await import('../../backups/read-file');
    const file = await readLibraryFile(disk, backup?.path ?? incoming, {
      keptIn: folders,
      unlimited: !!backup || id === WHAT_IS_LEFT,
      signal,
    });
    file.warnings.push(...leftOut);
    checked = { id, file };
    return file;
  }

  async function discard(id: string): Promise<void> {
    if (checked?.id === id) checked = null;
    if (sent?.id !== id) return;
    sent = null;
    await disk.remove(incoming);
  }

  return {
    ...conflictRoutes(services),
    'backups/status': async () => ({
      ...(await backupStatus(backups)),
      canAskFolder: !!host.askFolder,
      damaged: store.isDamaged(),
    }),
    'backups/make': async () => void (await backups.make()),
    'backups/set-folder': ({ folder: typed }) => {
      if (typed !== null && host.askFolder) throw new InputError('Here a folder is chosen, not typed.');
      return backups.setSecondFolder(typed);
    },
    async 'backups/ask-folder'() {
      const chosen = await host.askFolder?.('Choose a second folder for backups');
      if (chosen) await backups.setSecondFolder(chosen);
    },
    async 'library/export'() {
      const name = `library-${backups.now().toISOString().slice(0, 10)}${LIBRARY_FILE_ENDING}`;
      if (!host.askSavePath) return { is: 'download', name };
      const path = await host.askSavePath(name);
      if (path === null) return { is: 'cancelled' };
      const { exportLibrary } = await import('../../backups/export');
      return { is: 'saved', path, warnings: (await exportLibrary(store, path, backups.now())).warnings };
    },
    'restore/send': ({ id, offset }, { file }) =>
      inTurn(async () => {
        if (offset > 0 && (sent?.id !== id || sent.size !== offset)) {
          throw new InputError('Another library is being imported. Wait for that, then try again.');
        }
        if (offset === 0) checked = null;
        sent = { id, size: offset };
        await disk[offset === 0 ? 'write' : 'append'](incoming, file);
        sent.size += file.length;
      }),
    'restore/preview': ({ id }, { signal }) =>
      inTurn(async () => {
        const file = await check(id, signal);
        return previewRestore(await store.read(), file);
      }),
    'restore/run': ({ id, replace }, { signal }) =>
      inTurn(async () => {
        const file = checked?.id === id ? checked.file : await check(id, signal);
        await restore(store, file, { replace, backUp: () => backups.make(true) });
        await discard(id);
      }),
    'restore/discard': ({ id }) => inTurn(() => discard(id)),
  };
}
