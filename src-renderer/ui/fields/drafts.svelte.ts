import { createContext, onMount } from 'svelte';
import { on } from 'svelte/events';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Draft } from './draft.svelte';

/** The drafts of a window that hold typing, each with its field. */
export interface Drafts {
  /** Whether anything typed is not committed, and whether any of that is refused. */
  readonly state: 'none' | 'typing' | 'refused';
  /** Notes a draft that has been typed in. */
  add(draft: Draft, field: HTMLElement): void;
  remove(draft: Draft): void;
  /** Notes a form, which says whether it holds what only its own button can keep. Gives the function that forgets it. */
  addForm(begun: () => boolean): () => void;
  /** Commits the drafts within an element. If one is refused, it takes the focus, and nothing may go ahead. */
  settle(within?: Element | null): boolean;
  /** Commits all that can be, as the window is left. False if anything typed would be lost. */
  leave(): boolean;
}

/** A field in a part that has been folded away can neither be seen nor take the focus. */
function reveal(field: HTMLElement): void {
  const folded = (): HTMLDetailsElement | null => field.closest('details:not([open])');
  for (let part = folded(); part; part = folded()) part.open = true;
  field.focus();
}

export function createDrafts(): Drafts {
  const fields = new SvelteMap<Draft, HTMLElement>();
  const forms = new SvelteSet<() => boolean>();
  const anyBegun = (): boolean => [...forms].some((begun) => begun());
  const holding = (): [Draft, HTMLElement][] => [...fields].filter(([draft]) => draft.held !== null);
  return {
    get state() {
      const held = holding();
      if (held.length === 0 && !anyBegun()) return 'none';
      return held.some(([draft]) => draft.fault) ? 'refused' : 'typing';
    },
    add: (draft, field) => void fields.set(draft, field),
    remove: (draft) => void fields.delete(draft),
    addForm(begun) {
      forms.add(begun);
      return () => void forms.delete(begun);
    },
    settle(within) {
      const [refused] = holding().filter(
        ([draft, field]) => !draft.waitsToBeAsked && (!within || within.contains(field)) && !draft.commit(),
      );
      if (refused) reveal(refused[1]);
      return !refused;
    },
    leave: () => holding().filter(([draft]) => !draft.commit()).length === 0 && !anyBegun(),
  };
}

/**
 * Stops every form, every primary button and any other marked `data-goes-ahead` from going ahead over a refused value.
 * It is done here, for the whole window, so that no form can forget to. Gives the function that ends it.
 */
export function guardDrafts(drafts: Drafts): () => void {
  function guard(event: Event, actor: Element | null): void {
    if (!actor || drafts.settle(actor.closest('dialog, form'))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const capture = { capture: true };
  const stops = [
    on(window, 'submit', (event) => guard(event, event.target as Element), capture),
    on(
      window,
      'click',
      (event) => guard(event, (event.target as Element).closest('.primary, [data-goes-ahead]')),
      capture,
    ),
    // Back leaves a screen without the focus leaving its field.
    on(window, 'popstate', () => drafts.leave()),
  ];
  return () => stops.forEach((stop) => stop());
}

export const [useDrafts, provideDrafts] = createContext<Drafts>();

/**
 * For a form that waits for its own button. While it is begun, the window does not say Saved, and asks before it is
 * left: half a form cannot be committed, as a field can.
 */
export function useUnfinished(begun: () => boolean): void {
  const drafts = useDrafts();
  onMount(() => drafts.addForm(begun));
}
