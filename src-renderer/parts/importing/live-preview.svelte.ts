import { proxy, wrap } from 'comlink';
import { untrack } from 'svelte';
import { messageOf } from '#shared/base/failure';
import type { Change } from '#shared/records/changes';
import { isGamePart, type Records } from '#shared/records/records';
import { kindsIn } from '#shared/records/references';
import { breathe, pack, unpack } from '../../library/pieces';
import type { Served } from './serve-previewer';

export interface LivePreview<Preview> {
  /** The last that was made, which stays in view while the next is worked out. */
  readonly preview: Preview | null;
  readonly busy: boolean;
  readonly fraction: number | undefined;
  readonly problem: string;
  /** The change is being made. */
  readonly confirming: boolean;
  /** Hands over the change, unless the wishes or the library change first, or the component goes. */
  confirm(use: (change: Change) => void): Promise<void>;
}

/** Keeps a preview in step with the wishes and the library, in a worker that ends with the calling component. */
export function livePreview<Wishes, Preview>(
  PreviewerWorker: new () => Worker,
  source: () => object,
  library: Records,
  wishes: () => Wishes,
): LivePreview<Preview> {
  let preview = $state.raw<Preview | null>(null);
  let busy = $state(true);
  let confirming = $state(false);
  let fraction = $state<number>();
  let problem = $state('');
  let previewer = $state.raw<Promise<Served<Wishes, Preview>>>();
  let handedOver = false;

  // An edit in another window starts it afresh, or the import would overwrite that edit with what it had before.
  $effect(() => {
    if (handedOver) return;
    const given = untrack(source);
    const records = kindsIn(library).flatMap((kind) => [...library.all(kind), ...library.binned(kind)]);
    const worker = new PreviewerWorker();
    worker.addEventListener('error', () => ([problem, busy] = ['Reading it failed. Try again.', false]));
    const kept = records.filter((record) => !isGamePart(record));
    previewer = pack(kept).then((packed) =>
      wrap<(...given: unknown[]) => unknown>(worker)(given, packed),
    ) as Promise<Served<Wishes, Preview>>;
    return () => worker.terminate();
  });

  /** The wishes go one at a time, and those that were overtaken while they waited are never sent. */
  let queue: { of: typeof previewer; last: Promise<unknown> } | undefined;
  $effect(() => {
    const [asked, wished] = [previewer, wishes()];
    if (!asked) return;
    let wanted = true;
    async function ask(remote: Served<Wishes, Preview>): Promise<void> {
      if (!wanted) return;
      try {
        const onProgress = proxy((done: number) => void (fraction = done));
        const made = await remote.preview(wished, onProgress);
        if (wanted) [preview, problem] = [made, ''];
      } catch (error) {
        if (wanted) problem = messageOf(error);
      }
      if (wanted) busy = false;
    }
    [busy, fraction] = [true, undefined];
    const before = queue?.of === asked ? queue.last : null;
    queue = { of: asked, last: Promise.all([asked, before]).then(([remote]) => ask(remote)) };
    return () => ([wanted, confirming] = [false, false]);
  });

  return {
    get preview() {
      return preview;
    },
    get busy() {
      return busy;
    },
    get fraction() {
      return fraction;
    },
    get problem() {
      return problem;
    },
    get confirming() {
      return confirming;
    },
    async confirm(use) {
      if (!queue?.of || confirming) return;
      const asked = queue;
      confirming = true;
      try {
        const change = await (await queue.of).change(wishes());
        const put = await unpack(change.put);
        await breathe();
        handedOver = confirming && asked === queue;
        if (handedOver) use({ ...change, put });
      } catch (error) {
        if (asked === queue) [problem, confirming] = [messageOf(error), false];
      }
    },
  };
}
