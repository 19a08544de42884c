<!-- @component What has just happened. Each trace plays once as it appears, and then rests until the next activation. -->
<script lang="ts">
  import type { Point } from '#shared/table/point';
  import type { Board } from '#shared/table/terrain';
  import { placedAt, pointsOf } from '../../parts/table/drawing';
  import Overlay from '../../parts/table/Overlay.svelte';
  import type { Happening } from './happenings';

  let {
    board,
    happenings,
    places,
  }: { board: Board; happenings: Happening[]; places: Record<string, Point> } = $props();
  const BURST = 'M0-.5L.12-.15L.48-.2L.2.06L.34.42L0 .2L-.34.42L-.2.06L-.48-.2L-.12-.15Z';

  /** An attacker may have moved on since. */
  function struckFrom(index: number): Point {
    const later = happenings.slice(index).find((each) => each.is === 'move');
    return later?.path[0] ?? places[happenings[index]!.figure]!;
  }
</script>

<Overlay {board}>
  {#each happenings as happening, index (happening.key)}
    {#if happening.is === 'move'}
      <polyline class="trail" points={pointsOf(happening.path)} />
    {:else if happening.is !== 'outcome'}
      {const [from, to] = $derived([struckFrom(index), places[happening.target]!])}
      {#if happening.is === 'shot'}
        <polyline class="shot" points={pointsOf([from, to])} />
        <polyline class="tracer" points={pointsOf([from, to])} pathLength="1" />
      {:else}
        <g transform="translate({(from.x + to.x) / 2} {(from.y + to.y) / 2})">
          <path class="blow" d={BURST} />
        </g>
      {/if}
    {/if}
  {/each}
</Overlay>
{#each happenings as happening (happening.key)}
  {#if happening.is === 'outcome'}
    {const { x, y } = $derived(places[happening.figure]!)}
    <strong class={{ harm: happening.harm }} style:translate={placedAt({ x, y: y + (y < 1.5 ? 1.2 : -1.2) })}>
      {happening.text}
    </strong>
  {/if}
{/each}

<style>
  .trail {
    opacity: 0.6;
    stroke: var(--mark);
    stroke-dasharray: 0.01 0.28;
    stroke-width: 0.12;
  }

  .shot {
    opacity: 0.7;
    stroke: var(--warning);
    stroke-width: 0.05;
  }

  .tracer {
    stroke: var(--chalk);
    stroke-dasharray: 0.15 2;
    stroke-dashoffset: -1.1;
    stroke-width: 0.16;
    animation: fly 0.3s linear;
  }

  .blow {
    fill: var(--brass);
    stroke: var(--soot);
    stroke-width: 0.04;
    scale: 1.8;
    animation: strike 0.3s ease-out;
  }

  strong {
    position: absolute;
    z-index: 3;
    top: 0;
    left: 0;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--soot);
    color: var(--chalk);
    font-size: var(--text-xs);
    pointer-events: none;
    transform: translate(-50%, -50%);
    animation: rise 0.35s ease-out;
  }

  .harm {
    background: #9c2c1a;
    color: #fffbea;
  }

  @keyframes fly {
    from {
      stroke-dashoffset: 0.15;
    }
  }

  @keyframes strike {
    from {
      scale: 3.2;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translate(-50%, 60%) scale(1.8);
    }
  }
</style>
