<!-- @component A button that opens each facet's values, with how many entries each would leave. -->
<script lang="ts">
  import Funnel from '@lucide/svelte/icons/funnel';
  import { showNumber } from '#shared/base/locale';
  import { plainLetters } from '#shared/base/search';
  import type { Facet } from '#shared/collection/facets';
  import { createFinder } from '#shared/collection/finder';
  import { groupsOf } from '#shared/collection/groups';
  import { toggled } from '#shared/collection/view';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import { useCollection } from '../collection.svelte';

  let { facets }: { facets: Facet[] } = $props();
  const MOST_LISTED = 100;
  const id = $props.id();
  const [library, collection] = [useLibrary(), useCollection()];
  const { view, stages } = $derived(collection);
  const finder = createFinder();
  let open = $state(false);
  let chosen = $state('army');
  let typed = $state('');

  const facet = $derived(facets.find(({ id }) => id === chosen) ?? facets[0]!);
  const others = $derived(
    finder.find(library.all('entry'), { ...view, filter: { ...view.filter, [facet.id]: [] } }, [], stages),
  );
  const groups = $derived(groupsOf(others, facet));
  const listed = $derived(groups.filter(({ label }) => plainLetters(label).includes(plainLetters(typed))));
</script>

<Button icon={Funnel} popovertarget={id}>Filter</Button>
<div {id} popover role="dialog" aria-label="Filter" ontoggle={({ newState }) => (open = newState === 'open')}>
  {#if open}
    <div class="picker">
      <select size={facets.length} aria-label="Filter by" bind:value={chosen} onchange={() => (typed = '')}>
        {#each facets as { id, label } (id)}
          <option value={id}>{label}{view.filter[id]?.length ? ` (${view.filter[id].length})` : ''}</option>
        {/each}
      </select>
      <div class="values" role="group" aria-label={facet.label}>
        {#if groups.length > 12}<input
            type="search"
            aria-label="Find a value"
            placeholder="Find"
            bind:value={typed}
          />{/if}
        {#each listed.slice(0, MOST_LISTED) as { value, label, entries } (value)}
          <label>
            <input
              type="checkbox"
              checked={view.filter[facet.id]?.includes(value) ?? false}
              onchange={() => collection.look({ filter: toggled(view.filter, facet.id, value) })}
            />
            <span class="truncate" dir="auto">{label}</span>
            <span class="hint figures">{showNumber(entries.length)}</span>
          </label>
        {:else}
          <p class="hint">Nothing to choose from.</p>
        {/each}
        {#if listed.length > MOST_LISTED}<p class="hint">
            Type to find the other {listed.length - MOST_LISTED}.
          </p>{/if}
      </div>
    </div>
  {/if}
</div>

<style>
  @supports (position-area: bottom) {
    [popover] {
      inset: auto;
      margin: var(--space-1) 0;
      position-area: bottom;
    }
  }

  .picker {
    display: flex;
    width: min(28rem, 90vw);
    height: min(25rem, 65vh);
  }

  select {
    flex: 0 0 10rem;
    padding: var(--space-1);
    border: 0;
    background: var(--paper-sunk);
    outline-offset: -0.125rem;
  }

  option {
    padding: 0.1875rem var(--space-2);
    border-radius: var(--radius);
  }

  option:checked {
    background: linear-gradient(var(--accent), var(--accent)) var(--accent);
    color: var(--on-accent);
    -webkit-text-fill-color: var(--on-accent);
  }

  .values {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: var(--space-2);
    overflow: auto;
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }

  label:hover {
    background: var(--accent-wash);
  }

  .truncate {
    flex: 1;
  }
</style>
