<!-- @component What the pointer can take hold of: every piece, and the handles that turn and stretch the one picked. -->
<script lang="ts">
  import { bottomToTop, scaleOf } from '#shared/table/layouts/edits';
  import { courseOf, isWay, outlineOf } from '#shared/table/terrain';
  import { pointsOf } from '../drawing';
  import Overlay from '../Overlay.svelte';
  import Terrain from '../Terrain.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  let { editor }: { editor: TerrainEditor } = $props();
  const { board } = $derived(editor);
  const shown = $derived(editor.dragged ?? editor.piece);
  const scale = $derived(scaleOf(board));
  /** Handles stand this far outside the piece, or those of a wall would hide it. */
  const out = $derived(0.35 * scale);
</script>

{#snippet handle(name: string, x: number, y: number)}
  <rect data-handle={name} x={x - 0.2 * scale} y={y - 0.2 * scale} width={0.4 * scale} height={0.4 * scale} />
{/snippet}

<Overlay {board}>
  {#each bottomToTop(board.terrain) as index (index)}
    {const piece = $derived(board.terrain[index]!)}
    {#if isWay(piece)}
      <polyline data-piece={index} points={pointsOf(courseOf(piece))} stroke-width={piece.depth} />
    {:else}
      <polygon data-piece={index} points={pointsOf(outlineOf(piece))} stroke-width={0.4 * scale} />
    {/if}
  {/each}
</Overlay>
{#if shown}
  {const [x, y] = $derived([shown.width / 2 + out, shown.depth / 2 + out])}
  <Overlay {board}>
    {#if editor.dragged}<Terrain board={{ ...board, terrain: [shown] }} />{/if}
    <g transform="translate({shown.x} {shown.y}) rotate({shown.turn})" stroke-width={0.06 * scale}>
      {#if isWay(shown)}
        <path class="frame" d="M{-shown.width / 2} 0Q0 {2 * (shown.bend ?? 0)} {shown.width / 2} 0" />
        {#each [-1, 1] as way (way)}{@render handle(`end ${way}`, (way * shown.width) / 2, 0)}{/each}
        <circle data-handle="bend" cy={shown.bend ?? 0} r={0.28 * scale} />
      {:else}
        <path class="frame" d="M{-x} {-y}H{x}V{y}H{-x}Z" />
        {#each [-1, 1] as way (way)}
          {@render handle(`width ${way}`, way * x, 0)}
          {@render handle(`depth ${way}`, 0, way * y)}
        {/each}
        {#if shown.kind !== 'zone'}
          <path class="frame" d="M0 {-y - 0.2 * scale}V{-y - scale}" />
          <circle data-handle="turn" cy={-y - scale} r={0.28 * scale} />
        {/if}
      {/if}
    </g>
  </Overlay>
{/if}

<style>
  [data-piece] {
    cursor: move;
    pointer-events: all;
  }

  polyline[data-piece] {
    pointer-events: stroke;
  }

  .frame {
    stroke: var(--mark);
    stroke-dasharray: 0.2 0.14;
  }

  [data-handle] {
    fill: var(--brass);
    stroke: var(--soot);
    cursor: grab;
    pointer-events: all;
  }
</style>
