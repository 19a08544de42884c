import type { Undoable } from '../../../library/undo.svelte';

/** Something being prepared, outside the library, with a history of its own. */
export interface Draft<Value> extends Undoable {
  readonly value: Value;
  /** Changes in a row with the same `merge` are undone as one. */
  change(label: string, value: Value, merge?: string): void;
}

export function draftOf<Value>(initial: Value): Draft<Value> {
  let versions = $state.raw<{ label: string; value: Value; merge?: string }[]>([
    { label: '', value: initial },
  ]);
  let at = $state(0);

  return {
    get value() {
      return versions[at]!.value;
    },
    change(label, value, merge) {
      const merges = merge !== undefined && at === versions.length - 1 && versions[at]!.merge === merge;
      versions = [...versions.slice(0, merges ? at : at + 1), { label, value, merge }];
      at = versions.length - 1;
    },
    get undoLabel() {
      return at > 0 ? versions[at]!.label : null;
    },
    get redoLabel() {
      return versions[at + 1]?.label ?? null;
    },
    undo: () => (at = Math.max(at - 1, 0)),
    redo: () => (at = Math.min(at + 1, versions.length - 1)),
  };
}
