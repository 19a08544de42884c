<!-- @component The exact odds of an attack, worked out in a worker as its arguments change. -->
<script lang="ts">
  import type { JsonObject } from '#shared/base/json';
  import { showFixed } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import { meanOf } from '#shared/dice/chances';
  import type { Calculating } from '#shared/lab/calculator';
  import { bandsOf, chanceIn, orMoreOf, quantileOf } from '#shared/lab/distribution';
  import type { Calculation } from '#shared/rules/rule-set';
  import { capitalised } from '#shared/rules/wording';
  import { liveOdds } from '../../../parts/odds/live-odds.svelte';
  import DistributionChart from '../../../ui/charts/DistributionChart.svelte';
  import Tally from '../../../ui/charts/Tally.svelte';
  import Progress from '../../../ui/Progress.svelte';
  import Exhibit from '../parts/Exhibit.svelte';
  import Worked from '../parts/Worked.svelte';

  interface Props {
    rules: Calculating;
    calculation: Calculation;
    options: JsonObject;
    values: JsonObject;
  }

  const SERIES = [{ label: 'Chance', fill: 'solid' } as const];
  let { rules, calculation, options, values }: Props = $props();
  const job = liveOdds('calculation', () => ({
    ruleSet: rules.id,
    definition: rules.definition,
    id: calculation.id,
    values,
    options,
  }));
  // The last odds of this same attack stay up while the next are worked out, so that nothing flickers.
  const chances = $derived(
    job.latest?.ask.ruleSet === rules.id && job.latest.ask.id === calculation.id ? job.latest.answer : null,
  );
  const counts = $derived(capitalised(calculation.counts));
</script>

{#if chances}
  {const orMore = $derived(orMoreOf(chances))}
  {const bands = $derived(bandsOf(chances, 30))}
  {const mean = $derived(showFixed(meanOf(chances), 2))}
  {const [low, high] = $derived([quantileOf(chances, 0.05), quantileOf(chances, 0.95)])}
  <div class="odds stack" aria-busy={!job.answer}>
    {#if !job.answer}<div class="slow panel">
        <Progress label="Counting every roll" oncancel={job.cancel} />
      </div>{/if}
    <div class="tallies" role="status">
      {#if chances.length === 2}
        <Tally figure={percent(chances[1]!, 1)} label="that it succeeds" />
      {:else}
        <Tally figure={mean} label="{calculation.counts} on average" />
        <Tally figure={percent(orMore[1] ?? 0, 1)} label="for at least 1" />
        <Tally figure={low === high ? low : `${low} to ${high}`} label="at least nine times in ten" />
      {/if}
    </div>
    <Exhibit
      title="The chance of each result"
      subject="{rules.name}, {calculation.name}"
      csv={() => [
        [counts, 'Exactly', 'At least'],
        ...chances.map((chance, count) => [count, chance, orMore[count]]),
      ]}
    >
      <DistributionChart
        summary="{counts}: {mean} on average, and from {low} to {high} at least nine times in ten."
        axis={counts}
        series={SERIES}
        columns={bands.map((band) => ({ label: band.label, chances: [chanceIn(chances, band)] }))}
      />
    </Exhibit>
    {#if chances.length > 2}
      <Exhibit title="The chance of at least">
        <DistributionChart
          summary="{counts}: the chance of each number or more. It is even or better up to {orMore.findLastIndex(
            (chance) => chance >= 0.5,
          )}."
          axis="{counts}, at least"
          series={SERIES}
          columns={bands.map(({ start }) => ({ label: String(start), chances: [orMore[start]!] }))}
        />
      </Exhibit>
      {#if !calculation.bounded}<p class="hint">
          The target is taken to be too large to run out of figures, wounds or Health.
        </p>{/if}
    {/if}
  </div>
{:else}
  <Worked {job} doing="Counting every roll" />
{/if}

<style>
  .odds {
    --chart-height: max(6rem, 50vh - 14rem);
    position: relative;
    gap: var(--space-2);
  }

  .tallies {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-6);
  }

  /* It covers the old figures, but only if the new are slow to come. */
  .slow {
    position: absolute;
    inset: 0 0 auto;
    z-index: 1;
    animation: wait 0.3s step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
