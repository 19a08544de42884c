import { createContext, onDestroy } from 'svelte';
import { counted } from '#shared/base/counted';
import { fieldingFor } from '#shared/campaigns/fielding';
import { enterResult, type TypedResult } from '#shared/events/edits';
import { startFighting, type Scope } from '#shared/events/fighting';
import type { Bout, EventView } from '#shared/events/model';
import { inTableOrder } from '#shared/events/tables';
import { boutNoun, outcomeInWords } from '#shared/events/words';
import type { Change } from '#shared/records/changes';
import { useLibrary } from '../../library/library';
import { useUndo } from '../../library/undo.svelte';
import { useToasts } from '../../ui/toasts.svelte';

/** An edit that waits for a yes. It is made afresh from the event as it stands, so it cannot go stale. */
export type Proposal = (view: EventView) => Change;

/** The organiser's desk: the event on screen, the bout in hand, and what is being done to them. */
export interface Desk {
  readonly view: EventView;
  /** The one that was picked, or else the next to be played, or else the last. A new ladder has none, so ask only if there are bouts. */
  readonly bout: Bout;
  select(id: string | null): void;
  /** Gives the selected bout a result. One that replaces another is proposed first. */
  enter(result: TypedResult): void;
  proposal: Proposal | null;
  fight(scope: Scope): Promise<void>;
  /** How far the fighting has got, if it takes long enough to show. */
  readonly fighting: { done: number; total: number } | null;
  /** What has been fought so far is kept. */
  stopFighting(): void;
}

export const [useDesk, provideDesk] = createContext<Desk>();

/** How long the window fights before it draws and listens again. */
const SLICE_MS = 25;

/** Call this while the component is being made. */
export function openDesk(current: () => EventView, first: string | null): Desk {
  const library = useLibrary();
  const undo = useUndo();
  const toasts = useToasts();
  let picked = $state(first);
  let proposal = $state.raw<Proposal | null>(null);
  let fighting = $state.raw<Desk['fighting']>(null);
  let stopped = false;
  let closed = false;
  onDestroy(() => (closed = true));

  const view = $derived(current());
  const bout = $derived(view.bouts.get(picked ?? '') ?? view.next ?? [...view.bouts.values()].at(-1)!);

  /** Stores a bout's result and says it. The selection goes on down the round, unless it must be fought again. */
  function settle(change: Change, id: string): void {
    const saved = library.apply(change);
    const settled = view.bouts.get(id)!;
    const listed = inTableOrder(view, view.rounds[settled.round]!.bouts);
    const open = listed.slice(listed.indexOf(settled)).find(({ status }) => status === 'ready');
    // Left to itself the selection follows the next bout, and so goes back when a result is undone.
    picked = open && open.id !== view.next?.id ? open.id : null;
    const words = `${outcomeInWords(view, settled)}.`;
    void saved.then((done) => done && toasts.say(words));
  }

  async function fight(scope: Scope): Promise<void> {
    if (fighting) return;
    const before = view;
    const job = startFighting(before, scope, library, fieldingFor(before, library));
    function fightSlice(): boolean {
      const until = performance.now() + SLICE_MS;
      while (job.fight(1)) if (performance.now() > until) return true;
      return false;
    }
    stopped = false;
    try {
      while (!stopped && fightSlice()) {
        fighting = { done: job.done, total: job.total };
        await new Promise((resume) => setTimeout(resume));
        if (closed) return;
      }
    } finally {
      fighting = null;
    }
    if (view !== before) return toasts.warn('The event changed meanwhile, so nothing was fought. Try again.');
    if (job.done === 0) return toasts.say('What is left is being played in the tracker.');
    if (scope !== 'all' && 'bout' in scope) return settle(job.change(), scope.bout);
    picked = null;
    undo.offer(
      job.change(),
      `${stopped ? 'Stopped after' : 'Fought'} ${counted(job.done, boutNoun(view.event))}.`,
    );
  }

  return {
    get view() {
      return view;
    },
    get bout() {
      return bout;
    },
    select: (id) => (picked = id),
    enter(result) {
      const { id, status } = bout;
      if (status === 'ready') settle(enterResult(view, id, result, library), id);
      else proposal = (now) => enterResult(now, id, result, library);
    },
    get proposal() {
      return proposal;
    },
    set proposal(next) {
      proposal = next;
    },
    fight,
    get fighting() {
      return fighting;
    },
    stopFighting: () => (stopped = true),
  };
}
