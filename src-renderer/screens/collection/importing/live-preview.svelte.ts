import { proxy, wrap, type Remote } from 'comlink';
import { untrack } from 'svelte';
import { messageOf } from '#shared/base/failure';
import type { Preview, Previewer } from '#shared/collection/sheets/preview';
import type { Wishes } from '#shared/collection/sheets/wishes';
import type { Sheet } from '#shared/files/sheets/sheet';
import type { Change } from '#shared/records/changes';
import { isGamePart, type Records } from '#shared/records/records';
import { kindsIn } from '#shared/records/references';
import type { Open } from './previewer.worker';
import PreviewerWorker from './previewer.worker?worker';

export interface LivePreview {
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
export function livePreview(
  source: () => { sheets: Sheet[]; name: string },
  library: Records,
  wishes: () => Wishes,
): LivePreview {
  let preview = $state.raw<Preview | null>(null);
  let busy = $state(true);
  let confirming = $state(false);
  let fraction = $state<number>();
  let problem = $state('');
  let previewer = $state.raw<Promise<Remote<Previewer>>>();

  // An edit in another window starts it afresh, or the import would overwrite that edit with what it had before.
  $effect(() => {
    const { sheets, name } = untrack(source);
    const records = kindsIn(library).flatMap((kind) => [...library.all(kind), ...library.binned(kind)]);
    const worker = new PreviewerWorker();
    worker.addEventListener('error', () => ([problem, busy] = ['Reading it failed. Try again.', false]));
    const kept = records.filter((record) => !isGamePart(record));
    previewer = wrap<Open>(worker)(sheets, name, kept) as Promise<Remote<Previewer>>;
    return () => worker.terminate();
  });

  /** The wishes go one at a time, and those that were overtaken while they waited are never sent. */
  let queue: { of: typeof previewer; last: Promise<unknown> } | undefined;
  $effect(() => {
    const [asked, wished] = [previewer, wishes()];
    if (!asked) return;
    let wanted = true;
    async function ask(remote: Remote<Previewer>): Promise<void> {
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
        if (confirming && asked === queue) use(change);
      } catch (error) {
        if (asked === queue) [problem, confirming] = [messageOf(error), false];
      }
    },
  };
}
