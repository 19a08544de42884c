import { poolOf, type Pool } from '#shared/base/pool';

/** A pool with a web worker for each core. Close it when done, and pass it `$state.snapshot`s, never proxies. */
export function workerPool(size = navigator.hardwareConcurrency): Pool {
  return poolOf(size, (onReply, onCrash) => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = () => onCrash(new Error('The work could not be done. Try again.'));
    return { send: (order) => worker.postMessage(order), end: () => worker.terminate() };
  });
}
