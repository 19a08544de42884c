<!-- @component A cross-table of chances. Columns are in the rows' order and go by their numbers, to leave room for figures. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { percent } from '#shared/base/percent';
  import type { Sort, Standing } from '#shared/games/duel/studies/ranking';
  import type { OddsTable } from '#shared/rules/pairings';
  import { BLOCK, blockAround, cellAfterKey, type Cell } from '../../../../ui/grid';
  import SortHeading from '../SortHeading.svelte';

  interface Props {
    table: OddsTable;
    /** In the order in which they are shown. */
    standings: Standing[];
    sort: Sort;
    selected: Cell;
    onselect: (cell: Cell) => void;
    onfight: () => void;
  }

  let { table, standings, sort = $bindable(), selected, onselect, onfight }: Props = $props();
  let grid = $state<HTMLElement>();

  const [row, column] = $derived(selected);
  const firstRow = $derived(blockAround(row));
  const firstColumn = $derived(blockAround(column));
  const rows = $derived(standings.slice(firstRow, firstRow + BLOCK));
  const columns = $derived(standings.slice(firstColumn, firstColumn + BLOCK));

  // Focus follows the selection, and comes back to it after a new order, which moves its cell.
  $effect.pre(() => {
    void [selected, standings];
    if (!untrack(() => grid)?.querySelector('td:focus')) return;
    void tick().then(() => grid?.querySelector<HTMLElement>('[aria-selected=true]')?.focus());
  });

  function press(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLTableCellElement)) return;
    if (event.key === 'Enter') return onfight();
    const to = cellAfterKey(event, selected, standings.length);
    if (!to) return;
    event.preventDefault();
    onselect(to);
  }
</script>

<table
  class="fixed-heads"
  role="grid"
  aria-label="Chance in 100 that the row beats the column"
  style:--rows={rows.length + 1}
  bind:this={grid}
  onkeydown={press}
>
  <thead>
    <tr>
      <SortHeading by="name" label="Combatant" bind:sort />
      <SortHeading by="win" label="Mean" figures bind:sort />
      {#each columns as { name, place }, c (place)}
        <th scope="col" class={['number', { lit: firstColumn + c === column }]} title={name}>
          {firstColumn + c + 1}<span class="visually-hidden">: {name}</span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, place, mean }, r (place)}
      {const inRow = $derived(firstRow + r === row)}
      <tr>
        <th scope="row" class={{ lit: inRow, opponent: firstRow + r === column }} title={name}>
          <div class="truncate"><span class="index">{firstRow + r + 1}</span> <bdi>{name}</bdi></div>
        </th>
        <td class="mean">{percent(mean.win, 1)}</td>
        {#each columns as opponent, c (opponent.place)}
          {const odds = $derived(table[place]![opponent.place])}
          {const lead = $derived(odds ? odds.win - odds.loss : 0)}
          {const chosen = $derived(inRow && firstColumn + c === column)}
          <td
            class={['cell', { itself: !odds, favoured: lead > 1e-9 }]}
            style:--lead="{Math.round(100 * Math.abs(lead))}%"
            title="{name} against {opponent.name}"
            aria-selected={chosen}
            tabindex={chosen ? 0 : -1}
            onclick={() => onselect([firstRow + r, firstColumn + c])}
            ondblclick={onfight}
          >
            {odds ? percent(odds.win).replace('%', '') : ''}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --row: clamp(1rem, (100vh - 9.75rem) / var(--rows), 2rem);
    font-size: clamp(0.75rem, var(--row) * 0.7, 1rem);
    line-height: var(--row);
  }

  table :global(:is(th, td)) {
    padding: 0 var(--space-1);
    border: 0;
  }

  th[scope='row'] div {
    width: 8.5em;
  }

  .index {
    display: inline-block;
    min-width: 1.2em;
    margin-right: 0.2em;
    color: var(--ink-soft);
    font-weight: 400;
    text-align: end;
  }

  .number,
  .cell {
    position: relative;
    width: 3.5em;
    min-width: 1.9em;
    padding: 0;
    font-size: inherit;
    text-align: center;
  }

  .mean {
    padding-right: var(--space-2);
    text-align: end;
  }

  th.opponent {
    box-shadow: inset 0 0 0 1px var(--ink);
  }

  th.lit,
  .lit .index {
    background: var(--ink);
    color: var(--paper);
  }

  /* Blue and orange stay apart in the common kinds of colour blindness, and both leave ink readable. */
  .cell {
    --heat: light-dark(#e79b5c, #8a4514);
    background: color-mix(in oklab, var(--heat) var(--lead), var(--paper-raised));
    box-shadow: inset -1px -1px var(--paper);
    cursor: pointer;
    scroll-margin: 2em 1em 1em 10em;
  }

  .favoured {
    --heat: light-dark(#6aa9c9, #1c5f80);
    font-weight: 700;
  }

  .itself {
    background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 1px 4px);
  }

  .cell:hover,
  .cell[aria-selected='true'] {
    outline: 1px solid var(--ink);
    outline-offset: -1px;
  }

  .cell[aria-selected='true'] {
    outline-width: 2px;
  }

  .cell:focus-visible {
    background: var(--ink);
    color: var(--paper);
  }
</style>
