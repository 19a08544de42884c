import { createContext, onDestroy } from 'svelte';
import { matchesChord } from './chords';
import type { Drafts } from './fields/drafts.svelte';

export interface Binding {
  /** A chord or several, as in `ui/chords.ts`: `r`, `Space`, `mod+shift+z`. */
  keys: string | string[];
  /** What it does, for the list that `?` shows. */
  does: string;
  /** Return false to leave the key to the browser. Without it the key is only listed, as a dialog's own are. */
  run?(event: KeyboardEvent): unknown;
  /** Works even where the focused field or button has a use of its own for the key. */
  overrides?: boolean;
  /** Works whatever is being typed. Any other key commits the typing first, and leads back to a value that is refused. */
  anytime?: boolean;
  /** Runs again and again while its key is held. Otherwise only an arrow does. */
  repeats?: boolean;
}

export interface KeyGroup {
  title: string;
  /** Asked at each key press, so it can follow the screen's state. */
  bindings(): Binding[];
}

/** The groups of the mounted components. The last mounted is first, and wins a key that two have. */
export const [useKeyGroups, provideKeyGroups] = createContext<KeyGroup[]>();

/** Declares a component's keys for as long as it is mounted. Groups of one title are listed together. */
export function useKeys(title: string, bindings: () => Binding[]): void {
  const groups = useKeyGroups();
  const group = { title, bindings };
  groups.unshift(group);
  onDestroy(() => groups.splice(groups.indexOf(group), 1));
}

/** Whether the focused control needs this key for itself. */
function isTaken({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || ctrlKey || metaKey || key === 'Escape') return false;
  if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) return target.matches('select');
  if (target.matches('[type=radio], [type=range]') && key.startsWith('Arrow')) return true;
  if (target.matches('a[href]')) return key === 'Enter';
  if (target.matches('button, summary, [type=checkbox], [type=radio]')) return key === 'Enter' || key === ' ';
  // The focus rests in the box for dice all through a game, so there a letter is a shortcut until typing begins.
  if (target.matches('[data-resting]:placeholder-shown')) return !/^[a-z?]$/i.test(key);
  return target.matches('input, textarea, select');
}

/** Runs the binding of a key press. While a dialog or a menu is open, the keys are its own. */
export function pressKey(groups: readonly KeyGroup[], event: KeyboardEvent, drafts: Drafts): void {
  if (event.defaultPrevented || event.isComposing || document.querySelector(':modal, :popover-open')) return;
  const binding = groups
    .flatMap((group) => group.bindings())
    .find(
      ({ keys, overrides, run }) =>
        run && [keys].flat().some((chord) => matchesChord(chord, event)) && (overrides || !isTaken(event)),
    );
  if (!binding) return;
  if (event.repeat && !binding.repeats && !event.key.startsWith('Arrow')) return event.preventDefault();
  const stopped = !binding.anytime && event.key !== 'Escape' && !drafts.settle();
  if (stopped || binding.run!(event) !== false) event.preventDefault();
}
