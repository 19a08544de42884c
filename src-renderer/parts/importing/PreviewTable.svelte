<!-- @component The first rows of what an import would bring, and a count of the rest. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { showNumber } from '#shared/base/locale';

  let { head, rows, cells }: { head: string[]; rows: readonly Row[]; cells: Snippet<[Row]> } = $props();
  const MOST_SHOWN = 200;
</script>

<table>
  <thead>
    <tr>
      {#each head as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows.slice(0, MOST_SHOWN) as row, index (index)}<tr>{@render cells(row)}</tr>{/each}
  </tbody>
</table>
{#if rows.length > MOST_SHOWN}<p class="hint">And {showNumber(rows.length - MOST_SHOWN)} more.</p>{/if}

<style>
  table {
    font-size: var(--text-sm);
  }

  thead {
    white-space: nowrap;
  }

  tbody {
    overflow-wrap: anywhere;
  }
</style>
