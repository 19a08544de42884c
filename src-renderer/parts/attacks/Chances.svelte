<!-- @component The exact odds of one attack: of each number slain or, against one model or where none can be slain, of each number of wounds. -->
<script lang="ts">
  import { harmOf, slainChances } from '#shared/attacks/outcome';
  import type { Place } from '#shared/attacks/sides';
  import { showNumber } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import { bandsOf, chanceIn } from '#shared/lab/distribution';
  import DistributionChart from '../../ui/charts/DistributionChart.svelte';
  import Tally from '../../ui/charts/Tally.svelte';

  const SERIES = [{ label: 'Chance', fill: 'solid' } as const];
  const MEAN = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

  let { queue, chances }: { queue: Place[]; chances: number[] } = $props();
  const single = $derived(queue.length === 1);
  const harm = $derived(harmOf(queue, chances));
  const byWounds = $derived(single || harm.slain === 0);
  const all = $derived(byWounds ? chances : slainChances(queue, chances));
  const shown = $derived(all.slice(0, all.findLastIndex((chance) => chance > 0) + 1));
  const axis = $derived(
    byWounds ? `Wounds lost, of ${queue[0]!.wounds}` : `Models slain, of ${queue.length}`,
  );
</script>

<div class="chances stack">
  <div class="tallies" role="status">
    {#if !single}<Tally figure={showNumber(harm.slain, MEAN)} label="slain on average" />{/if}
    <Tally figure={showNumber(harm.damage, MEAN)} label="wounds on average" />
    <Tally figure={percent(harm.wipe, 1)} label="to destroy it" />
  </div>
  <DistributionChart
    summary="{axis}: the exact chance of each number."
    {axis}
    series={SERIES}
    columns={bandsOf(shown, 22).map((band) => ({ label: band.label, chances: [chanceIn(shown, band)] }))}
  />
</div>

<style>
  .chances {
    --chart-height: 8rem;
    gap: var(--space-2);
  }

  .tallies {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
  }
</style>
