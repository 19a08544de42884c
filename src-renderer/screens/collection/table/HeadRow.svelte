<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { useCollection } from '../collection.svelte';
  import { isNumeric } from './layout';

  let { height = $bindable() }: { height: number } = $props();
  const collection = useCollection();
  const { view, ticked, found } = $derived(collection);
  const all = $derived(ticked.length === found.length);
  const Arrow = $derived(view.descending ? ArrowDown : ArrowUp);

  /** Up, then down, then back to the order in which they were added. */
  function sortBy(id: string): void {
    const again = view.sort === id;
    collection.look({ sort: again && view.descending ? null : id, descending: again && !view.descending });
  }
</script>

<div role="row" class="head" aria-rowindex="1" bind:offsetHeight={height}>
  <div role="columnheader" class="tick">
    <span class="visually-hidden">Ticked</span>
    <input
      type="checkbox"
      tabindex="-1"
      aria-label="Tick all"
      checked={all}
      indeterminate={!all && ticked.length > 0}
      onchange={() => collection.tick(found, !all)}
    />
  </div>
  {#each collection.shownColumns as column (column.id)}
    {const sorted = $derived(view.sort === column.id)}
    <div
      role="columnheader"
      class={{ name: column.id === 'name', numeric: isNumeric(column) && column.id !== 'painted' }}
      aria-sort={sorted ? (view.descending ? 'descending' : 'ascending') : undefined}
    >
      <button
        type="button"
        tabindex="-1"
        title="Sort by {column.label}"
        data-repeats
        onclick={() => sortBy(column.id)}
      >
        <span class="truncate">{column.label}</span>
        {#if sorted}<Arrow aria-hidden="true" />{/if}
      </button>
    </div>
  {/each}
</div>

<style>
  button {
    flex: 1;
    justify-content: inherit;
    gap: var(--space-1);
    min-width: 0;
    min-height: 0;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
  }

  button:hover,
  [aria-sort] {
    color: var(--ink);
  }
</style>
