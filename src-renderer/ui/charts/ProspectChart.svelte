<!-- @component The exact odds of a count, as a bar for each value. -->
<script lang="ts">
  import { showFixed } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import { meanOf } from '#shared/dice/chances';
  import type { Prospect } from '#shared/tracker/prospects';

  let { prospect }: { prospect: Prospect } = $props();
  const MOST_BARS = 11;

  const chances = $derived(prospect.chances);
  const highest = $derived(Math.max(...chances));
  /** Of a long spread, the likeliest stretch. */
  const bars = $derived.by(() => {
    const all = chances
      .map((chance, value) => ({ chance, value }))
      .slice(chances.findIndex((chance) => chance > 0));
    while (all.length > MOST_BARS) all.splice(all[0]!.chance < all.at(-1)!.chance ? 0 : -1, 1);
    return all;
  });
</script>

<figure aria-label="Exact odds">
  <ol class="bare-list figures">
    {#each bars as { chance, value } (value)}
      <li>
        <strong>{value}</strong>
        <span class="bar" style:height="{(1.75 * chance) / highest}rem"></span>
        <span>{percent(chance)}</span>
      </li>
    {/each}
  </ol>
  <figcaption>
    Exact odds, {prospect.counts}: <strong>{showFixed(meanOf(chances), 1)}</strong> on average{#if chances[0]},
      <strong>{percent(1 - chances[0])}</strong> for at least 1{/if}
  </figcaption>
</figure>

<style>
  ol {
    display: flex;
    align-items: end;
    gap: 0.125rem;
  }

  li {
    display: flex;
    flex: 0 1 3.25rem;
    flex-direction: column-reverse;
    min-width: 0;
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }

  .bar {
    min-height: 1px;
    background: var(--accent);
  }

  figcaption {
    font-size: var(--text-sm);
  }
</style>
