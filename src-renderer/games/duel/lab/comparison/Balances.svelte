<!-- @component Where two sets of rules differ, and what the stable's fights are like under each. -->
<script lang="ts">
  import { showValue } from '#shared/base/fields';
  import { showFixed } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import { duel } from '#shared/games/duel/duel';
  import type { DuelOptions } from '#shared/games/duel/options';
  import type { Duellist } from '#shared/games/duel/solver/pairings';
  import { isLegal } from '#shared/games/duel/studies/changes';
  import { balanceOf, ONE_SIDED } from '#shared/games/duel/studies/comparison';
  import type { OddsTable } from '#shared/rules/pairings';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';
  import Method from '../../../../screens/lab/parts/Method.svelte';
  import { shift, signed } from '../../../../screens/lab/words';

  interface Props {
    tables: readonly [OddsTable, OddsTable];
    options: [DuelOptions, DuelOptions];
    labels: [string, string];
    combatants: Duellist[];
  }

  const CHANCE = { show: (chance: number) => percent(chance, 1), change: shift };
  const inPlaces = (decimals: number): typeof CHANCE => ({
    show: (figure) => showFixed(figure, decimals),
    change: (difference) => signed(difference, decimals),
  });
  const MEASURES = [
    { id: 'draws', label: 'Draws', ...CHANCE },
    { id: 'turns', label: 'Turns in a fight', ...inPlaces(1) },
    { id: 'oneSided', label: 'One-sided pairings', ...CHANCE },
    { id: 'strongest', label: 'The strongest wins', ...CHANCE },
    { id: 'weakest', label: 'The weakest wins', ...CHANCE },
    { id: 'spread', label: 'Spread', ...CHANCE },
    { id: 'illegal', label: 'Illegal builds', ...inPlaces(0) },
  ] as const;

  let { tables, options, labels, combatants }: Props = $props();
  const [a, b] = $derived(
    tables.map((table, side) => ({
      ...balanceOf(table),
      illegal: combatants.filter(({ stats }) => !isLegal(stats, options[side]!)).length,
    })),
  );
  const differences = $derived(
    duel.options
      .map((option) => [
        option.label,
        ...options.map((each) => showValue(option, each[option.id as keyof DuelOptions])),
      ])
      .filter(([, first, second]) => first !== second),
  );
</script>

<div class="stack">
  <Exhibit
    title="Side by side"
    csv={() => [
      ['Measure', ...labels],
      ...differences,
      ...MEASURES.map(({ id, label }) => [label, a![id], b![id]]),
    ]}
  >
    <table class="lab-table">
      <thead>
        <tr>
          <td></td>
          {#each ['A', 'B', 'Change'] as heading (heading)}<th scope="col" class="figure">
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each differences as [label, ...values] (label)}
          <tr class="option">
            <th scope="row">{label}</th>
            {#each values as value, side (side)}<td>{value}</td>{/each}
            <td></td>
          </tr>
        {:else}
          <tr class="option"><td colspan="4">These two sets of rules are the same.</td></tr>
        {/each}
        {#each MEASURES as { id, label, show, change } (id)}
          <tr>
            <th scope="row">{label}</th>
            <td class="figure">{show(a![id])}</td>
            <td class="figure">{show(b![id])}</td>
            <td class="figure"><strong>{change(b![id] - a![id])}</strong></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Exhibit>
  <Method>
    <p>
      Every pairing is solved under each set of rules, with the builds as they are. A pairing is one-sided if
      its favourite wins {percent(ONE_SIDED)} of the time or more. The spread is the standard deviation of the combatants'
      mean chances: the smaller, the closer the stable. Changes in a chance are in percentage points.
    </p>
  </Method>
</div>

<style>
  .option {
    background: var(--paper-sunk);
    font-size: var(--text-sm);
  }

  .option td:not([colspan]) {
    text-align: end;
  }
</style>
