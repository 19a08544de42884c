import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { poolOf, type Pool } from '#shared/base/pool';
import { builtWorker } from '../system/built';

/** A pool with a thread for each core. An idle thread does not keep the process alive. */
export function threadPool(size = availableParallelism()): Pool {
  return poolOf(size, (onReply, onCrash) => {
    const thread = new Worker(builtWorker);
    thread.on('error', onCrash).on('message', (reply) => {
      thread.unref();
      onReply(reply);
    });
    thread.unref();
    return {
      send(order) {
        thread.postMessage(order);
        thread.ref();
      },
      end: () => void thread.terminate(),
    };
  });
}
