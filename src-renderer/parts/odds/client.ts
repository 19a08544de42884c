import { proxy, wrap } from 'comlink';
import type { Answer, Ask, Answering, Question } from '#shared/lab/questions';

interface Job {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

export interface OddsClient {
  /** Jobs run one at a time. One that is cancelled rejects with its signal's reason. */
  ask<Q extends Question>(question: Q, ask: Ask<Q>, job: Job): Promise<Answer<Q>>;
  close(): void;
}

/** A solve can only be stopped by ending its worker. A short one is left to finish, which keeps the worker warm. */
const PATIENCE_MS = 250;

export function oddsClient(): OddsClient {
  let running: { worker: Worker; service: Answering } | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  function close(): void {
    running?.worker.terminate();
    running = null;
  }

  async function run<Q extends Question>(
    question: Q,
    ask: Ask<Q>,
    { signal, onProgress }: Job,
  ): Promise<Answer<Q>> {
    signal.throwIfAborted();
    if (!running) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      running = { worker, service: wrap(worker) as unknown as Answering };
    }
    const { worker, service } = running;

    let timer: ReturnType<typeof setTimeout> | undefined;
    const givenUp = new Promise<never>((_, reject) => {
      const giveUp = (reason: unknown): void => {
        close();
        reject(reason);
      };
      signal.onabort = () => (timer = setTimeout(giveUp, PATIENCE_MS, signal.reason));
      worker.onerror = () => giveUp(new Error('The odds could not be worked out. Try again.'));
    });
    try {
      const answer = await Promise.race([service[question](ask, proxy(onProgress)), givenUp]);
      signal.throwIfAborted();
      return answer;
    } finally {
      signal.onabort = null;
      clearTimeout(timer);
    }
  }

  return {
    ask(question, ask, job) {
      const answer = queue.then(() => run(question, ask, job));
      queue = answer.catch(() => undefined);
      return answer;
    },
    close,
  };
}
