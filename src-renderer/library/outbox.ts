import type { Call } from '#shared/app/api/client';
import { Failure } from '#shared/base/failure';
import { same } from '#shared/base/json';
import { PIECE } from '#shared/base/pieces';
import { conflictMessage, type Change } from '#shared/records/changes';
import type { Difference } from '#shared/records/record-set';
import { keyShown } from '../ui/key-shown';
import { combine, editedElsewhere, removesGame, type Edit } from './edit';
import { partsUnlessDamaged } from './game-parts';
import { jsonAround } from './pieces';
import type { Replica } from './replica.svelte';
import { STAMPS } from './stamps';

/** One change for main. */
interface Waiting extends Edit {
  id: string;
  /** The edits that it stands for: several, if each put the same records again before it was sent. */
  edits: Edit[];
  /** While it is set, a change with the same key may take this one's place. */
  merge?: string;
  /** How it lies on the records at present, so that it can be lifted off. */
  shown: Difference[];
  /** The revision that main gave it. */
  accepted?: number;
  finish(saved: boolean): void;
}

interface Listener {
  /** The number of edits not yet saved has changed. */
  waiting(count: number): void;
  /** These edits have been taken back, for one cause. */
  refused(edits: Edit[], error: unknown): void;
  unreachable(): void;
}

/** The edits that are on screen and not yet on disk. They lie over main's records, and go to main in order. */
export interface Outbox {
  add(change: Change, merge?: string): Edit;
  /** Takes in a change that main has accepted, from any window. */
  hear(revision: number, change: Change, id?: string): void;
  /** Whether all that is waiting now is saved in the end. */
  allSaved(): Promise<boolean>;
  /** Stops sending, until `resume`. */
  pause(): void;
  /** Starts again from this revision, once `catchUp` has made the records main's. */
  resume(revision: number, catchUp: () => void): void;
}

export function createOutbox({ records, folder }: Replica, call: Call, listener: Listener): Outbox {
  let queue: Waiting[] = [];
  let revision = 0;
  let paused = true;
  let inFlight: Waiting | undefined;

  /** Lifts the edits off, runs `beneath`, and lays back those that still fit. It gives the others. */
  function rebase(beneath: () => void): { edit: Waiting; why: string }[] {
    for (const edit of queue.toReversed()) records.revert(edit.shown);
    beneath();
    const clashes = queue.flatMap((edit) => {
      const theirs = editedElsewhere(records, edit.differences);
      edit.shown = theirs ? [] : records.apply(edit.change);
      // One that has been sent may have been accepted before the other edit, so main has the last word on it.
      return theirs && edit !== inFlight && !edit.accepted
        ? { edit, why: conflictMessage(theirs, records) }
        : [];
    });
    queue = queue.filter((edit) => !clashes.some((clash) => clash.edit === edit));
    return clashes;
  }

  function refuse(edits: Waiting[], error: unknown): void {
    listener.refused(
      edits.flatMap((waiting) => waiting.edits),
      error,
    );
    for (const edit of edits) edit.finish(false);
  }

  function takeIn(beneath: () => void): void {
    const clashes = rebase(beneath);
    const edits = clashes.map(({ edit }) => edit);
    if (clashes[0]) refuse(edits, new Failure('conflict', clashes[0].why));
    proceed();
  }

  function takeBack(edit: Waiting, error: unknown): void {
    // What stops one edit from being written stops those behind it too.
    const all = error instanceof Failure && error.code !== 'conflict';
    const refused = all ? queue : [edit];
    const clashes = rebase(() => (queue = queue.filter((other) => !refused.includes(other))));
    refuse([...refused, ...clashes.map((clash) => clash.edit)], error);
  }

  async function send(edit: Waiting): Promise<void> {
    inFlight = edit;
    delete edit.merge;
    const base = revision;
    try {
      await keyShown();
      await noteRemovedParts(edit.edits[0]!, call);
      const { id, change } = edit;
      const input = { base, folder: folder(), id, change };
      const json = change.put.length > PIECE ? await jsonAround(input, change.put) : undefined;
      edit.accepted = (await call('library/apply', input, { json })).revision;
    } catch (error) {
      if (error instanceof Failure && error.code === 'unreachable') {
        paused = true;
        listener.unreachable();
      } else takeBack(edit, error);
    }
    inFlight = undefined;
    proceed();
  }

  function proceed(): void {
    const first = queue[0];
    // If other changes came between, they are on their way as news, and must be heard first.
    if (!paused && first?.accepted && first.accepted <= revision + 1) {
      revision = Math.max(revision, first.accepted);
      queue.shift();
      first.finish(true);
    }
    listener.waiting(queue.length);
    if (!paused && !inFlight && queue[0] && !queue[0].accepted) void send(queue[0]);
  }

  return {
    add(change, merge) {
      const shown = records.apply(change);
      const differences = combine(shown);
      let last = queue.at(-1);
      if (last && merge !== undefined && last.merge === merge && replaces(change, last.change)) {
        last.change = change;
        last.differences = combine(last.differences.concat(differences));
        last.shown = combine(last.shown.concat(shown));
      } else {
        let finish!: Waiting['finish'];
        const saved = new Promise<boolean>((resolve) => (finish = resolve));
        last = { id: STAMPS.newId(), edits: [], merge, change, differences, shown, saved, finish };
        queue.push(last);
      }
      const edit = { change, differences, saved: last.saved };
      last.edits.push(edit);
      proceed();
      return edit;
    },
    hear(newRevision, change, id) {
      if (newRevision <= revision) return;
      revision = newRevision;
      const own = queue[0]?.id === id ? queue[0] : undefined;
      if (own) own.accepted = newRevision;
      // This window's own change is on the records already, unless a clash had lifted it off.
      if (own?.shown.length) proceed();
      else takeIn(() => records.apply(change));
    },
    allSaved: async () => (await Promise.all(queue.map(({ saved }) => saved))).every(Boolean),
    pause() {
      paused = true;
    },
    resume(newRevision, catchUp) {
      [revision, paused] = [newRevision, false];
      // Sending twice does no harm, whereas waiting for a revision from a host that has gone would never end.
      if (queue[0]?.accepted && queue[0].accepted > revision) delete queue[0].accepted;
      takeIn(catchUp);
    },
  };
}

/** Whether a change leaves nothing of an earlier one. */
function replaces(change: Change, earlier: Change): boolean {
  const ids = ({ put }: Change): string[] => put.map(({ id }) => id);
  return change.remove.length + earlier.remove.length === 0 && same(ids(change), ids(earlier));
}

/** Undoing a game's removal needs all its parts, which the window may never have read. */
async function noteRemovedParts(edit: Edit, call: Call): Promise<void> {
  for (const { id: gameId } of edit.differences.filter(removesGame)) {
    const parts = await partsUnlessDamaged(call, gameId);
    edit.differences = edit.differences.concat(
      parts.map((part) => ({ id: part.id, before: part, after: undefined })),
    );
  }
}
