<script lang="ts">
  import { showFixed } from '#shared/base/locale';
  import { nameOf } from '#shared/base/names';
  import { percent } from '#shared/base/percent';
  import { readSort, sorted, writeSort, type Sort, type SortKey } from '#shared/games/duel/studies/ranking';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';
  import OddsBar from '../../../../ui/OddsBar.svelte';
  import Contender from '../Contender.svelte';
  import Solved from '../Solved.svelte';
  import SortHeading from '../SortHeading.svelte';
  import type { StudyProps } from '../studies';

  let study: StudyProps = $props();
  const sort = $derived(readSort(study.choices.get('sort'), study.combatants.length));
  const resort = (next: Sort): void => study.choices.set({ sort: writeSort(next) });
</script>

{#snippet heading(by: SortKey, label: string)}
  <SortHeading {by} {label} figures={by !== 'name'} bind:sort={() => sort, resort} />
{/snippet}

<Solved {...study}>
  {#snippet children({ army, combatants, options, table, standings })}
    {const rows = $derived(sorted(standings, table, sort))}
    <Exhibit
      title="Ranking"
      subject={nameOf(army)}
      csv={() => [
        [
          'Rank',
          'Combatant',
          'Win',
          'Draw',
          'Loss',
          'Turns',
          'Favourite in',
          'Easiest fight',
          'Hardest fight',
        ],
        ...rows.map(({ rank, name, mean, favoured, easiest, hardest }) => [
          rank,
          name,
          mean.win,
          mean.draw,
          mean.loss,
          mean.turns,
          favoured,
          combatants[easiest]!.name,
          combatants[hardest]!.name,
        ]),
      ]}
    >
      <table>
        <caption class="hint">Each against an opponent picked at random from the rest of the stable.</caption>
        <thead>
          <tr>
            <th scope="col" class="figure">Rank</th>
            {@render heading('name', 'Combatant')}
            <th scope="col"><span class="visually-hidden">Odds</span></th>
            {@render heading('win', 'Wins')}
            {@render heading('draw', 'Draws')}
            {@render heading('loss', 'Losses')}
            {@render heading('turns', 'Turns')}
            {@render heading('favoured', 'Favourite in')}
            <th scope="col">Easiest fight</th>
            <th scope="col">Hardest fight</th>
          </tr>
        </thead>
        <tbody>
          {#each rows as { place, rank, mean, favoured, easiest, hardest } (place)}
            <tr>
              <td class="figure">{rank}</td>
              <th scope="row"><Contender {army} combatant={combatants[place]!} {options} /></th>
              <td class="bar">
                <OddsBar parts={[{ label: 'Wins', chance: mean.win }]} bare --bar-height="0.625rem" />
              </td>
              <td class="figure"><strong>{percent(mean.win, 1)}</strong></td>
              <td class="figure">{percent(mean.draw, 1)}</td>
              <td class="figure">{percent(mean.loss, 1)}</td>
              <td class="figure">{showFixed(mean.turns, 1)}</td>
              <td class="figure">{favoured} of {combatants.length - 1}</td>
              {#each [easiest, hardest] as other, index (index)}
                <td class="opponent truncate">
                  <span class="hint">{percent(table[place]![other]!.win)}</span>
                  <bdi>{combatants[other]!.name}</bdi>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </Exhibit>
  {/snippet}
</Solved>

<style>
  table {
    width: 100%;
  }

  caption {
    text-align: start;
  }

  thead {
    position: sticky;
    top: calc(-1 * var(--space-1));
    z-index: 1;
    background: var(--paper);
    font-size: var(--text-sm);
  }

  th[scope='row'] {
    max-width: 28rem;
  }

  .figure {
    text-align: end;
    white-space: nowrap;
  }

  .bar {
    width: 11%;
  }

  .opponent {
    max-width: 10rem;
  }
</style>
