<!-- @component A figure for each attacker against each target, shaded by its size, with the means in the margins. -->
<script lang="ts" module>
  import type { SkirmashStats } from '#shared/games/skirmash/state';

  export interface Line {
    name: string;
    /** A figure's stats in words. A stat line has none, since they are its name. */
    detail?: string;
    stats: SkirmashStats;
  }
</script>

<script lang="ts">
  import { percent } from '#shared/base/percent';
  import type { Harm } from '#shared/games/skirmash/studies/attacks';
  import { averageOf } from '#shared/lab/distribution';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';

  interface Props {
    title: string;
    subject: string;
    measure: keyof Harm;
    attackers: Line[];
    targets: Line[];
    harms: Harm[][];
  }

  let { title, subject, measure, attackers, targets, harms }: Props = $props();
  const rows = $derived(harms.map((row) => row.map((harm) => harm[measure])));
  const most = $derived(Math.max(...rows.map((row) => Math.max(...row))) || 1);
  const suffered = $derived(targets.map((_, column) => averageOf(rows.map((row) => row[column]!))));
  const dense = $derived(attackers.length > 12 || targets.length > 12);

  const show = (figure: number): string =>
    measure === 'mean' ? figure.toFixed(2) : percent(figure).replace('%', '');
  const inFull = ({ name, detail }: Line): string => (detail ? `${name} (${detail})` : name);
</script>

<Exhibit
  title={measure === 'mean' ? title : `${title}, in 100`}
  {subject}
  csv={() => [
    ['Attacker', ...targets.map(inFull)],
    ...rows.map((row, at) => [inFull(attackers[at]!), ...row]),
  ]}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="scroll" tabindex="0" role="group" aria-label="Attackers by targets">
    <table class={{ dense }}>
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
      <tbody>
        {#each attackers as attacker, at (at)}
          <tr>
            <th scope="row" class="truncate">
              <bdi>{attacker.name}</bdi>
              {#if attacker.detail}<small>{attacker.detail}</small>{/if}
            </th>
            {#each rows[at]! as figure, column (column)}
              <td
                class="cell"
                style:--share="{Math.round((100 * figure) / most)}%"
                title="{attacker.name} against {targets[column]!.name}"
              >
                {show(figure)}
              </td>
            {/each}
            <td class="mean">{show(averageOf(rows[at]!))}</td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Mean</th>
          {#each [...suffered, averageOf(suffered)] as figure, column (column)}<td class="mean">
              {show(figure)}
            </td>{/each}
        </tr>
      </tfoot>
    </table>
  </div>
</Exhibit>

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

  .mean {
    font-weight: 600;
  }
</style>
