<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { shelvesOf } from '#shared/collection/groups';
  import { useCollection } from './collection.svelte';
  import GroupHeading from './GroupHeading.svelte';
  import Tile from './Tile.svelte';

  const collection = useCollection();
  const TILE_REM = 12.5;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  let list = $state<VListHandle>();
  let width = $state(0);
  const across = $derived(Math.max(1, Math.floor(width / rem / TILE_REM)));
  const shelves = $derived(width > 0 ? shelvesOf(collection.rows, across) : []);

  $effect(() => {
    void collection.view;
    untrack(() => list?.scrollTo(0));
  });

  $effect(() => {
    const [id] = [collection.sought?.id, across];
    untrack(() => {
      const index = shelves.findIndex(
        (shelf) => Array.isArray(shelf) && shelf.some((entry) => entry.id === id),
      );
      if (index >= 0) list?.scrollToIndex(index, { align: 'nearest' });
    });
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    const tiles = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-tile]')];
    const from = tiles.findIndex((tile) => tile.parentElement!.contains(event.target as Node));
    if (step === undefined || from < 0) return;
    event.preventDefault();
    (tiles[from + step] ?? tiles.at(step > 0 ? -1 : 0))?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are those of the buttons within) -->
<section aria-label="Gallery" bind:clientWidth={width} {onkeydown}>
  <VList bind:this={list} data={shelves} bufferSize={300}>
    {#snippet children(shelf)}
      {#if Array.isArray(shelf)}
        <div class="shelf" style:--across={across}>
          {#each shelf as entry (entry.id)}<Tile {entry} />{/each}
        </div>
      {:else}
        <div class="heading"><GroupHeading group={shelf} /></div>
      {/if}
    {/snippet}
  </VList>
</section>

<style>
  section {
    height: 100%;
    border-top: 1px solid var(--line);
  }

  .shelf {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: var(--space-4);
    padding: var(--space-2) var(--space-5);
  }

  .heading {
    padding: var(--space-3) var(--space-5) 0;
  }
</style>
