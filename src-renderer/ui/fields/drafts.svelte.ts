import { createContext } from 'svelte';
import { on } from 'svelte/events';
import { SvelteMap } from 'svelte/reactivity';
import type { Draft } from './draft.svelte';

/** The drafts of a window that hold typing, each with its field. */
export interface Drafts {
  /** Whether anything typed is not committed, and whether any of that is refused. */
  readonly state: 'none' | 'typing' | 'refused';
  /** Notes a draft that has been typed in. */
  add(draft: Draft, field: HTMLElement): void;
  remove(draft: Draft): void;
  /** Commits the drafts within an element. If one is refused, it takes the focus, and nothing may go ahead. */
  settle(within?: Element | null): boolean;
  /** Commits all that can be, as the window is left. False if anything typed would be lost. */
  leave(): boolean;
}

export function createDrafts(): Drafts {
  const fields = new SvelteMap<Draft, HTMLElement>();
  const holding = (): [Draft, HTMLElement][] => [...fields].filter(([draft]) => draft.held !== null);
  return {
    get state() {
      const held = holding();
      if (held.length === 0) return 'none';
      return held.some(([draft]) => draft.fault) ? 'refused' : 'typing';
    },
    add: (draft, field) => void fields.set(draft, field),
    remove: (draft) => void fields.delete(draft),
    settle(within) {
      const [refused] = holding().filter(
        ([draft, field]) => !draft.waitsToBeAsked && (!within || within.contains(field)) && !draft.commit(),
      );
      refused?.[1].focus();
      return !refused;
    },
    leave: () => holding().filter(([draft]) => !draft.commit()).length === 0,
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
