<!-- @component A person's plan, drawn on the table: the reach, the path, and the lines of sight. -->
<script lang="ts">
  import { percent } from '#shared/base/percent';
  import type { Point } from '#shared/table/point';
  import type { Board } from '#shared/table/terrain';
  import Counter from '../../parts/table/Counter.svelte';
  import { pointsOf } from '../../parts/table/drawing';
  import Overlay from '../../parts/table/Overlay.svelte';
  import Tag from '../../parts/table/Tag.svelte';
  import type { Token } from '../../parts/table/token';
  import { costInWords, sightInWords } from './phrases';
  import type { Planner } from './planner.svelte';

  let { board, planner, tokens }: { board: Board; planner: Planner; tokens: Token[] } = $props();
  const { forecast, step, prospects, aim } = $derived(planner);
  const tokenOf = (id: string): Token => tokens.find((token) => token.id === id)!;
  const ring = (points: Point[]): string => `M${pointsOf(points)}Z`;
  const reach = $derived(forecast?.actions ? forecast.mover.reach().map(ring).join('') : '');
  const most = $derived(aim?.shots.find(({ dice }) => dice === planner.order?.dice) ?? aim?.shots.at(-1));
  const odds = $derived(
    aim && planner.order?.fight && planner.order.target === aim.target ? aim.melee : most,
  );
</script>

{#if forecast && prospects}
  <Overlay {board}><path class="reach" d={reach} /></Overlay>
  <Overlay {board}>
    {#if step && !step.refusal && !aim}
      {#each prospects.sees as id (id)}<polyline
          class="seen"
          points={pointsOf([step.to, tokenOf(id).at])}
        />{/each}
    {/if}
    {#if step?.wanted}<polyline class="line refused" points={pointsOf(step.wanted.path)} />{/if}
    {#if step}
      <polyline class="under" points={pointsOf(step.path)} />
      <polyline class={['line', { refused: step.refusal }]} points={pointsOf(step.path)} />
    {/if}
    {#if aim}
      {const { at } = $derived(tokenOf(aim.target))}
      {#if aim.cover}<polyline class="under" points={pointsOf([prospects.from, at])} />{/if}
      <polyline class={['line sight', { refused: !aim.cover }]} points={pointsOf([prospects.from, at])} />
      <path class="sights" transform="translate({at.x} {at.y})" d="M-1 0h.3M1 0h-.3M0 -1v.3M0 1v-.3" />
      <circle class="sights" cx={at.x} cy={at.y} r="0.78" />
    {/if}
  </Overlay>
  {#if step}
    <Counter token={{ ...tokenOf(forecast.figure), at: step.to }} ghost />
    {#if !aim}
      <Tag {board} at={step.to} clearOf={step.path.at(-2)} tone={step.refusal ? 'refusal' : 'plain'}>
        {step.refusal ?? costInWords(step)}{prospects.touches.length > 0 && !step.refusal
          ? ' · in contact'
          : ''}
      </Tag>
    {/if}
  {/if}
  {#if aim}
    <Tag {board} at={tokenOf(aim.target).at} clearOf={prospects.from} tone={aim.cover ? 'plain' : 'refusal'}>
      {sightInWords(aim)}{odds ? ` · ${percent(odds.wound)} to wound` : ''}
    </Tag>
  {/if}
{/if}

<style>
  .reach {
    fill: light-dark(#fffbea40, #fffbea14);
    fill-rule: evenodd;
    stroke: var(--chalk);
    stroke-width: 0.05;
  }

  /* Hairlines, since these are painted at every frame of a drag, and dotted lines are slow to paint. */
  .seen {
    stroke: var(--mark);
    stroke-opacity: 0.45;
    stroke-width: 1px;
    vector-effect: non-scaling-stroke;
  }

  .under {
    stroke: var(--soot);
    stroke-width: 0.18;
  }

  .line {
    stroke: var(--chalk);
    stroke-width: 0.1;
  }

  .sight {
    stroke: var(--brass);
  }

  .refused {
    stroke: var(--warning);
    stroke-dasharray: 0.15 0.25;
  }

  .sights {
    stroke: var(--mark);
    stroke-width: 0.08;
  }
</style>
