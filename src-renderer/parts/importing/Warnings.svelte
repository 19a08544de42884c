<!-- @component The first of a file's warnings. It can have one for each of 50,000 profiles. -->
<script lang="ts">
  import { gradually } from '../../ui/gradually.svelte';
  import Notice from '../../ui/Notice.svelte';

  const MOST_SHOWN = 50;

  let { warnings }: { warnings: readonly string[] } = $props();
  const shown = gradually(() => warnings.slice(0, MOST_SHOWN));
</script>

{#each shown.rows as warning, index (index)}<Notice>{warning}</Notice>{/each}
{#if warnings.length > MOST_SHOWN}<p class="hint">And {warnings.length - MOST_SHOWN} more warnings.</p>{/if}
