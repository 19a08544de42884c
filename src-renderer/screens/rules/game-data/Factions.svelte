<script lang="ts">
  import { factionsOf, type Edition } from '#shared/catalogues/library/records';
  import { factionsInWords } from '#shared/catalogues/library/wording';

  let { edition }: { edition: Pick<Edition, 'catalogues'> } = $props();
  const factions = $derived(factionsOf(edition));
</script>

{#if factions.length === 0}
  <p class="hint">It has no factions yet. Add their .cat files.</p>
{:else}
  <details open={factions.length <= 6}>
    <summary>{factionsInWords(edition)}</summary>
    <ul class="bare-list">
      {#each factions as { name }, index (index)}<li><bdi>{name}</bdi></li>{/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    cursor: pointer;
  }

  ul {
    margin-top: var(--space-1);
    padding-left: var(--space-4);
    columns: 15rem;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  li {
    break-inside: avoid;
  }
</style>
