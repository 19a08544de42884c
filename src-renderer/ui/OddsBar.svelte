<!-- @component Chances as shares of one bar, with their figures beneath. What they leave over stays empty. -->
<script lang="ts">
  import { percent } from '#shared/base/percent';
  import { fillOf, type Series } from './charts/series';

  interface Props {
    /** With no colour, the first takes the accent, the last is ink and those between are hatched. A `fill` matches a chart. */
    parts: { label: string; chance: number; colour?: string; fill?: Series['fill'] }[];
    decimals?: number;
    /** The bar alone, for a row that gives the figure itself. */
    bare?: boolean;
  }

  let { parts, decimals = 0, bare = false }: Props = $props();
  const words = $derived(
    parts.map(({ label, chance }) => `${label} ${percent(chance, decimals)}`).join(', '),
  );
</script>

<div role="img" aria-label={words}>
  <div class={['bar', { bare }]}>
    {#each parts as part, index (index)}
      <span
        class={part.fill ? fillOf({ fill: part.fill }) : 'plain'}
        style:width="{part.chance * 100}%"
        style:background={part.colour}
      ></span>
    {/each}
  </div>
  {#if !bare}
    <div class="legend figures">
      {#each parts as part, index (index)}
        <span class="truncate">
          <strong>{percent(part.chance, decimals)}</strong>
          {part.label}
        </span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    height: var(--bar-height, 0.75rem);
    overflow: hidden;
    border-radius: 0.125rem;
    background: var(--line);
  }

  .bare {
    height: var(--bar-height, 0.375rem);
  }

  .plain {
    background: repeating-linear-gradient(135deg, var(--line-strong) 0 2px, transparent 2px 5px);
  }

  .plain:last-child {
    background: var(--ink-soft);
  }

  .plain:first-child {
    background: var(--accent);
  }

  .plain + .plain {
    box-shadow: -2px 0 var(--paper);
  }

  .legend {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    margin-top: var(--space-1);
  }
</style>
