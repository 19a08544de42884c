<!-- @component One column of one entry. Text is saved as it is typed; numbers and dates, when they are finished. -->
<script lang="ts">
  import { setCells } from '#shared/collection/cells';
  import type { Column } from '#shared/collection/columns';
  import { OWNERSHIP_LABELS, type Entry } from '#shared/collection/entry';
  import { useLibrary } from '../../library/library';
  import ColumnInput from '../ColumnInput.svelte';
  import { faultOf } from '../fault';

  interface Props {
    entry: Entry;
    column: Column;
    /** Its label is for screen readers alone. */
    bare?: boolean;
  }

  let { entry, column, bare = false }: Props = $props();
  const id = $props.id();
  const library = useLibrary();
  let fault = $state<string | null>(null);
  const stored = $derived(column.text(entry));
  /** What was typed, which is shown for as long as the stored text is what it was then. */
  let draft = $state.raw<{ text: string; stored: string } | null>(null);
  const shown = $derived(draft?.stored === stored ? draft.text : stored);

  const save = (text: string): string | null =>
    faultOf(() => {
      const change = setCells([entry], [[column, text]]);
      if (change.put.length > 0) void library.apply(change, { merge: `${column.id} ${entry.id}` });
    });

  function type(text: string): void {
    if (column.holds === 'text' || column.holds === 'long') save(text);
    [draft, fault] = [{ text, stored }, null];
  }

  function finish(): void {
    fault = save(shown);
    if (!fault) draft = null;
  }
</script>

<div class={['field', column.holds]}>
  <label for={id} class={bare ? 'visually-hidden' : 'hint truncate'}>{column.label}</label>
  {#if column.id === 'ownership'}
    <select {id} bind:value={() => stored, save}>
      {#each Object.values(OWNERSHIP_LABELS) as label (label)}<option>{label}</option>{/each}
    </select>
  {:else if column.holds === 'long'}
    <textarea {id} dir="auto" bind:value={() => shown, type} onchange={finish}></textarea>
  {:else}
    <ColumnInput
      {id}
      {column}
      aria-invalid={fault !== null}
      bind:value={() => shown, type}
      onchange={finish}
    />
  {/if}
  {#if fault}<p role="alert">{fault}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  .long {
    grid-column: 1 / -1;
  }

  textarea {
    min-height: 3.5rem;
    field-sizing: content;
  }

  p {
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
