<script lang="ts">
  import { merged, mergeEntries } from '#shared/armies/entries/merge';
  import { nameOf } from '#shared/base/names';
  import { namesOf } from '#shared/collection/edits';
  import { OWNERSHIP_LABELS, type Entry } from '#shared/collection/entry';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import Notice from '../../../ui/Notice.svelte';
  import { useCollection } from '../collection.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  let { entries, onclose }: { entries: Entry[]; onclose: () => void } = $props();
  const [library, collection] = [useLibrary(), useCollection()];
  let keptId = $state('');
  const kept = $derived(entries.find(({ id }) => id === keptId) ?? entries[0]!);
  const ordered = $derived([kept, ...entries.filter((entry) => entry !== kept)]);
  const result = $derived(merged(ordered, library));

  function ondone({ put }: Change): void {
    collection.tick(collection.ticked, false);
    collection.open(put[0]!.id);
  }
</script>

<ChangeDialog
  title="Merge {namesOf(entries)}"
  verb="Merge"
  change={() => mergeEntries(ordered, library)}
  {ondone}
  {onclose}
>
  <label class="row">
    Merge into
    <select bind:value={() => kept.id, (id) => (keptId = id)}>
      {#each entries as entry (entry.id)}<option value={entry.id}>{nameOf(entry)}</option>{/each}
    </select>
  </label>
  <p class="hint">It takes their figures, prices, photos, history and places in armies.</p>
  {#if entries.some(({ ownership }) => ownership !== kept.ownership)}
    <Notice tone="problem">
      All the figures will count as “{OWNERSHIP_LABELS[kept.ownership]}”, though some are not now.
    </Notice>
  {/if}
  <dl class="panel">
    {#each collection.columns.filter((column) => column.text(result) && !column.id.startsWith('stage:')) as column (column.id)}
      <dt class="hint">{column.label}</dt>
      <dd dir="auto">{column.text(result)}</dd>
    {/each}
  </dl>
</ChangeDialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    column-gap: var(--space-4);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
