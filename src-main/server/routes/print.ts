import type { Routes } from '#shared/base/endpoint';
import { InputError } from '#shared/base/input-error';
import type { printApi, PrintOutcome } from '#shared/print/api';
import { makeFile, saveFile } from '../../print/files';
import { createPress, type Held } from '../../print/press';
import type { Services } from './route';

/** A window asks for its file at once, so one that is still here after this long has lost its window. */
const KEEP_FILE_MS = 60_000;

export function printRoutes({ host }: Pick<Services, 'host'>): Routes<typeof printApi> {
  const press = createPress();
  const downloads = new Map<string, Uint8Array>();

  async function finish(id: string, held: Held): Promise<PrintOutcome> {
    if (held.output === 'printer')
      return { is: (await host.print?.(held.page, held.stop.signal)) ?? 'left-to-window' };
    const { name, bytes } = await makeFile(held, (page, signal) => host.pdf(page, signal));
    held.stop.signal.throwIfAborted();
    if (!host.askSavePath) {
      downloads.set(id, bytes);
      setTimeout(() => downloads.delete(id), KEEP_FILE_MS).unref();
      return { is: 'download', name };
    }
    const path = await host.askSavePath(name);
    if (path === null) return { is: 'cancelled' };
    await saveFile(path, bytes);
    return { is: 'saved', path };
  }

  return {
    ...press.pageRoutes,
    'print/run': ({ id, job, output }, { signal }) =>
      press.hold(id, job, output, async (held) => {
        signal.addEventListener('abort', () => held.stop.abort());
        const outcome = await finish(id, held).catch((error: unknown): PrintOutcome => {
          if (held.stop.signal.aborted) return { is: 'cancelled' };
          throw error;
        });
        return { ...outcome, ...held.progress };
      }),
    'print/progress': ({ id }) => press.find(id)?.progress ?? null,
    'print/cancel': ({ id }) => press.find(id)?.stop.abort(),
    'print/take-file': ({ id }) => {
      const bytes = downloads.get(id);
      if (!bytes) throw new InputError('The file is no longer held. Save it again.');
      downloads.delete(id);
      return new Blob([bytes as Uint8Array<ArrayBuffer>]);
    },
  };
}
