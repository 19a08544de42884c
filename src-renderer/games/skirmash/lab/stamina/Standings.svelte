<!-- @component The round robin under one set of rules: each Stamina's score against each other, and against all. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { CsvRows } from '#shared/files/sheets/write-csv';
  import { gamesIn, scoreOf, type Tally } from '#shared/games/skirmash/studies/simulation';
  import type { StaminaFindings } from '#shared/games/skirmash/studies/stamina';
  import Estimate from '../../../../screens/lab/parts/Estimate.svelte';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';

  let { label, standings, leaders }: StaminaFindings = $props();
  const games = $derived(standings.reduce((sum, { total }) => sum + gamesIn(total), 0) / 2);

  function rows(): CsvRows {
    const row = (stamina: number, other: number | string, tally: Tally): CsvRows => {
      const { share, low, high } = scoreOf(tally);
      return gamesIn(tally) > 0
        ? [[stamina, other, tally.win, tally.loss, tally.draw, share, low, high]]
        : [];
    };
    return [
      ['Stamina', 'Against', 'Won', 'Lost', 'Drawn', 'Score', 'Low (95%)', 'High (95%)'],
      ...standings.flatMap(({ stamina, against, total }) => [
        ...against.flatMap((tally, at) => row(stamina, standings[at]!.stamina, tally)),
        ...row(stamina, 'all', total),
      ]),
    ];
  }
</script>

<Exhibit
  title={label}
  subject="Stamina"
  simulated={{ games, estimates: standings.map(({ score }) => score) }}
  csv={rows}
>
  <table class="lab-table">
    <thead>
      <tr>
        <th scope="col">Stamina</th>
        <th scope="col" class="score">Score against the rest</th>
        {#each standings as { stamina } (stamina)}
          <th scope="col" class="figure"><abbr title="Against Stamina {stamina}">v {stamina}</abbr></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each standings as { stamina, against, score } (stamina)}
        <tr>
          <th scope="row">
            {stamina}
            {#if leaders.includes(stamina)}
              <span class="star">
                <Star role="img" aria-hidden="false" aria-label="Best, or too close to tell" />
              </span>
            {/if}
          </th>
          <td><Estimate {...score} /></td>
          {#each against as tally, at (at)}
            <td class="figure hint">{gamesIn(tally) > 0 ? Math.round(100 * scoreOf(tally).share) : '–'}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Exhibit>

<style>
  .lab-table :is(th, td) {
    padding-block: 0.125rem;
  }

  .score {
    width: 60%;
  }

  abbr {
    text-decoration: none;
  }

  .star {
    color: var(--accent);
    font-size: var(--text-xs);
  }

  .star :global(svg) {
    fill: currentcolor;
  }
</style>
