<!-- @component A league's results, in the order of the standings. A large one is shown a block at a time. -->
<script lang="ts">
  import { crossTable } from '#shared/events/tables';
  import { cellAfterKey, type Cell } from '../../../ui/grid';
  import { followSelection } from '../bouts/follow';
  import { useDesk } from '../desk.svelte';
  import Face from '../Face.svelte';

  const BLOCK = 32;
  const desk = useDesk();
  const { names, event, standings } = $derived(desk.view);
  const marks = $derived(crossTable(desk.view).rows);
  const order = $derived(standings.map(({ entrant }) => entrant));
  /** Each bout has two cells. This is the entrant in whose row it was picked. */
  let across = $state<number | null>(null);
  const [row, column] = $derived.by(() => {
    const { sides } = desk.bout;
    return (sides[1] === across ? sides.toReversed() : sides).map((entrant) =>
      order.indexOf(entrant!),
    ) as Cell;
  });
  const starts = $derived([...order.keys()].filter((index) => index % BLOCK === 0));
  const blockOf = (index: number): number[] =>
    [...order.keys()].filter((other) => Math.floor(other / BLOCK) === Math.floor(index / BLOCK));
  const rows = $derived(blockOf(row));
  const columns = $derived(blockOf(column));

  /** Of a pair's meetings, the first that is not decided; picking the cell again goes on to the next. */
  function pick([r, c]: Cell): void {
    const [own, other] = [order[r]!, order[c]!];
    if (own === other) return;
    const theirs = [...desk.view.bouts.values()].filter(
      ({ sides }) => sides.includes(own) && sides.includes(other),
    );
    const at = theirs.indexOf(desk.bout);
    across = own;
    desk.select(
      (at >= 0 ? theirs[(at + 1) % theirs.length]! : (theirs.find(({ outcome }) => !outcome) ?? theirs[0]!))
        .id,
    );
  }

  /** Nobody meets itself, so the diagonal is stepped over. */
  function beside([r, c]: Cell): Cell {
    return r !== c ? [r, c] : [r, c + 1 < order.length ? c + 1 : c - 1];
  }

  function press(key: KeyboardEvent): void {
    let to = key.key === 'Enter' ? ([row, column] as Cell) : cellAfterKey(key, [row, column], order.length);
    if (!to) return;
    key.preventDefault();
    if (to[0] === to[1]) to = cellAfterKey(key, to, order.length)!;
    pick(to);
  }
</script>

{#snippet blocks(label: string, value: number, cellAt: (start: number) => Cell)}
  <label class="row">
    {label}
    <select {value} onchange={(change) => pick(beside(cellAt(Number(change.currentTarget.value))))}>
      {#each starts as start (start)}
        <option value={start}>{start + 1} to {Math.min(start + BLOCK, order.length)}</option>
      {/each}
    </select>
  </label>
{/snippet}

<div class="cross stack">
  <div class="row hint">
    {#if starts.length > 1}
      {@render blocks('Rows', rows[0]!, (start) => [start, column])}
      {@render blocks('Columns', columns[0]!, (start) => [row, start])}
    {/if}
    <p>What each row took from each column: 1 for a win, ½ for a draw, 0 for a loss.</p>
  </div>
  <div class="scroller" data-bouts style:--count={Math.min(order.length, BLOCK)}>
    <table class="fixed-heads" role="grid" aria-label="Cross-table" onkeydown={press}>
      <thead>
        <tr>
          <th scope="col">Entrant</th>
          {#each columns as c (c)}
            <th scope="col" class={['cell', { lit: c === column }]} title={names[order[c]!]}>
              {c + 1}<span class="visually-hidden">: {names[order[c]!]}</span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as r (r)}
          <tr>
            <th scope="row" class={{ lit: r === row }}>
              <div>
                <span class="place">{r + 1}</span>
                <Face force={event.entrants[order[r]!]!.force} size="1.15em" />
                <bdi class="truncate">{names[order[r]!]}</bdi>
              </div>
            </th>
            {#each columns as c (c)}
              {const mark = $derived(r === c ? '' : marks[r]![c + 1]!)}
              {const chosen = $derived(r === row && c === column)}
              <td
                class={['cell', { itself: r === c, won: /^1+$/.test(mark) }]}
                aria-selected={chosen}
                tabindex={chosen ? 0 : -1}
                onclick={() => pick([r, c])}
                {@attach chosen && followSelection}
              >
                {mark}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .cross {
    gap: var(--space-2);
    height: 100%;
  }

  .scroller {
    position: relative;
    flex: 1;
    overflow: auto;
    container-type: size;
  }

  /* A small league grows to fill the window. */
  table {
    font-size: clamp(
      var(--text-sm),
      min(100cqw / (var(--count) * 3 + 17), 100cqh / (var(--count) * 2 + 3)),
      var(--text-xl)
    );
  }

  th[scope='row'] {
    padding: 0.125rem var(--space-1);
  }

  th div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    width: clamp(10rem, 100cqw - var(--count) * 3em, 16em);
  }

  .place {
    min-width: 1.5em;
    font-weight: 400;
    text-align: end;
  }

  .cell {
    width: 3em;
    min-width: 1.375rem;
    padding: 0;
    font-size: 0.93em;
    text-align: center;
  }

  td {
    border: 1px solid var(--line);
    background: var(--paper-raised);
    cursor: pointer;
  }

  .won {
    background: var(--accent-wash);
    font-weight: 700;
  }

  .itself {
    background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 1px 4px);
    cursor: default;
  }

  th.lit {
    background: var(--ink);
    color: var(--paper);
  }

  [aria-selected='true'] {
    outline: 0.125rem solid var(--accent);
    outline-offset: -0.125rem;
  }
</style>
