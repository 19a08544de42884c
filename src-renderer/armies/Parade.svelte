<!-- @component The emblems of the first few of an army. -->
<script lang="ts">
  import Portrait from '../ui/Portrait.svelte';

  let { names, colour }: { names: string[]; colour: string } = $props();
  const MOST_SHOWN = 9;
</script>

<div aria-hidden="true">
  {#each names.slice(0, MOST_SHOWN) as name, index (index)}<Portrait {name} {colour} size="1.75rem" />{/each}
  {#if names.length > MOST_SHOWN}<span class="hint">+{names.length - MOST_SHOWN}</span>{/if}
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
