<script lang="ts">
  import type { Entry } from '#shared/collection/entry';
  import { splitEntry } from '#shared/collection/split';
  import type { Change } from '#shared/library/changes';
  import { freeName, nameOf } from '#shared/library/names';
  import { useLibrary } from '../../library/library';
  import { useCollection } from '../collection.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  let { entries, onclose }: { entries: Entry[]; onclose: () => void } = $props();
  const [library, collection] = [useLibrary(), useCollection()];
  const entry = $derived(entries[0]!);
  const taken = $state<Record<string, number | null>>({});
  // Through `offered`, a typed name outlasts a save that leaves the offer as it was.
  const offered = $derived(freeName(entry.name, library.all('entry')));
  let name = $derived(offered);
  let madeId: string;

  function change(): Change {
    const counts = Object.fromEntries(Object.entries(taken).map(([id, figures]) => [id, figures ?? 0]));
    const made = splitEntry(entry, counts, name, library);
    madeId = made.id;
    return made.change;
  }

  function ondone(): void {
    collection.tick(collection.ticked, false);
    collection.open(madeId);
  }
</script>

<ChangeDialog title="Split {nameOf(entry)}" verb="Split" {change} {ondone} {onclose}>
  <p>How many figures go to the new entry?</p>
  {#each collection.stages.filter(({ id }) => entry.counts[id]) as { id, name } (id)}
    <label class="row">
      <input type="number" min="0" max={entry.counts[id]} placeholder="0" bind:value={taken[id]} />
      of {entry.counts[id]} at {name}
    </label>
  {/each}
  <label class="name"><span class="hint">Its name</span><input dir="auto" bind:value={name} /></label>
  <p class="hint">
    Both keep the details, photos and profiles. The price is shared by the number of figures.
  </p>
</ChangeDialog>

<style>
  [type='number'] {
    width: 5rem;
  }

  .name {
    display: grid;
  }
</style>
