<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Entry } from '#shared/collection/entry';
  import { useLibrary } from '../../../library/library';
  import Refusal from '../../../ui/fields/Refusal.svelte';
  import { useTextDraft } from '../../../ui/fields/use-draft.svelte';
  import type { Editing, Sheet } from './sheet.svelte';

  let props: {
    sheet: Sheet;
    editing: Editing;
    entry: Entry;
    onleave: (down: number, across: number) => void;
  } = $props();
  // The editor outlives its editing by a moment, in which it loses the focus.
  const { sheet, editing, entry: opened, onleave } = untrack(() => ({ ...props }));
  const { column } = editing;
  const library = useLibrary();
  const entry = (): Entry => library.get('entry', opened.id) ?? opened;
  const draft = useTextDraft(
    () => column.text(entry()),
    (text) => sheet.write(entry(), column, text),
    'finished',
  );

  const ARROWS: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  function stepOf({ key, shiftKey }: KeyboardEvent): [number, number] | undefined {
    if (key === 'Tab') return [0, shiftKey ? -1 : 1];
    if (key === 'Enter') return shiftKey && column.holds === 'long' ? undefined : [shiftKey ? -1 : 1, 0];
    return editing.typed ? ARROWS[key] : undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = event.key === 'Escape' ? ([0, 0] as const) : stepOf(event);
    if (!step || event.isComposing) return;
    event.preventDefault();
    if (event.key === 'Escape') draft.drop();
    if (!draft.commit({ insist: event.key === 'Enter' })) return;
    sheet.stopEditing();
    onleave(step[0], step[1]);
  }

  /** A refused text goes with its editor, and the draft says so. Going to another window leaves the edit open. */
  function onblur(): void {
    if (sheet.editing !== editing || !document.hasFocus() || sheet.rowOf(editing.row) < 0) return;
    draft.commit();
    sheet.stopEditing();
  }

  function start(field: HTMLTextAreaElement): void {
    field.focus();
    if (editing.typed) field.select();
  }

  onDestroy(() => queueMicrotask(() => sheet.editing === editing && (sheet.editing = null)));
</script>

<div>
  <textarea
    aria-label={column.label}
    dir="auto"
    spellcheck="false"
    {...draft.field}
    onkeydowncapture={onkeydown}
    {onblur}
    {@attach start}></textarea>
  <Refusal {draft} />
</div>

<style>
  div {
    position: absolute;
    inset: 0 0 auto;
    z-index: 2;
    display: grid;
    box-shadow: var(--shadow-lifted);
  }

  textarea {
    width: 100%;
    max-height: 12rem;
    border-radius: 0;
    outline-offset: -0.125rem;
    text-align: inherit;
    resize: none;
    field-sizing: content;
  }

  div :global(.refusal) {
    position: absolute;
    top: 100%;
    right: 0;
    width: 16rem;
    padding: var(--space-2);
    border: 1px solid var(--danger);
    background: var(--danger-wash);
    text-align: start;
    white-space: normal;
  }
</style>
