<script lang="ts">
  import { untrack } from 'svelte';
  import { splitEntry } from '#shared/armies/entries/split';
  import { freeName, nameOf } from '#shared/base/names';
  import type { Entry } from '#shared/collection/entry';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import { useCollection } from '../collection.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  let { entries, onclose }: { entries: Entry[]; onclose: () => void } = $props();
  const [library, collection] = [useLibrary(), useCollection()];
  const entry = $derived(entries[0]!);
  const taken = $state<Record<string, number>>({});
  let name = $state(untrack(() => freeName(entry.name, library.all('entry'))));
  const uid = $props.id();
  let madeId: string;

  function change(): Change {
    const made = splitEntry(entry, { ...taken }, name, library);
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
    <div class="row count">
      <NumberField
        id="{uid}-{id}"
        min={0}
        max={entry.counts[id]}
        placeholder="0"
        empty={0}
        value={taken[id] ?? null}
        onchange={(figures) => (taken[id] = figures)}
      />
      <label for="{uid}-{id}">of {entry.counts[id]} at {name}</label>
    </div>
  {/each}
  <label class="name"><span class="hint">Its name</span><input dir="auto" bind:value={name} /></label>
  <p class="hint">
    Both keep the details, photos and profiles. The price is shared by the number of figures.
  </p>
</ChangeDialog>

<style>
  .count :global(.refusal) {
    order: 1;
  }

  .name {
    display: grid;
  }
</style>
