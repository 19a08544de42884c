<!-- @component How a study's figures are arrived at, in a paragraph or two. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<aside class="hint" aria-label="Method">
  <h2 class="caps">Method</h2>
  {@render children()}
</aside>

<style>
  aside {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    max-width: 46rem;
    padding-left: var(--space-3);
    border-left: 3px double var(--line-strong);
  }
</style>
