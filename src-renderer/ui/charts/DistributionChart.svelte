<!-- @component Chances as columns against a scale, with the series stacked. The same figures fold out as a table. -->
<script lang="ts">
  import { percent } from '#shared/base/percent';
  import { sumOf } from '#shared/lab/distribution';
  import TextTable from '../TextTable.svelte';
  import Key from './Key.svelte';
  import { fillOf, type Series } from './series';

  interface Props {
    /** What the chart shows, in a sentence, for those who cannot see it. */
    summary: string;
    /** What runs along the bottom. */
    axis: string;
    series: Series[];
    /** Each has a chance for every series. */
    columns: { label: string; chances: number[] }[];
  }

  const STEPS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25];
  const MOST_LINES = 5;
  /** About how wide a character of the labels is, in their own em. */
  const CHARACTER = 0.55;

  let { summary, axis, series, columns }: Props = $props();
  let [width, em] = $state([0, 0]);

  const tallest = $derived(Math.max(...columns.map(({ chances }) => sumOf(chances))));
  const step = $derived(STEPS.find((each) => tallest < each * MOST_LINES) ?? STEPS.at(-1)!);
  const steps = $derived(Math.max(Math.ceil(tallest / step - 1e-9), 1));
  const decimals = $derived(step < 0.01 ? 1 : 0);
  const charactersEach = $derived(width / columns.length / (em * CHARACTER) || Infinity);
  const longest = $derived(Math.max(...columns.map(({ label }) => label.length)));
  const labelEvery = $derived(Math.max(Math.ceil((longest + 1) / charactersEach), 1));
</script>

<figure>
  {#if series.length > 1}
    <div class="keys">
      {#each series as one, index (index)}<Key series={one} />{/each}
    </div>
  {/if}
  <div class="chart figures" role="img" aria-label={summary}>
    <span class="em" bind:clientWidth={em}></span>
    <div class="plot" bind:clientWidth={width}>
      {#each { length: steps + 1 }, line}
        <div class="line" style:bottom="{(100 * line) / steps}%">
          <span>{percent(line * step, decimals)}</span>
        </div>
      {/each}
      {#each columns as { label, chances }, index (index)}
        {const total = $derived(sumOf(chances))}
        <div class="column" title="{label}: {percent(total, 2)}">
          {#if charactersEach > 4.5 + 2 * decimals && total > 0}<span class="value">
              {percent(total, decimals)}
            </span>{/if}
          {#each series as one, at (at)}
            {#if chances[at]! > 1e-6}
              <span class={['part', fillOf(one)]} style:height="{(100 * chances[at]!) / (step * steps)}%"
              ></span>
            {/if}
          {/each}
          {#if index % labelEvery === 0}<span class="tick">{label}</span>{/if}
        </div>
      {/each}
    </div>
    <p>{axis}</p>
  </div>
  <details>
    <summary>As a table</summary>
    <TextTable
      head={[axis, ...series.map(({ label }) => label)]}
      rows={columns.map(({ label, chances }) => [
        label,
        ...chances.map((chance) => (chance > 0 ? percent(chance, 2) : '–')),
      ])}
    />
  </details>
</figure>

<style>
  figure {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 var(--space-3);
  }

  .chart {
    padding: 1.5em 0.5em 0 3em;
    text-align: center;
  }

  .em {
    display: block;
    width: 1em;
  }

  .plot {
    position: relative;
    display: flex;
    height: var(--chart-height, 11rem);
    margin-bottom: 1.75em;
  }

  .line {
    position: absolute;
    inset-inline: 0;
    border-top: 1px dotted var(--line);
  }

  .line:first-child {
    margin-bottom: -1px;
    border-top: 1px solid var(--ink-soft);
  }

  .line span {
    position: absolute;
    top: -0.75em;
    right: calc(100% + 0.5em);
  }

  .column {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    min-width: 0;
  }

  .column:hover {
    background: var(--accent-wash);
  }

  .part {
    flex: none;
    width: min(80%, 4.5rem);
  }

  .value {
    color: var(--ink);
  }

  .tick {
    position: absolute;
    top: calc(100% + 0.25em);
    white-space: nowrap;
  }

  summary {
    width: fit-content;
    padding-block: 0.1875rem;
  }

  details :global(table) {
    width: 100%;
    color: var(--ink);
    font-size: var(--text-sm);
  }
</style>
