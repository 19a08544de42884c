<script lang="ts">
  import { untrack } from 'svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import type { Editing, Sheet } from './sheet.svelte';

  let props: { sheet: Sheet; editing: Editing; onleave: (down: number, across: number) => void } = $props();
  // The editor outlives its editing by a moment, in which it loses the focus.
  const { sheet, editing, onleave } = untrack(() => ({ ...props }));
  const toasts = useToasts();
  let text = $state(editing.text);
  let fault = $state<string | null>(null);

  const ARROWS: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  function stepOf({ key, shiftKey }: KeyboardEvent): [number, number] | undefined {
    if (key === 'Tab') return [0, shiftKey ? -1 : 1];
    if (key === 'Enter')
      return shiftKey && editing.column.holds === 'long' ? undefined : [shiftKey ? -1 : 1, 0];
    return editing.typed ? ARROWS[key] : undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = event.key === 'Escape' ? ([0, 0] as const) : stepOf(event);
    if (!step || event.isComposing) return;
    event.preventDefault();
    if (event.key === 'Escape') sheet.editing = null;
    else fault = sheet.commit(text);
    if (!sheet.editing) onleave(step[0], step[1]);
  }

  function onblur(): void {
    // Going to another window leaves the edit open.
    if (sheet.editing !== editing || !document.hasFocus()) return;
    const refused = sheet.commit(text);
    if (refused) toasts.warn(`${refused} Nothing was changed.`);
    sheet.editing = null;
  }

  function start(field: HTMLTextAreaElement): void {
    field.focus();
    field.setSelectionRange(editing.text.length, editing.text.length);
  }
</script>

<div>
  <textarea
    aria-label={editing.column.label}
    aria-invalid={fault !== null}
    dir="auto"
    spellcheck="false"
    bind:value={text}
    oninput={() => (fault = null)}
    {onkeydown}
    {onblur}
    {@attach start}></textarea>
  {#if fault}<p role="alert">{fault}</p>{/if}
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

  p {
    position: absolute;
    top: 100%;
    right: 0;
    width: 16rem;
    padding: var(--space-2);
    border: 1px solid var(--danger);
    background: var(--danger-wash);
    font-size: var(--text-sm);
    text-align: start;
    white-space: normal;
  }
</style>
