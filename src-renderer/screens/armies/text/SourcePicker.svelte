<!-- @component Which faction of the library's game data a list is matched with. -->
<script lang="ts">
  import { editionsByGame, factionsOf } from '#shared/catalogues/library/records';
  import { useLibrary } from '../../../library/library';
  import type { Matching } from './matching.svelte';

  let { matching, none }: { matching: Matching; none: string } = $props();
  const library = useLibrary();
  const editions = $derived(editionsByGame(library).map(([newest]) => newest!));
  const { source } = $derived(matching);

  function pick(value: string): void {
    const [id, catalogueId] = JSON.parse(value) as [string?, string?];
    const edition = editions.find((each) => each.id === id);
    matching.source = edition && catalogueId ? { edition, catalogueId } : null;
  }
</script>

{#if editions.length > 0}
  <label class="row">
    <strong>Game data</strong>
    <select
      value={JSON.stringify(source ? [source.edition.id, source.catalogueId] : [])}
      onchange={(event) => pick(event.currentTarget.value)}
    >
      <option value="[]">{none}</option>
      {#each editions as edition (edition.id)}
        <optgroup label={edition.name}>
          {#each factionsOf(edition) as { id, name } (id)}
            <option value={JSON.stringify([edition.id, id])}>{name}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
    {#if source}<span class="hint" dir="auto">{source.edition.name}</span>{/if}
  </label>
{:else}
  <p class="hint">
    With its game's data, which you add under Rules, a list gets stats and rules and can be edited.
  </p>
{/if}

<style>
  select {
    max-width: 22rem;
  }
</style>
