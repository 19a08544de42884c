<!-- @component One or two loadouts against each target, with the better of each pair marked. -->
<script lang="ts">
  import { solveMatchups } from '#shared/attacks/matchups';
  import type { Situation } from '#shared/attacks/plan';
  import type { Side } from '#shared/attacks/sides';
  import type { Attacking } from './game.svelte';
  import { figureIn, type Measure } from './measures';

  interface Props {
    attacking: Attacking;
    loadouts: { label: string; side: Side; situation: Situation }[];
    targets: Side[];
    measure: Measure;
  }

  let { attacking, loadouts, targets, measure }: Props = $props();
  const solved = $derived(
    loadouts.map(
      ({ side, situation }) =>
        solveMatchups(attacking.rules, { attackers: [side], targets, situation, given: attacking.given })
          .rows[0]!,
    ),
  );
  const rows = $derived(
    targets.map((_, at) =>
      solved.map((cells, column) => figureIn(measure, cells[at]!, loadouts[column]!.side.points)),
    ),
  );
  const most = $derived(Math.max(...rows.flat().map(Number)) || 1);

  const shown = (figure: number | null): string => (figure === null ? '–' : measure.show(figure));
  const isBetter = (figure: number | null, row: (number | null)[]): boolean =>
    row.some((other) => Number(figure) > Number(other) && shown(figure) !== shown(other));
</script>

<table aria-label={measure.label}>
  <thead>
    <tr>
      <th scope="col">Target</th>
      {#each loadouts as { label }, column (column)}<th scope="col">{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, at (at)}
      <tr>
        <th scope="row"><bdi>{targets[at]!.name}</bdi></th>
        {#each row as figure, column (column)}
          <td class="figures" style:--share="{(100 * Number(figure)) / most}%">
            {#if isBetter(figure, row)}<strong>
                {shown(figure)} <span role="img" aria-label="better">▲</span>
              </strong>{:else}{shown(figure)}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }

  td {
    background: linear-gradient(to right, light-dark(#ecb684, #6d3a14) var(--share), transparent 0) 0 50% /
      100% 1.25rem no-repeat;
  }
</style>
