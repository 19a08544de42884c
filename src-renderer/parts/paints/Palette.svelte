<!-- @component A recipe's paints, side by side. -->
<script lang="ts">
  import { paintsIn } from '#shared/paints/needs';
  import type { Recipe } from '#shared/paints/records';
  import Dab from './Dab.svelte';

  let { recipe }: { recipe: Recipe } = $props();
  const MOST_SHOWN = 20;
</script>

<span>
  {#each paintsIn(recipe).slice(0, MOST_SHOWN) as paint, index (index)}<i><Dab {paint} fill /></i>{/each}
</span>

<style>
  span {
    display: flex;
    gap: 2px;
    height: 0.875rem;
  }

  i {
    flex: 0 1 1.5rem;
    border-radius: 2px;
  }
</style>
