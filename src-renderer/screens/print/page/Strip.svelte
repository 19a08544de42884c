<script lang="ts">
  import { STRIP_BORDER, type Part } from '#shared/print/packing';
  import type { PieceOf } from '#shared/rules/pieces';
  import { LAUREL } from './ornaments';

  let { piece, width, height, from, to }: Part & { piece: PieceOf<'strip'> } = $props();
  const side = $derived(piece.square);
</script>

<rect class="ground" {width} {height} />
{#each piece.squares.slice(from, to) as { label, note }, index (index)}
  <g transform="translate({index * side} {STRIP_BORDER})" text-anchor="middle">
    <rect class={['square', { odd: (from + index) % 2 }]} width={side} height={side} />
    {#if note}
      <path class="wreath" d={LAUREL} transform="translate({side * 0.22} {side * 0.2}) scale({side / 178})" />
      <text class="on-ground" x={side / 2} y={side + STRIP_BORDER * 0.62} font-size="3.6">{note}</text>
    {/if}
    <text class="numeral" x={side / 2} y={side * 0.62} font-size={side * 0.42}>{label}</text>
  </g>
{/each}
<text class="on-ground" x={width / 2} y={STRIP_BORDER * 0.68} font-size="5" text-anchor="middle">
  {piece.title}
</text>
