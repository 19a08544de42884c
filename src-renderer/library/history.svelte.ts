import { afterOtherBouts } from '#shared/events/undo';
import { conflictMessage, type Change } from '#shared/records/changes';
import type { RecordSet } from '#shared/records/record-set';
import { combine, editedElsewhere, followsOn, inverse, removesGame, type Edit } from './edit';

type Way = 'undo' | 'redo';

/** What one undo takes back. */
interface Entry {
  label: string;
  merge?: string;
  place?: string;
  edits: Edit[];
}

export interface History {
  label(way: Way): string | null;
  place(way: Way): string | undefined;
  record(edit: Edit, merge?: string, place?: string): void;
  /** Drops edits that were taken back. With `keepUndone`, an undo or redo among them can be asked for again. */
  forget(edits: readonly Edit[], keepUndone: boolean): void;
  travel(way: Way): Promise<boolean>;
}

const DEPTH = 200;

/** An undo is an edit like any other, and its redo is the undo of that edit. */
export function createHistory(
  records: RecordSet,
  make: (change: Change) => Edit | null,
  refuse: (message: string) => void,
): History {
  const stacks: Record<Way, Entry[]> = { undo: [], redo: [] };
  const labels = $state<Record<Way, string | null>>({ undo: null, redo: null });
  /** For each edit that is an undo or a redo, the entry that it took back. */
  const undone = new WeakMap<Edit, { way: Way; entry: Entry }>();
  /** The entry that the next edit may join. */
  let open: Entry | undefined;

  function show(): void {
    labels.undo = stacks.undo.at(-1)?.label ?? null;
    labels.redo = stacks.redo.at(-1)?.label ?? null;
  }

  async function travel(way: Way): Promise<boolean> {
    const entry = stacks[way].at(-1);
    if (!entry) return false;
    // A removed game's parts are all known only once the removal has been sent.
    if (entry.edits.some(({ differences }) => differences.some(removesGame))) {
      await Promise.all(entry.edits.map(({ saved }) => saved));
      if (stacks[way].at(-1) !== entry) return travel(way);
    }
    const [first, ...later] = entry.edits.map((edit) => edit.differences);
    const differences = afterOtherBouts(
      later.length > 0 ? combine(first!.concat(...later)) : first!,
      records,
    );
    const theirs = editedElsewhere(records, differences);
    if (theirs) refuse(`Cannot ${way} "${entry.label}". ${conflictMessage(theirs, records)}`);
    const edit = theirs ? null : make(inverse(entry.label, differences));
    // One that can never be undone is dropped, so that those before it can be reached.
    if (theirs || edit) stacks[way].pop();
    if (edit) stacks[way === 'undo' ? 'redo' : 'undo'].push({ ...entry, edits: [edit] });
    open = undefined;
    show();
    if (edit) undone.set(edit, { way, entry });
    return edit?.saved ?? false;
  }

  return {
    label: (way) => labels[way],
    place: (way) => stacks[way].at(-1)?.place,
    record(edit, merge, place) {
      if (!open || merge === undefined || open.merge !== merge || !followsOn(open.edits, edit)) {
        open = { label: '', merge, place, edits: [] };
        stacks.undo = [...stacks.undo.slice(1 - DEPTH), open];
      }
      open.label = edit.change.label;
      open.edits.push(edit);
      stacks.redo = [];
      show();
    },
    forget(edits, keepUndone) {
      for (const way of ['undo', 'redo'] as const) {
        for (const entry of stacks[way]) entry.edits = entry.edits.filter((edit) => !edits.includes(edit));
        stacks[way] = stacks[way].filter((entry) => entry.edits.length > 0);
      }
      for (const edit of keepUndone ? edits.toReversed() : []) {
        const source = undone.get(edit);
        if (source?.entry.edits.every((made) => !edits.includes(made))) stacks[source.way].push(source.entry);
      }
      open = undefined;
      show();
    },
    travel,
  };
}
