<script lang="ts">
  import { sorted, type Sort } from '#shared/lab/ranking';
  import { percent } from '#shared/percent';
  import OddsBar from '../../ui/OddsBar.svelte';
  import Contender from '../Contender.svelte';
  import Solved from '../Solved.svelte';
  import SortHeading from '../SortHeading.svelte';
  import type { StudyProps } from '../studies';

  let study: StudyProps = $props();
  let sort = $state.raw<Sort>({ by: 'win', descending: true });
</script>

<Solved {...study}>
  {#snippet children({ army, combatants, options, table, standings })}
    <div class="ranking">
      <table>
        <caption class="hint">Each against an opponent picked at random from the rest of the stable.</caption>
        <thead>
          <tr>
            <th scope="col" class="figure">Rank</th>
            <SortHeading by="name" label="Combatant" bind:sort />
            <th scope="col"><span class="visually-hidden">Odds</span></th>
            <SortHeading by="win" label="Wins" figures bind:sort />
            <SortHeading by="draw" label="Draws" figures bind:sort />
            <SortHeading by="loss" label="Losses" figures bind:sort />
            <SortHeading by="turns" label="Turns" figures bind:sort />
            <SortHeading by="favoured" label="Favourite in" figures bind:sort />
            <th scope="col">Easiest fight</th>
            <th scope="col">Hardest fight</th>
          </tr>
        </thead>
        <tbody>
          {#each sorted(standings, table, sort) as { place, rank, mean, favoured, easiest, hardest } (place)}
            <tr>
              <td class="figure">{rank}</td>
              <th scope="row"><Contender {army} combatant={combatants[place]!} {options} /></th>
              <td class="bar">
                <OddsBar parts={[{ label: 'Wins', chance: mean.win }]} bare --bar-height="0.625rem" />
              </td>
              <td class="figure"><strong>{percent(mean.win, 1)}</strong></td>
              <td class="figure">{percent(mean.draw, 1)}</td>
              <td class="figure">{percent(mean.loss, 1)}</td>
              <td class="figure">{mean.turns.toFixed(1)}</td>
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
    </div>
  {/snippet}
</Solved>

<style>
  .ranking {
    position: relative;
    height: 100%;
    overflow: auto;
  }

  table {
    width: 100%;
  }

  caption {
    text-align: start;
  }

  thead {
    position: sticky;
    top: 0;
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
