<script lang="ts">
  import { usesOf } from '#shared/armies/entries/uses';
  import { nameOf } from '#shared/base/names';
  import { namesOf } from '#shared/collection/edits';
  import type { Entry } from '#shared/collection/entry';
  import { moveToBin } from '#shared/records/bin';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import { useCollection } from '../collection.svelte';
  import Sums from '../Sums.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  let { entries, onclose }: { entries: Entry[]; onclose: () => void } = $props();
  const [library, collection] = [useLibrary(), useCollection()];
  const armies = $derived(
    new Set(usesOf(entries, library).flatMap(({ army, figures }) => (figures === null ? [] : army))),
  );
  const change = (): Change => ({ ...moveToBin(entries, library), label: `Delete ${namesOf(entries)}` });

  function ondone(): void {
    collection.tick([], false);
    if (collection.opened?.deletedAt) collection.open(undefined);
  }
</script>

<ChangeDialog title="Delete {namesOf(entries)}?" verb="Move to the bin" danger {change} {ondone} {onclose}>
  <Sums {entries} />
  {#if armies.size > 0}
    <p>These armies use the figures, and keep them, marked as deleted:</p>
    <ul>
      {#each armies as army (army.id)}<li>{nameOf(army)}</li>{/each}
    </ul>
  {:else}
    <p>No army uses the figures.</p>
  {/if}
  <p class="hint">Entries stay in the bin, with their photos and history, until you restore them.</p>
</ChangeDialog>
