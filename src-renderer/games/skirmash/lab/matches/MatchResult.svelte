<!-- @component What the games of a match have come to so far. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { showFixed, showNumber } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import { gamesIn, type Tally } from '#shared/games/skirmash/studies/simulation';
  import Estimate from '../../../../screens/lab/parts/Estimate.svelte';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';
  import { outcomeRows, outcomesOf } from './figures';
  import { LETTERS, type ChosenSide } from './sides';

  interface Props {
    title: string;
    sides: ChosenSide[];
    tally: Tally;
    children: Snippet;
  }

  let { title, sides, tally, children }: Props = $props();
  const names = $derived(sides.map(({ team }) => team.name));
  const games = $derived(gamesIn(tally));
  const outcomes = $derived(outcomesOf(tally, LETTERS));
</script>

<Exhibit
  {title}
  subject={names.join(' against ')}
  simulated={{ games, estimates: outcomes.map(({ estimate }) => estimate) }}
  csv={() => outcomeRows(tally, names[0] === names[1] ? LETTERS : names)}
>
  <table class="lab-table" aria-label="Results">
    <thead>
      <tr>
        <th scope="col">Result</th>
        <th scope="col" class="figure">Games</th>
        <th scope="col" class="share">Share, and its 95% interval</th>
      </tr>
    </thead>
    <tbody>
      {#each outcomes as { label, count, estimate } (label)}
        <tr>
          <th scope="row">{label}</th>
          <td class="figure">{showNumber(count)}</td>
          <td><Estimate {...estimate} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
  <table class="lab-table" aria-label="By side">
    <thead>
      <tr>
        <th scope="col">Side</th>
        <th scope="col" class="figure">Mean kills</th>
        <th scope="col" class="figure">Wipes them out</th>
        <th scope="col" class="figure">…in round 1</th>
      </tr>
    </thead>
    <tbody>
      {#each LETTERS as letter, side (letter)}
        <tr>
          <th scope="row">
            {letter} <bdi class="name">{sides[side]!.rollId ? names[side] : sides[side]!.text}</bdi>
          </th>
          <td class="figure">{showFixed(tally.kills[side]! / games, 1)}</td>
          <td class="figure">{percent(tally.wipeOuts[side]! / games)}</td>
          <td class="figure">{percent(tally.firstRoundWipeOuts[side]! / games)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="hint">The mean game has {showFixed(tally.rounds / games, 1)} rounds.</p>
  {@render children()}
</Exhibit>

<style>
  .share {
    width: 68%;
    padding-left: var(--space-4);
  }

  .name {
    margin-left: var(--space-1);
    font-weight: 400;
    overflow-wrap: anywhere;
  }
</style>
