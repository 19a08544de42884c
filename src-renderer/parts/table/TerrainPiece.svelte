<!-- @component One piece as a modeller would build it. Its edge is the outline that the rules use; the rest is scenery. -->
<script lang="ts">
  import { bushesOf, roofOf, stonesOf, treesOf } from '#shared/table/scenery';
  import { outlineOf, type Piece } from '#shared/table/terrain';
  import { pointsOf } from './drawing';

  let { piece }: { piece: Piece } = $props();
  const { kind, width, depth } = $derived(piece);
  // Scenery follows the size alone, so a piece that is dragged or turned is not grown again.
  const shape = $derived({ kind, width, depth, x: 0, y: 0, turn: 0 });
  const outline = $derived(pointsOf(outlineOf(shape)));
  const SHADOWS: Record<string, number> = { hill: 0.1, hedge: 0.09, wall: 0.09, building: 0.22 };
  const shadow = $derived(SHADOWS[kind] ?? 0);
  const placed = $derived(`translate(${piece.x} ${piece.y}) rotate(${piece.turn})`);
</script>

<polygon class="shadow" points={outline} transform="translate({shadow} {shadow}) {placed}" />
<g class={kind} transform={placed}>
  <polygon class="ground" points={outline} />
  {#if kind === 'wood' || kind === 'hedge'}
    {#each kind === 'wood' ? treesOf(shape) : bushesOf(shape) as { crown, light }, index (index)}
      <path class={['crown', { other: index % 3 === 1 }]} d={crown} />
      <path class="light" d={light} />
    {/each}
  {:else if kind === 'hill'}
    {#each [0.72, 0.44] as scale (scale)}
      <polygon class="contour" points={outline} transform="scale({scale})" stroke-width={0.04 / scale} />
    {/each}
  {:else if kind === 'wall'}
    <path class="joints" d={stonesOf(shape)} />
  {:else}
    {const roof = $derived(roofOf(shape))}
    <path class="shade" d={roof.shade} />
    <path class="tiles" d={roof.tiles} />
    <path class="ridges" d={roof.ridges} />
    <path class="chimney" d={roof.chimney} />
  {/if}
</g>

<style>
  g {
    stroke-linejoin: round;
  }

  .shadow {
    fill: #10140a47;
  }

  .ground {
    fill: var(--ground);
    stroke: var(--edge);
    stroke-width: 0.06;
  }

  .wood,
  .hedge {
    --ground: light-dark(#8a9f62, #2b3d25);
    --edge: light-dark(#3c5530, #131e11);
    --leaf: light-dark(#557a43, #41633a);
  }

  .wood .ground {
    stroke: light-dark(#3c5530, #7f9d6a);
    stroke-dasharray: 0.22 0.14;
  }

  .hedge {
    --ground: light-dark(#3f6035, #2a4526);
    --leaf: light-dark(#4c7440, #4c7340);
  }

  .crown {
    fill: var(--leaf);
    stroke: var(--edge);
    stroke-width: 0.04;
  }

  .other {
    fill: light-dark(#6b8a45, #53703a);
  }

  .light {
    fill: #f4f7b02b;
  }

  .hill {
    --ground: light-dark(#c6b67c, #5c5537);
    --edge: light-dark(#7c6a3a, #99895a);
  }

  .contour {
    fill: light-dark(#fff3c84d, #fff3c81a);
    stroke: var(--edge);
  }

  .wall {
    --ground: light-dark(#d2cdbf, #96948a);
    --edge: light-dark(#4d4a42, #1e1e1a);
  }

  .building {
    --ground: light-dark(#bd7654, #8d5740);
    --edge: light-dark(#4a2a1c, #22130d);
  }

  .joints,
  .tiles,
  .ridges {
    fill: none;
    stroke: var(--edge);
    stroke-width: 0.04;
  }

  .tiles {
    opacity: 0.3;
    stroke-width: 0.025;
  }

  .shade {
    fill: #2a0f0538;
  }

  .chimney {
    fill: light-dark(#d2cdbf, #96948a);
    stroke: var(--edge);
    stroke-width: 0.05;
  }
</style>
