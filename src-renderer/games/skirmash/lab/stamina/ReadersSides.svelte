<!-- @component The two sample sides, which a reader of the blog played, under each set of rules. -->
<script lang="ts">
  import { percent } from '#shared/base/percent';
  import { gamesIn, reversed, SAMPLE_TEAMS, scoreOf } from '#shared/games/skirmash/studies/simulation';
  import type { StaminaFindings } from '#shared/games/skirmash/studies/stamina';
  import Estimate from '../../../../screens/lab/parts/Estimate.svelte';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';

  let { findings }: { findings: StaminaFindings[] } = $props();
  const [steady, reckless] = SAMPLE_TEAMS.map(({ name }) => name);
  const lines = $derived(
    findings.map(({ label, readers }) => {
      const tally = reversed(readers);
      return {
        label,
        tally,
        games: gamesIn(tally),
        score: scoreOf(tally),
        routs: tally.firstRoundWipeOuts[0],
      };
    }),
  );
</script>

<Exhibit
  title="The reader’s sides"
  simulated={{
    games: lines.reduce((sum, { games }) => sum + games, 0),
    estimates: lines.map(({ score }) => score),
  }}
  csv={() => [
    [
      'Rules',
      `Won by ${reckless}`,
      `Won by ${steady}`,
      'Drawn',
      'Score',
      'Low (95%)',
      'High (95%)',
      'First-round wipe-outs',
    ],
    ...lines.map(({ label, tally: { win, loss, draw }, score: { share, low, high }, routs }) => [
      label,
      win,
      loss,
      draw,
      share,
      low,
      high,
      routs,
    ]),
  ]}
>
  <table class="lab-table">
    <thead>
      <tr>
        <th scope="col">Rules</th>
        <th scope="col" class="score">Score of {reckless} against {steady}</th>
        <th scope="col" class="figure">Kills all in round 1</th>
      </tr>
    </thead>
    <tbody>
      {#each lines as { label, games, score, routs } (label)}
        <tr>
          <th scope="row">{label}</th>
          <td><Estimate {...score} /></td>
          <td class="figure">{percent(routs / games)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Exhibit>

<style>
  .score {
    width: 53%;
  }
</style>
