<!-- @component What is left of a project, and the pace needed beside the pace so far. -->
<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import { FIGURES } from '#shared/collection/show';
  import { showLength } from '#shared/projects/lengths';
  import Tally from '../../../ui/charts/Tally.svelte';
  import ProjectBar from './ProjectBar.svelte';
  import { verdictOn, type Standing } from './standing.svelte';
  import Verdict from './Verdict.svelte';

  let { standing, minutes }: { standing: Standing; minutes: number } = $props();
  const { lines, progress, pace } = $derived(standing);
  const { figures, left, points, unpriced } = $derived(progress);
  const verdict = $derived(verdictOn(standing));
  /** A rate by the week means little in the last fortnight. */
  const [days, period] = $derived(pace.needed !== null && pace.daysLeft! <= 14 ? [1, 'day'] : [7, 'week']);
  const rate = (daily: number): string => showNumber(daily * days, { maximumFractionDigits: 1 });
</script>

<section class="stack" aria-label="Progress">
  <div class="row">
    <Tally figure={left} label="of {counted(figures, FIGURES)} left" />
    {#each points as { game, all, left }, at (game)}
      {const whose = $derived(points.length > 1 ? ` in ${game}` : '')}
      {const rest = $derived(unpriced > 0 && at === points.length - 1)}
      <Tally
        figure={left}
        label="of {showNumber(all)} points left{whose}{rest
          ? `, and ${counted(unpriced, FIGURES)} with none`
          : ''}"
      />
    {/each}
    {#if pace.needed !== null}
      <Tally figure={pace.daysLeft!} label={pace.daysLeft === 1 ? 'day left' : 'days left'} />
      <Tally figure={rate(pace.needed)} label="a {period} needed" />
    {/if}
    {#if left > 0}<Tally figure={rate(pace.soFar)} label="a {period} so far" />{/if}
    {#if minutes > 0}<Tally figure={showLength(minutes)} label="at the desk" />{/if}
    <p><Verdict {...verdict} /> <span class="hint">{verdict.why}</span></p>
  </div>
  <ProjectBar {lines} {progress} />
</section>

<style>
  section {
    gap: var(--space-2);
  }

  .row {
    align-items: end;
    column-gap: var(--space-6);
  }

  p {
    display: grid;
    justify-items: end;
    margin-inline-start: auto;
  }
</style>
