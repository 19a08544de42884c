<!-- @component Problems, at the place where they are mended. -->
<script lang="ts">
  import type { Problem } from '#shared/catalogues/evaluation';
  import Notice from '../../../ui/Notice.svelte';

  let { problems }: { problems: Problem[] } = $props();
</script>

{#each problems as { severity, text }, place (place)}
  <div data-problem={text}><Notice tone={severity === 'error' ? 'problem' : 'note'}>{text}</Notice></div>
{/each}

<style>
  div {
    --space-2: var(--space-1);
    grid-column: 1 / -1;
    margin-block: 0.125rem;
  }
</style>
