import { InputError } from './input-error';

/**
 * All that a pool's workers can do. A task is a pure function, whose arguments and result survive `structuredClone`. A
 * game adds its own here, and `app/tasks.ts` lists them all.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tasks {}

type Task = keyof Tasks;
type Arguments<T extends Task> = Parameters<Tasks[T]>;
type Output<T extends Task> = ReturnType<Tasks[T]>;

export interface Order {
  task: Task;
  args: unknown[];
}

export type Reply = { output: unknown } | { error: unknown; badInput: boolean };

/** A thread, as a pool sees it. It is sent one order at a time. */
interface Worker {
  send(order: Order): void;
  end(): void;
}

export type StartWorker = (onReply: (reply: Reply) => void, onCrash: (error: Error) => void) => Worker;

interface MapOptions<Result> {
  /** Aborting stops the work at once, even inside a call, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
  /** Hears each result as it comes, which is in no fixed order. */
  onResult?(result: Result, index: number): void;
}

export interface Pool {
  /** How many calls run at once. */
  readonly size: number;
  /** One call of a task, on the next free worker. */
  run<T extends Task>(task: T, args: Arguments<T>, signal?: AbortSignal): Promise<Output<T>>;
  /** A call for each list of arguments, with the results in the same order. One that fails stops the rest. */
  map<T extends Task>(task: T, calls: Arguments<T>[], options?: MapOptions<Output<T>>): Promise<Output<T>[]>;
  /** Ends the workers and rejects what is unfinished. Later calls start new ones. */
  close(): void;
}

interface Call extends Order {
  resolve(output: unknown): void;
  reject(reason: unknown): void;
  worker?: Worker;
}

/** Workers start when they are first needed, and stay warm until the pool is closed. */
export function poolOf(size: number, start: StartWorker): Pool {
  const waiting = new Set<Call>();
  const workers = new Map<Worker, Call | null>();

  function hire(): Worker {
    const worker = start(
      (reply) => {
        const call = workers.get(worker);
        if (!call) return;
        workers.set(worker, null);
        if ('output' in reply) call.resolve(reply.output);
        else call.reject(reply.badInput ? new InputError((reply.error as Error).message) : reply.error);
        handOut();
      },
      (error) => {
        dismiss(worker, error);
        handOut();
      },
    );
    return worker;
  }

  function dismiss(worker: Worker, reason: unknown): void {
    workers.get(worker)?.reject(reason);
    if (workers.delete(worker)) worker.end();
  }

  function handOut(): void {
    for (const call of waiting) {
      const idle = [...workers.keys()].find((worker) => !workers.get(worker));
      if (!idle && workers.size >= size) return;
      waiting.delete(call);
      try {
        call.worker = idle ?? hire();
        workers.set(call.worker, call);
        call.worker.send({ task: call.task, args: call.args });
      } catch (error) {
        if (call.worker) workers.set(call.worker, null);
        call.reject(error);
      }
    }
  }

  function withdraw(call: Call, reason: unknown): void {
    if (waiting.delete(call)) call.reject(reason);
    else if (call.worker && workers.get(call.worker) === call) dismiss(call.worker, reason);
  }

  async function map<T extends Task>(
    task: T,
    lists: Arguments<T>[],
    { signal, onProgress, onResult }: MapOptions<Output<T>> = {},
  ): Promise<Output<T>[]> {
    signal?.throwIfAborted();
    const calls: Call[] = [];
    let done = 0;
    const results = lists.map(async (args, index) => {
      const result = (await new Promise((resolve, reject) => {
        calls.push({ task, args, resolve, reject });
      })) as Output<T>;
      signal?.throwIfAborted();
      onResult?.(result, index);
      onProgress?.(++done, lists.length);
      return result;
    });
    const stop = (reason: unknown = signal?.reason): void => {
      for (const call of calls) withdraw(call, reason);
      handOut();
    };
    const onAbort = (): void => stop();

    signal?.addEventListener('abort', onAbort);
    for (const call of calls) waiting.add(call);
    handOut();
    try {
      return await Promise.all(results);
    } catch (error) {
      stop(error);
      throw error;
    } finally {
      signal?.removeEventListener('abort', onAbort);
    }
  }

  return {
    size,
    map,
    run: async (task, args, signal) => (await map(task, [args], signal && { signal }))[0]!,
    close() {
      const reason = new Error('The work was stopped.');
      for (const call of waiting) withdraw(call, reason);
      for (const worker of workers.keys()) dismiss(worker, reason);
    },
  };
}
