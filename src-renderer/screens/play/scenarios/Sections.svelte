<script lang="ts">
  import type { Section } from '#shared/scenarios/briefing';

  let { sections }: { sections: Section[] } = $props();
</script>

{#each sections as { title, paragraphs } (title)}
  <h2 class="caps">{title}</h2>
  {#each paragraphs as { term, text }, index (index)}
    <p dir="auto">
      {#if term}<strong>{term}:</strong>{/if}
      {text}
    </p>
  {/each}
{:else}
  <p class="hint">Nothing is written here.</p>
{/each}

<style>
  h2 {
    border-bottom: 1px solid var(--line);
  }

  h2:not(:first-child) {
    margin-top: var(--space-2);
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
