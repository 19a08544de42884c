<script lang="ts">
  import { UNIT_LENGTH, type Part } from '#shared/print/packing';
  import type { PieceOf } from '#shared/print/pieces';
  import Scale from './Scale.svelte';

  let { piece, width, height, from, to }: Part & { piece: PieceOf<'ruler'> } = $props();

  /** The bands that this part of the ruler reaches, in millimetres from its start. */
  const bands = $derived(
    piece.bands
      .map(({ upTo, label }, index) => {
        const [start, end] = [Math.max(from, piece.bands[index - 1]?.upTo ?? 0), Math.min(to, upTo)];
        const length = UNIT_LENGTH[piece.unit];
        return { label, index, x: (start - from) * length, width: (end - start) * length };
      })
      .filter((band) => band.width > 0),
  );
</script>

<rect class="ground" {width} {height} />
<rect class="square" {width} height="9" />
<Scale unit={piece.unit} {from} {to} />
{#each bands as band (band.index)}
  <rect class={['square', { odd: band.index % 2 === 0 }]} x={band.x} y="9" width={band.width} height="8" />
  <text x={band.x + band.width / 2} y="14.3" font-size="3.6" text-anchor="middle">{band.label}</text>
{/each}
<text class="on-ground" x="2" y={height - 2.3} font-size="3.6">
  {piece.title}{from > 0 ? `: join at ${from} ${piece.unit}` : ''}
</text>
