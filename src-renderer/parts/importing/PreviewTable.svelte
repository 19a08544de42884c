<!-- @component The first rows of what an import would bring, and a count of the rest. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { showNumber } from '#shared/base/locale';
  import { gradually } from '../../ui/gradually.svelte';

  interface Props {
    head: string[];
    rows: readonly Row[];
    /** How many there are, if `rows` are only the first. */
    count?: number;
    cells: Snippet<[Row]>;
  }

  let { head, rows, count = rows.length, cells }: Props = $props();
  const MOST_SHOWN = 200;
  const first = $derived(rows.slice(0, MOST_SHOWN));
  const shown = gradually(() => first);
</script>

<table>
  <thead>
    <tr>
      {#each head as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each shown.rows as row, index (index)}<tr>{@render cells(row)}</tr>{/each}
  </tbody>
</table>
{#if count > first.length}<p class="hint">And {showNumber(count - first.length)} more.</p>{/if}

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
