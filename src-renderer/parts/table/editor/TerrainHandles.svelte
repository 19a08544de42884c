<!-- @component What the pointer can take hold of: every piece, and the handles that turn and stretch the one picked. -->
<script lang="ts">
  import { bottomToTop } from '#shared/table/layouts/edits';
  import { outlineOf } from '#shared/table/terrain';
  import { pointsOf } from '../drawing';
  import Overlay from '../Overlay.svelte';
  import TerrainPiece from '../TerrainPiece.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  let { editor }: { editor: TerrainEditor } = $props();
  const { board } = $derived(editor);
  const shown = $derived(editor.dragged ?? editor.piece);
  /** Handles stand this far outside the piece, or those of a wall would hide it. */
  const OUT = 0.35;
</script>

<Overlay {board}>
  {#each bottomToTop(board.terrain) as index (index)}
    <polygon class="piece" data-piece={index} points={pointsOf(outlineOf(board.terrain[index]!))} />
  {/each}
</Overlay>
{#if shown}
  {const [x, y] = $derived([shown.width / 2 + OUT, shown.depth / 2 + OUT])}
  <Overlay {board}>
    {#if editor.dragged}<TerrainPiece piece={shown} />{/if}
    <g transform="translate({shown.x} {shown.y}) rotate({shown.turn})">
      <path class="frame" d="M{-x} {-y}H{x}V{y}H{-x}ZM0 {-y}v-1" />
      {#each [-1, 1] as way (way)}
        <rect data-handle="width {way}" x={way * x - 0.2} y="-0.2" width="0.4" height="0.4" />
        <rect data-handle="depth {way}" x="-0.2" y={way * y - 0.2} width="0.4" height="0.4" />
      {/each}
      <circle data-handle="turn" cy={-y - 1} r="0.28" />
    </g>
  </Overlay>
{/if}

<style>
  .piece {
    stroke-width: 0.4;
    cursor: move;
    pointer-events: all;
  }

  .frame {
    stroke: var(--mark);
    stroke-dasharray: 0.2 0.14;
    stroke-width: 0.06;
  }

  [data-handle] {
    fill: var(--brass);
    stroke: var(--soot);
    stroke-width: 0.06;
    cursor: grab;
    pointer-events: all;
  }
</style>
