import { createContext, onDestroy, onMount } from 'svelte';
import type { Library } from '../library/library';
import type { Toasts } from '../ui/toasts.svelte';

export type Direction = 'undo' | 'redo';

/** A history. Each label completes "Undo …" or "Redo …", and is null when there is nothing to do. */
export interface Undoable {
  readonly undoLabel: string | null;
  readonly redoLabel: string | null;
  undo(): unknown;
  redo(): unknown;
}

/** The history that Ctrl/Cmd+Z works on: that of the screen which has claimed it, or else the library's. */
export interface Undo {
  claimant: Undoable | null;
  label(direction: Direction): string | null;
  step(direction: Direction): Promise<void>;
}

export function createUndo(library: Library, toasts: Toasts): Undo {
  let claimant = $state.raw<Undoable | null>(null);
  const label = (direction: Direction): string | null => (claimant ?? library)[`${direction}Label`];

  async function step(direction: Direction): Promise<void> {
    const what = label(direction);
    if (what === null) return toasts.say(`There is nothing to ${direction}.`);
    if (claimant) return void claimant[direction]();
    if (!(await library[direction]())) return;
    if (direction === 'undo') toasts.say(`Undone: ${what}`, { label: 'Redo', run: () => step('redo') });
    else toasts.say(`Redone: ${what}`);
  }

  return {
    get claimant() {
      return claimant;
    },
    set claimant(history) {
      claimant = history;
    },
    label,
    step,
  };
}

export const [useUndo, provideUndo] = createContext<Undo>();

/** Gives undo and redo to a component's own history, as an open game has, for as long as it is mounted. */
export function claimUndo(history: Undoable): void {
  const undo = useUndo();
  onMount(() => {
    undo.claimant = history;
  });
  onDestroy(() => {
    if (undo.claimant === history) undo.claimant = null;
  });
}
