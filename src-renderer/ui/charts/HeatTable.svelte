<!-- @component A figure for each attacker against each target, shaded by its size, with the means in the margins. -->
<script lang="ts">
  import { averageOf } from '#shared/lab/distribution';

  interface Line {
    name: string;
    /** A line of stats has none, and as a target is set one stat to a line. */
    detail?: string;
  }

  interface Props {
    attackers: Line[];
    targets: Line[];
    /** Null where there is no figure. */
    rows: (number | null)[][];
    show: (figure: number) => string;
    /** Makes each figure a button, and the arrow keys move among them. */
    onpick?: (row: number, column: number) => void;
  }

  const MOVES: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  let { attackers, targets, rows, show, onpick }: Props = $props();
  let body = $state<HTMLTableSectionElement>();
  let focused = $state([0, 0]);
  const stop = $derived(rows[focused[0]!]?.[focused[1]!] === undefined ? [0, 0] : focused);
  const most = $derived(Math.max(...rows.map((row) => Math.max(...row.map(Number)))) || 1);
  const suffered = $derived(targets.map((_, column) => meanIn(rows.map((row) => row[column]!))));
  const dense = $derived((!onpick && attackers.length > 12) || targets.length > 12);

  function meanIn(figures: (number | null)[]): number | null {
    const known = figures.filter((figure) => figure !== null);
    return known.length > 0 ? averageOf(known) : null;
  }

  const shown = (figure: number | null): string => (figure === null ? '–' : show(figure));

  function move(event: KeyboardEvent, row: number, column: number): void {
    const by = MOVES[event.key];
    if (!by) return;
    event.preventDefault();
    body!.rows[row + by[0]]?.querySelectorAll('button')[column + by[1]]?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="scroll" tabindex={onpick ? undefined : 0} role="group" aria-label="Attackers by targets">
  <table class={{ dense, pickable: onpick }}>
    <thead>
      <tr>
        <th scope="col" class="corner">Target →<br />Attacker ↓</th>
        {#each targets as { name, detail }, column (column)}
          <th scope="col" class={{ line: !detail }}>
            <bdi>{name}</bdi>{#if detail}<br /><small>{detail}</small>{/if}
          </th>
        {/each}
        <th scope="col">Mean</th>
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each attackers as attacker, at (at)}
        <tr>
          <th scope="row" class="truncate" title={attacker.name}>
            <bdi>{attacker.name}</bdi>
            {#if attacker.detail}<small>{attacker.detail}</small>{/if}
          </th>
          {#each rows[at]! as figure, column (column)}
            <td
              class="cell"
              style:--share="{Math.round((100 * Number(figure)) / most)}%"
              title="{attacker.name} against {targets[column]!.name}"
            >
              {#if onpick}
                <button
                  type="button"
                  tabindex={stop[0] === at && stop[1] === column ? 0 : -1}
                  onfocus={() => (focused = [at, column])}
                  onkeydown={(event) => move(event, at, column)}
                  onclick={() => onpick(at, column)}
                >
                  {shown(figure)}
                </button>
              {:else}
                {shown(figure)}
              {/if}
            </td>
          {/each}
          <td class="mean">{shown(meanIn(rows[at]!))}</td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">Mean</th>
        {#each [...suffered, meanIn(suffered)] as figure, column (column)}<td class="mean">
            {shown(figure)}
          </td>{/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  .scroll {
    overflow-x: auto;
  }

  th,
  td {
    padding: var(--space-1) var(--space-3);
    border: 0;
    text-align: center;
  }

  .pickable {
    width: 100%;
  }

  .dense {
    width: 100%;
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  .dense :is(th, td) {
    padding: 0 var(--space-1);
    font-size: inherit;
  }

  thead th {
    line-height: 1.15;
    vertical-align: bottom;
  }

  /* One stat to a line. */
  .line bdi {
    display: inline-block;
    width: min-content;
  }

  .corner,
  th[scope='row'] {
    position: sticky;
    left: 0;
    max-width: 16rem;
    background: var(--paper);
    text-align: start;
    white-space: nowrap;
  }

  /* A unit's name has its leader's after it. */
  .pickable:not(.dense) th[scope='row'] {
    width: 30%;
    max-width: 30rem;
  }

  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
    white-space: nowrap;
  }

  .cell {
    background: color-mix(in oklab, light-dark(#e79b5c, #8a4514) var(--share), var(--paper-raised));
    box-shadow: inset -1px -1px var(--paper);
  }

  .cell:hover {
    outline: 1px solid var(--ink);
    outline-offset: -1px;
  }

  tbody tr:hover th {
    background: var(--accent-wash);
  }

  .cell:has(button) {
    padding: 0;
  }

  button {
    width: 100%;
    min-width: 2.5rem;
    min-height: 1.5rem;
    padding: var(--space-1);
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    outline-offset: -2px;
  }

  .mean {
    font-weight: 600;
  }
</style>
