<!-- @component The first few names of what shares a fate, and how many more there are. -->
<script lang="ts">
  import type { Some } from '#shared/backups/differences';
  import { showNumber } from '#shared/base/locale';

  let { title, some }: { title: string; some: Some } = $props();
  const { count, names } = $derived(some);
</script>

<p>
  <strong>{title}:</strong>
  {#each names as name, index (index)}{index ? ', ' : ''}<bdi>{name}</bdi>{/each}
  {#if count > names.length}and {showNumber(count - names.length)} more{/if}
</p>
