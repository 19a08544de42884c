<!-- @component The record of a player or an army. A click on any bar narrows it to those games. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { showNumber } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import { FACETS, narrowed, splitBy, type Facet, type Share } from '#shared/results/facets';
  import { longestWinningRun, meanScore, tallyOf, type Outing } from '#shared/results/tallies';
  import { resultsTable } from '#shared/results/words';
  import { href, type Route } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import BarChart from '../../ui/charts/BarChart.svelte';
  import type { Mark, Series } from '../../ui/charts/series';
  import Tally from '../../ui/charts/Tally.svelte';
  import CsvButton from '../../ui/CsvButton.svelte';
  import { showDate } from './days';
  import Games from './Games.svelte';
  import RatingChart from './RatingChart.svelte';

  let { name, all, of, route }: { name: string; all: Outing[]; of: 'player' | 'army'; route: Route } =
    $props();
  const SERIES: Series[] = [
    { label: 'Won', fill: 'solid' },
    { label: 'Drawn', fill: 'hatched' },
    { label: 'Lost', fill: 'open' },
  ];
  const LABELS: Record<Facet, string> = {
    opponent: 'Opponent',
    against: 'Faction faced',
    faction: 'Faction played',
    player: 'Player',
    mission: 'Mission',
    game: 'Game',
    month: 'Month',
    year: 'Year',
  };
  const FEW = 6;
  const chosen = $derived(
    FACETS.flatMap((facet) => (route.query.get(facet) ? [[facet, route.query.get(facet)!] as const] : [])),
  );
  const outings = $derived(narrowed(all, chosen));
  const tally = $derived(tallyOf(outings));
  const mean = $derived(meanScore(outings));
  const splits = $derived(
    FACETS.filter((facet) => facet !== (of === 'army' ? 'faction' : 'player'))
      .map((facet) => ({ facet, shares: splitBy(facet, outings) }))
      .filter(({ facet, shares }) => shares.length > (facet === 'game' || facet === 'year' ? 1 : 0)),
  );
  let whole = $state<Partial<Record<Facet, boolean>>>({});

  const labelOf = (facet: Facet, value: string): string => (facet === 'month' ? showDate(value) : value);
  const linkTo = (facet: Facet, value: string | null): string =>
    href([route.screen, ...route.path].join('/'), { ...Object.fromEntries(chosen), [facet]: value });
  const marksOf = (facet: Facet, { value, won, drawn, lost }: Share): Mark[] =>
    [won, drawn, lost].map((count) => ({ value: count, href: linkTo(facet, value) }));
</script>

<div class="stack record">
  {#if chosen.length > 0}
    <div class="row" role="group" aria-label="Narrowed to">
      {#each chosen as [facet, value] (facet)}
        <Button small icon={X} href={linkTo(facet, null)} title="Stop narrowing by this">
          {LABELS[facet]}: {labelOf(facet, value)}
        </Button>
      {/each}
    </div>
  {/if}
  <section class="panel row tallies" aria-label="Totals">
    <Tally figure={tally.played} label="played" />
    <Tally figure={tally.won} label="won" />
    <Tally figure={tally.drawn} label="drawn" />
    <Tally figure={tally.lost} label="lost" />
    {#if tally.played > 0}<Tally figure={percent(tally.won / tally.played)} label="win rate" />{/if}
    <Tally figure={longestWinningRun(outings)} label="most wins in a row" />
    {#if mean !== null}<Tally
        figure={showNumber(mean, { maximumFractionDigits: 1 })}
        label="average score"
      />{/if}
    <Tally figure={String(Math.round(all.at(-1)!.rating))} label="rating" />
  </section>
  <div class="charts">
    <section class="panel stack">
      <h2 class="caps">Rating, over all games</h2>
      <RatingChart ratings={all.map(({ rating }) => rating)} tall />
    </section>
    {#each splits as { facet, shares } (facet)}
      {const label = $derived(`By ${LABELS[facet].toLowerCase()}`)}
      <section class="panel stack">
        <h2 class="caps">{label}</h2>
        <BarChart
          {label}
          heading={LABELS[facet]}
          series={SERIES}
          rows={shares.slice(0, whole[facet] ? undefined : FEW).map((share) => ({
            label: labelOf(facet, share.value),
            href: linkTo(facet, share.value),
            marks: marksOf(facet, share),
          }))}
        />
        {#if shares.length > FEW && !whole[facet]}
          <Button small variant="quiet" onclick={() => (whole[facet] = true)}>
            Show all {showNumber(shares.length)}
          </Button>
        {/if}
      </section>
    {/each}
  </div>
  <section class="panel stack">
    <div class="row heading">
      <h2 class="caps">Games</h2>
      <CsvButton name="Games of {name}" rows={() => resultsTable(outings.map(({ game }) => game))} />
    </div>
    <Games games={outings} />
  </section>
</div>

<style>
  .record {
    max-width: 108rem;
    margin: 0 auto;
  }

  .tallies,
  .heading {
    justify-content: space-between;
    gap: var(--space-3) var(--space-5);
  }

  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
