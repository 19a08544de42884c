<!-- @component All that stands or is drawn on a board, for an SVG that is measured in inches. A deployment zone takes
its colour from `--side-0` or `--side-1`. -->
<script lang="ts">
  import { bottomToTop, scaleOf } from '#shared/table/layouts/edits';
  import { courseOf, isWay, type Board, type Piece } from '#shared/table/terrain';
  import { areaOf } from '#shared/table/zones';
  import { pointsOf } from './drawing';
  import TerrainPiece from './TerrainPiece.svelte';

  let { board }: { board: Board } = $props();
  const pieces = $derived(bottomToTop(board.terrain).map((index) => board.terrain[index]!));
  const scale = $derived(scaleOf(board));
  const only = (kind: Piece['kind']): Piece[] => pieces.filter((piece) => piece.kind === kind);
  const standing = $derived(
    pieces.filter((piece) => !isWay(piece) && !['hill', 'zone', 'label'].includes(piece.kind)),
  );
</script>

{#each only('hill') as piece, index (index)}<TerrainPiece {piece} />{/each}
<!-- Every edge is drawn before any surface, so that roads which meet run into each other. -->
{#each ['river', 'road'] as const as kind (kind)}
  {#each [0.14 * scale, 0] as edge (edge)}
    {#each only(kind) as way, index (index)}
      <polyline class={[kind, { edge }]} points={pointsOf(courseOf(way))} stroke-width={way.depth + edge} />
    {/each}
  {/each}
{/each}
{#each standing as piece, index (index)}<TerrainPiece {piece} />{/each}
{#each only('zone') as zone, index (index)}
  {const { left, top, right, bottom } = $derived(areaOf(zone, board))}
  {const size = $derived(Math.min(0.68 * scale, (2 * (right - left)) / ((zone.name?.length ?? 0) + 1)))}
  <rect
    x={left}
    y={top}
    width={right - left}
    height={bottom - top}
    style:fill={zone.side === undefined ? undefined : `var(--side-${zone.side}, transparent)`}
    stroke-width={0.06 * scale}
    stroke-dasharray="{0.3 * scale} {0.2 * scale}"
  />
  <text x={left + size * 0.3} y={top + size * 1.05} font-size={size} stroke-width={size / 5}>
    {zone.name}
  </text>
{/each}
{#each only('label') as { x, y, depth, turn, name }, index (index)}
  <text
    class="label"
    transform="translate({x} {y}) rotate({turn})"
    font-size={depth}
    stroke-width={depth / 6}
  >
    {name}
  </text>
{/each}

<style>
  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .road {
    stroke: light-dark(#e2d3a4, #75684a);
  }

  .road.edge {
    stroke: light-dark(#8f7c4e, #262015);
  }

  .river {
    stroke: light-dark(#8dbbd0, #35586b);
  }

  .river.edge {
    stroke: light-dark(#46748c, #16262f);
  }

  rect {
    fill: #fffbea;
    fill-opacity: 0.17;
    stroke: light-dark(#1d1b14, #fffbea);
  }

  text {
    fill: light-dark(#1d1b14, #fffbea);
    stroke: light-dark(#f7f3dc, #1d1b14);
    font-family: 'Source Sans 3', sans-serif;
    font-weight: 700;
    paint-order: stroke;
    stroke-linejoin: round;
    text-rendering: geometricPrecision;
  }

  .label {
    font-family: Alegreya, serif;
    font-style: italic;
    font-weight: 400;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
