import { createContext, onDestroy, onMount } from 'svelte';
import type { Change } from '#shared/records/changes';
import { go } from '../navigation/routes';
import type { Toasts } from '../ui/toasts.svelte';
import type { ApplyOptions, Library } from './library';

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
  /** Makes a change, and once it is saved says so beside a button that undoes it. */
  offer(change: Change, message: string, options?: ApplyOptions): void;
}

export function createUndo(library: Library, toasts: Toasts): Undo {
  let claimant = $state.raw<Undoable | null>(null);
  const label = (direction: Direction): string | null => (claimant ?? library)[`${direction}Label`];

  /** A message's button may be pressed after other changes, and must not then take back one that it did not name. */
  async function stepLibrary(direction: Direction, what: string): Promise<void> {
    if (library[`${direction}Label`] !== what) return toasts.say('Something else has changed since then.');
    const place = library.placeOf(direction);
    const done = library[direction]();
    if (place) go(place);
    if (!(await done)) return;
    if (direction === 'redo') toasts.say(`Redone: ${what}`);
    else toasts.say(`Undone: ${what}`, { label: 'Redo', run: () => stepLibrary('redo', what) });
  }

  async function step(direction: Direction): Promise<void> {
    const what = label(direction);
    if (what === null) toasts.say(`There is nothing to ${direction}.`);
    else await (claimant ? claimant[direction]() : stepLibrary(direction, what));
  }

  async function offer(change: Change, message: string, options?: ApplyOptions): Promise<void> {
    if (!(await library.apply(change, options))) return;
    toasts.say(message, { label: 'Undo', run: () => stepLibrary('undo', change.label) });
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
    offer,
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
