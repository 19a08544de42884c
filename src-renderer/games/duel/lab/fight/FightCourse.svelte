<script lang="ts">
  import { showFixed, showNumber } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import { meanOf } from '#shared/dice/chances';
  import { bandsOf, chanceIn, quantileOf, sumOf } from '#shared/lab/distribution';
  import type { Answer } from '#shared/lab/questions';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';
  import DistributionChart from '../../../../ui/charts/DistributionChart.svelte';
  import Notice from '../../../../ui/Notice.svelte';
  import OddsBar from '../../../../ui/OddsBar.svelte';

  let { course, names }: { course: Answer<'fight'>; names: [string, string] } = $props();
  const { odds, turns, healthLeft, unfinished } = $derived(course);
  const subject = $derived(names.join(' against '));

  const endings = $derived([
    { label: `${names[0]} wins`, fill: 'solid', chance: odds.win, byTurn: turns.win } as const,
    ...(odds.draw > 0
      ? [{ label: 'Draw', fill: 'open', chance: odds.draw, byTurn: turns.draw } as const]
      : []),
    { label: `${names[1]} wins`, fill: 'hatched', chance: odds.loss, byTurn: turns.loss } as const,
  ]);

  const lengths = $derived(turns.win.map((_, turn) => sumOf(endings.map(({ byTurn }) => byTurn[turn]!))));
  const within = (share: number): string =>
    1 - unfinished < share ? `over ${lengths.length - 1}` : String(quantileOf(lengths, share));
  const lengthWords = $derived(
    `${showFixed(odds.turns, 1)} turns on average. Half of fights are over by turn ${within(0.5)}, and nine in ten by turn ${within(0.9)}.`,
  );

  /** From the first side's best win to the second's, with any draw between them. */
  const margins = $derived.by(() => {
    const winsOf = (side: 0 | 1, ending: number): { health: number; chance: number; ending: number }[] =>
      healthLeft[side].map((chance, health) => ({ health, chance, ending })).slice(1);
    const draws = odds.draw > 0 ? [{ health: null, chance: odds.draw, ending: 1 }] : [];
    return [...winsOf(0, 0).reverse(), ...draws, ...winsOf(1, endings.length - 1)];
  });
  const healthWords = $derived(
    healthLeft
      .map((list, side) =>
        sumOf(list) > 0
          ? `${names[side]} wins with ${showFixed(meanOf(list) / sumOf(list), 1)} Health left on average.`
          : `${names[side]} never wins.`,
      )
      .join(' '),
  );
</script>

<Exhibit title="Chances">
  <OddsBar parts={endings} decimals={1} --bar-height="1.25rem" />
</Exhibit>
{#if unfinished > 1e-6}
  <Notice>
    {percent(unfinished, 2)} of these fights outlast {showNumber(lengths.length - 1)} turns. The charts leave them
    out.
  </Notice>
{/if}
<div class="lab-columns">
  <Exhibit
    title="How long it runs"
    {subject}
    csv={() => [
      ['Turns', ...endings.map(({ label }) => label)],
      ...lengths.map((_, turn) => [turn, ...endings.map(({ byTurn }) => byTurn[turn])]),
    ]}
  >
    <p>{lengthWords}</p>
    <DistributionChart
      summary="The chance of each length of fight. {lengthWords}"
      axis="Turns, with each side's counted"
      series={endings}
      columns={bandsOf(lengths, 32).map((band) => ({
        label: band.label,
        chances: endings.map(({ byTurn }) => chanceIn(byTurn, band)),
      }))}
    />
  </Exhibit>
  <Exhibit
    title="Health left"
    {subject}
    csv={() => [
      ['Ending', "Winner's Health", 'Chance'],
      ...margins.map(({ ending, health, chance }) => [endings[ending]!.label, health, chance]),
    ]}
  >
    <p>{healthWords}</p>
    <DistributionChart
      summary="The chance of each Health that the winner is left with. {healthWords}"
      axis="The winner's Health"
      series={endings}
      columns={margins.map(({ ending, health, chance }) => ({
        label: String(health ?? '='),
        chances: endings.map((_, at) => (at === ending ? chance : 0)),
      }))}
    />
  </Exhibit>
</div>

<style>
  p {
    min-height: 2lh;
  }
</style>
