<!-- @component A map at a true scale, under a lettered grid. -->
<script lang="ts">
  import type { PrintedMap } from '#shared/print/map';
  import { letterFor } from '#shared/rules/line-up';
  import { INCH } from '#shared/rules/paper';
  import { sideColours } from '../../../parts/table/drawing';
  import Terrain from '../../../parts/table/Terrain.svelte';

  let { board, colours, scale, square, caption }: PrintedMap = $props();
  const { width, depth } = $derived(board);
  /** A millimetre of paper, in inches of table. */
  const mm = $derived(scale / INCH);
  const edge = $derived(5 * mm);
  const starts = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / square) }, (_, index) => index * square);
  const middle = (start: number, length: number): number => (start + Math.min(start + square, length)) / 2;
  const grid = $derived(
    [...starts(width).map((x) => `M${x} 0V${depth}`), ...starts(depth).map((y) => `M0 ${y}H${width}`)].join(
      '',
    ),
  );
</script>

<figure class="map" style={sideColours(colours.map((colour) => ({ colour })))}>
  <svg
    viewBox="{-edge} {-edge} {width + 2 * edge} {depth + edge + mm}"
    width="{(width + 2 * edge) / mm}mm"
    height="{(depth + edge + mm) / mm}mm"
    role="img"
    aria-label="The map"
  >
    <rect class="cloth" {width} height={depth} />
    <svg {width} height={depth} class="table-top"><Terrain {board} /></svg>
    <path d={grid} stroke="#000" stroke-opacity="0.4" stroke-width={0.15 * mm} />
    <rect {width} height={depth} fill="none" stroke="#000" stroke-width={0.4 * mm} />
    <g font-size={3.2 * mm} font-weight="700" text-anchor="middle" text-rendering="geometricPrecision">
      {#each starts(width) as x, at (x)}<text x={middle(x, width)} y={-1.3 * mm}>{letterFor(at)}</text>{/each}
      {#each starts(depth) as y, at (y)}<text x={-2.6 * mm} y={middle(y, depth) + mm}>{at + 1}</text>{/each}
    </g>
  </svg>
  <figcaption>{caption}</figcaption>
</figure>
