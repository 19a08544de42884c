import { proxy, wrap } from 'comlink';
import type { OnProgress } from '#shared/files/sheets/sheet';
import type { Found, Read, Wanted } from './reader.worker';

/** Reads a file, pasted text or files of game data in a worker of its own, which the signal ends at once. */
export function readInWorker(
  source: File | string | File[],
  wanted: Wanted,
  { signal, onProgress }: { signal: AbortSignal; onProgress: OnProgress },
): Promise<Found> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Found>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error('Reading it failed. Try again.')));
    wrap<Read>(worker)(source, wanted, proxy(onProgress)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
