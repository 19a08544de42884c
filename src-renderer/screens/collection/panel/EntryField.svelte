<!-- @component One column of one entry. Text is saved as it is typed; numbers and dates, when they are finished. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { setCells } from '#shared/collection/cells';
  import type { Column } from '#shared/collection/columns';
  import { OWNERSHIP_LABELS, type Entry } from '#shared/collection/entry';
  import { useLibrary } from '../../../library/library';
  import Refusal from '../../../ui/fields/Refusal.svelte';
  import { useTextDraft } from '../../../ui/fields/use-draft.svelte';
  import ColumnInput from '../ColumnInput.svelte';

  interface Props {
    entry: Entry;
    column: Column;
    /** Its label is for screen readers alone. */
    bare?: boolean;
  }

  let { entry, column, bare = false }: Props = $props();
  const id = $props.id();
  const library = useLibrary();

  function save(text: string): void {
    const change = setCells([entry], [[column, text]]);
    if (change.put.length > 0) void library.apply(change, { merge: `${column.id} ${entry.id}` });
  }

  const draft = useTextDraft(
    () => column.text(entry),
    save,
    untrack(() => ['text', 'long'].includes(column.holds)) ? 'typed' : 'finished',
  );
</script>

<div class={['field', column.holds]}>
  <label for={id} class={bare ? 'visually-hidden' : 'hint truncate'}>{column.label}</label>
  {#if column.id === 'ownership'}
    <select {id} bind:value={() => column.text(entry), save}>
      {#each Object.values(OWNERSHIP_LABELS) as label (label)}<option>{label}</option>{/each}
    </select>
  {:else if column.holds === 'long'}
    <textarea {id} dir="auto" {...draft.field}></textarea>
  {:else}
    <ColumnInput {id} {column} {...draft.field} />
  {/if}
  <Refusal {draft} />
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
</style>
