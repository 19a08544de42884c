<!-- @component A chart in its frame, under its title. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, control, children }: { title: string; control?: Snippet; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="panel" aria-labelledby={id}>
  <div class="row">
    <h2 {id} class="caps">{title}</h2>
    {@render control?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    min-width: 0;
    padding-block: var(--space-3);
  }

  .row {
    justify-content: space-between;
    margin-bottom: var(--space-1);
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
</style>
