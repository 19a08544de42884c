<script lang="ts">
  import SearchBox from '../../../ui/SearchBox.svelte';
  import { FILTERS, type Browsing } from './browsing.svelte';

  let { browsing }: { browsing: Browsing } = $props();
  const { everything, pool, brand, range } = $derived(browsing);
  const sorted = (names: string[]): string[] => [...new Set(names)].filter(Boolean).sort();
  const brands = $derived(sorted([brand, ...pool.map((paint) => paint.brand)]));
  const ranges = $derived(
    sorted([range, ...pool.flatMap((paint) => (paint.brand === brand ? paint.range : []))]),
  );
</script>

<div class="bar row">
  <div class="sources" role="group" aria-label="Paints to show">
    {#each [['', 'My rack'], ['all', 'All paints']] as const as [from, label] (from)}
      <button
        type="button"
        class={['button', { primary: everything === !!from }]}
        aria-pressed={everything === !!from}
        onclick={() => browsing.choose({ from })}
      >
        {label}
      </button>
    {/each}
  </div>
  <div class="search">
    <SearchBox
      label="Search by name, brand or code"
      bind:value={() => browsing.search, (q) => browsing.choose({ q })}
    />
  </div>
  <select aria-label="Brand" bind:value={() => brand, (brand) => browsing.choose({ brand, range: '' })}>
    <option value="">Any brand</option>
    {#each brands as name (name)}<option value={name}>{name}</option>{/each}
  </select>
  <select
    aria-label="Range"
    disabled={!brand}
    bind:value={() => range, (range) => browsing.choose({ range })}
  >
    <option value="">Any range</option>
    {#each ranges as name (name)}<option value={name}>{name}</option>{/each}
  </select>
  {#if !everything}
    <select aria-label="Stock" bind:value={() => browsing.stock, (stock) => browsing.choose({ stock })}>
      {#each Object.entries(FILTERS) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  {/if}
  <select aria-label="Arrange" bind:value={() => browsing.arrangement, (by) => browsing.choose({ by })}>
    <option value="hue">By hue</option>
    <option value="range">By range</option>
  </select>
</div>

<style>
  .bar {
    padding: var(--space-2) var(--space-5);
    border-bottom: 1px solid var(--line);
  }

  .sources {
    display: flex;
  }

  button:first-child {
    border-radius: var(--radius) 0 0 var(--radius);
  }

  button:last-child {
    margin-left: -1px;
    border-radius: 0 var(--radius) var(--radius) 0;
  }

  .search {
    display: grid;
    flex: 1 1 12rem;
  }

  select {
    width: 9rem;
  }
</style>
