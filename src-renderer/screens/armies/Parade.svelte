<!-- @component The portraits of the first few of an army. -->
<script lang="ts">
  import type { Sitter } from '#shared/collection/photos/find-photo';
  import Portrait from '../../parts/photos/Portrait.svelte';

  let { units, colour }: { units: (Sitter & { name: string })[]; colour: string } = $props();
  const MOST_SHOWN = 9;
</script>

<div aria-hidden="true">
  {#each units.slice(0, MOST_SHOWN) as unit, index (index)}<Portrait
      {...unit}
      {colour}
      size="1.75rem"
    />{/each}
  {#if units.length > MOST_SHOWN}<span class="hint">+{units.length - MOST_SHOWN}</span>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.375rem;
    min-height: 2rem;
  }
</style>
