<!-- @component The exact odds against one enemy: for each number of dice, and for a fight. Each row does it. -->
<script lang="ts">
  import { showFixed } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import type { Prospect } from '#shared/games/skirmash/table/previews';
  import { dice as diceInWords } from '#shared/rules/wording';
  import KeyCap from '../../ui/KeyCap.svelte';
  import type { Aim } from './forecast';
  import type { Planner } from './planner.svelte';

  let { aim, planner }: { aim: Aim; planner: Planner } = $props();
  const lit = $derived(planner.order?.target === aim.target ? planner.order : null);
</script>

{#snippet row(label: string, keys: string | null, odds: Prospect, chosen: boolean, run: () => void)}
  <tr class={{ chosen }}>
    <th scope="row">
      <button type="button" onclick={run}>
        {label}
        {#if keys}<span aria-hidden="true"><KeyCap {keys} /></span>{/if}
      </button>
    </th>
    <td class="bar" style:--share="{odds.wound * 100}%">{percent(odds.wound)}</td>
    <td class="bar" style:--share="{odds.kill * 100}%">{percent(odds.kill)}</td>
    <td>{showFixed(odds.mean, 1)}</td>
  </tr>
{/snippet}

<div>
  <table aria-label="Exact odds">
    <thead>
      <tr><th>Exact odds</th><th>Wound</th><th>Kill</th><th>Mean</th></tr>
    </thead>
    <tbody>
      {#if aim.canFight}
        {const label = $derived(aim.charge ? `Move ${aim.charge.cost}, fight` : 'Fight')}
        {@render row(label, 'shift+f', aim.melee, lit?.fight === true, planner.fight)}
      {/if}
      {#each aim.shots.toReversed() as shot (shot.dice)}
        {const { dice } = $derived(shot)}
        {@render row(diceInWords(dice), dice < 10 ? `${dice}` : null, shot, lit?.dice === dice, () =>
          planner.shoot(dice),
        )}
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    flex: 0 1 auto;
    min-height: 3.5rem;
    overflow: auto;
  }

  table {
    width: 100%;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: 0 var(--space-1);
    border: 0;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--paper);
  }

  button {
    justify-content: space-between;
    width: 100%;
    min-height: 1.5rem;
    padding: 0 var(--space-2) 0 0;
    border: 0;
    outline-offset: -0.125rem;
    background: none;
    white-space: nowrap;
  }

  tbody tr:hover,
  .chosen {
    background: var(--accent-wash);
  }

  .chosen td {
    font-weight: 600;
  }

  .bar {
    width: 24%;
    background: linear-gradient(to right, var(--accent) var(--share), var(--line) 0) bottom 0.125rem center /
      calc(100% - var(--space-2)) 0.125rem no-repeat;
  }
</style>
