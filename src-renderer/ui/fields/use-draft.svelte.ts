import { getContext, setContext, untrack } from 'svelte';
import { createAttachmentKey } from 'svelte/attachments';
import { on } from 'svelte/events';
import { useToasts } from '../toasts.svelte';
import { Draft, type DraftOf } from './draft.svelte';
import { useDrafts } from './drafts.svelte';

type TextField = HTMLInputElement | HTMLTextAreaElement;

export interface FieldDraft<Value = unknown> extends Draft<Value> {
  /** To spread on the `input` or `textarea`, in place of its value and its handlers. */
  readonly field: { 'aria-invalid': boolean };
}

const OWNER = Symbol('owner');
const useOwner = (): (() => string) => getContext(OWNER) ?? (() => '');

/** Says which record the fields within a component are of, if that can change while it is mounted. */
export function draftsBelongTo(id: () => string): void {
  const outer = useOwner();
  setContext(OWNER, () => `${outer()}/${id()}`);
}

/** A draft for one field of a component. Show its fault with `Refusal`. */
export function useDraft<Value>(of: DraftOf<Value>): FieldDraft<Value> {
  const [drafts, toasts, ownerOf] = [useDrafts(), useToasts(), useOwner()];
  const draft = new Draft(of);
  const owner = $derived(ownerOf());
  let dialog: HTMLDialogElement | null = null;

  $effect(() => {
    void owner;
    return () => {
      // A teardown reads state as it was before the change that caused it, when the draft may still have been held.
      queueMicrotask(() => {
        const { held, refusal } = draft;
        // To close a dialog is to cancel it.
        const cancelled = dialog && !dialog.isConnected;
        if (held && !cancelled) toasts.warn(`“${held}” was not kept. ${refusal ?? 'Its field has gone.'}`);
        draft.drop();
        drafts.remove(draft);
      });
    };
  });

  function press(event: KeyboardEvent, field: TextField): void {
    if (event.isComposing || draft.waitsToBeAsked) return;
    if (event.key === 'Enter' && field instanceof HTMLInputElement) {
      if (!draft.commit({ insist: true })) event.preventDefault();
    } else if (event.key === 'Escape') {
      const refused = !draft.commit();
      draft.drop();
      if (dialog) return;
      // The first Escape takes back what was refused. Otherwise it gives the letters back to the screen's shortcuts.
      if (refused) event.preventDefault();
      else field.blur();
    }
  }

  function leave(field: TextField): void {
    // A field also loses the focus by being removed, and by a visit to another window.
    if (field.isConnected && document.hasFocus() && !draft.waitsToBeAsked) draft.commit();
  }

  function attach(field: TextField): () => void {
    dialog = field.closest('dialog');
    // At once, so that whatever gives the field the focus finds a text to select.
    field.value = untrack(() => draft.text);
    $effect(() => {
      if (field.value !== draft.text) field.value = draft.text;
    });
    const stops = [
      on(field, 'input', () => (draft.type(field.value), drafts.add(draft, field))),
      on(field as HTMLElement, 'keydown', (event) => press(event, field)),
      on(field, 'blur', () => queueMicrotask(() => leave(field))),
    ];
    return () => stops.forEach((stop) => stop());
  }

  const field = {
    get 'aria-invalid'() {
      return draft.fault !== null;
    },
    [createAttachmentKey()]: attach,
  };
  return Object.assign(draft, { field });
}

/** The draft of a text that is taken as it is, and saved as it is typed unless `when` says otherwise. */
export function useTextDraft(
  stored: () => string,
  commit: (text: string) => void,
  when: DraftOf<string>['when'] = 'typed',
): FieldDraft<string> {
  return useDraft({ stored, read: (text) => text, commit, when });
}
