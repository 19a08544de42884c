<!-- @component Rounds side by side, with a line from each bout to where its winner goes. -->
<script lang="ts">
  import { winnerOf, type Round } from '#shared/events/model';
  import BoutCard from '../bouts/BoutCard.svelte';
  import { useDesk } from '../desk.svelte';
  import { layOut, type Tree } from './bracket-layout';

  let { rounds, label }: { rounds: Round[]; label: string } = $props();
  const desk = useDesk();
  /** The share of a column that is left for the lines. */
  const GAP = 0.1;
  const { placed, links, rows } = $derived(layOut(rounds));
  /** Whose road is drawn heavily: the two in the selected bout, or its winner. */
  const followed = $derived(desk.bout.outcome ? [winnerOf(desk.bout)] : desk.bout.sides);
  const isFollowed = ({ from }: Tree['links'][number]): boolean =>
    from.bout.outcome !== null && followed.includes(winnerOf(from.bout));

  function pathOf(some: Tree['links']): string {
    return some
      .map(
        ({ from, to }) =>
          `M${from.column + 1 - GAP} ${from.row + 0.5}H${to.column - GAP / 2}V${to.row + 0.5}H${to.column}`,
      )
      .join('');
  }
</script>

<section aria-label={label} style:--columns={rounds.length} style:--rows={rows} style:--gap={GAP}>
  <div class="heads">
    {#each rounds as { index, name } (index)}<h2 class="caps truncate">{name}</h2>{/each}
  </div>
  <div class="tree">
    <svg viewBox="0 0 {rounds.length} {rows}" preserveAspectRatio="none" aria-hidden="true">
      <path d={pathOf(links)} />
      <path class="followed" d={pathOf(links.filter(isFollowed))} />
    </svg>
    {#each placed as { bout, column, row } (bout.id)}
      <div class="place" style:--column={column} style:--row={row}><BoutCard {bout} /></div>
    {/each}
  </div>
</section>

<style>
  section {
    --row-height: calc(var(--pitch) * 1em);
    width: clamp(var(--columns) * var(--narrowest), 100%, var(--columns) * 18em);
    margin-bottom: var(--space-4);
  }

  .heads {
    position: sticky;
    z-index: 1;
    top: 0;
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    padding-bottom: var(--space-1);
    background: var(--paper);
  }

  .tree {
    position: relative;
    height: calc(var(--rows) * var(--row-height));
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  path {
    fill: none;
    stroke: var(--line-strong);
    vector-effect: non-scaling-stroke;
  }

  .followed {
    stroke: var(--accent);
    stroke-width: 3;
  }

  .place {
    position: absolute;
    top: calc(var(--row) * var(--row-height));
    left: calc(100% * var(--column) / var(--columns));
    display: flex;
    align-items: center;
    width: calc(100% * (1 - var(--gap)) / var(--columns));
    height: var(--row-height);
  }
</style>
