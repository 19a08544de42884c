<!-- @component Each combatant's chance of a win under two sets of rules, from the greatest gain to the greatest loss. -->
<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { percent } from '#shared/base/percent';
  import { standingsOf } from '#shared/games/duel/studies/ranking';
  import type { OddsTable } from '#shared/rules/pairings';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';
  import { LEAST_SHOWN, shift } from '../../../../screens/lab/words';
  import ChangeBar from '../../../../ui/charts/ChangeBar.svelte';

  interface Props {
    tables: readonly [OddsTable, OddsTable];
    labels: [string, string];
    names: string[];
  }

  let { tables, labels, names }: Props = $props();
  const movers = $derived.by(() => {
    const after = standingsOf(tables[1], names);
    return standingsOf(tables[0], names)
      .map((a, place) => ({ a, b: after[place]!, gain: after[place]!.mean.win - a.mean.win }))
      .sort((one, other) => other.gain - one.gain);
  });
  const moved = $derived(
    movers.filter(({ a, b, gain }) => Math.abs(gain) >= LEAST_SHOWN || a.rank !== b.rank),
  );
  const scale = $derived([movers[0]!.gain, movers.at(-1)!.gain]);
</script>

<Exhibit
  title="Who gains and who loses"
  csv={() => [
    [
      'Combatant',
      ...labels.map((label) => `Win: ${label}`),
      'Change',
      ...labels.map((label) => `Rank: ${label}`),
    ],
    ...movers.map(({ a, b, gain }) => [a.name, a.mean.win, b.mean.win, gain, a.rank, b.rank]),
  ]}
>
  {#if moved.length > 0}
    <table class="lab-table">
      <thead>
        <tr>
          <th scope="col" class="name">Combatant</th>
          {#each ['Wins, A', 'Wins, B', 'Change'] as heading (heading)}<th scope="col" class="figure">
              {heading}
            </th>{/each}
          <td class="plot"></td>
          <th scope="col" class="figure">Rank</th>
        </tr>
      </thead>
      <tbody>
        {#each moved as { a, b, gain } (a.place)}
          <tr>
            <th scope="row" class="name truncate"><bdi>{a.name}</bdi></th>
            <td class="figure">{percent(a.mean.win, 1)}</td>
            <td class="figure">{percent(b.mean.win, 1)}</td>
            <td class="figure"><strong>{shift(gain)}</strong></td>
            <td><ChangeBar value={gain} among={scale} /></td>
            <td class="figure">{a.rank === b.rank ? a.rank : `${a.rank} → ${b.rank}`}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if moved.length === 0}
    <p>Nobody's chances change by as much as a twentieth of a point.</p>
  {:else if moved.length < movers.length}
    <p class="hint">{counted(movers.length - moved.length, ['other is', 'others are'])} all but unchanged.</p>
  {/if}
</Exhibit>

<style>
  .name {
    width: 26%;
    max-width: 0;
  }
</style>
