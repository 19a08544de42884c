<script lang="ts">
  import { UNIT_LENGTH, type Part } from '#shared/print/packing';
  import type { PieceOf } from '#shared/rules/pieces';
  import Millimetres from './Millimetres.svelte';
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

<Millimetres>
  <rect class="ground" {width} {height} />
  <rect class="square" {width} height="9" />
  <Scale unit={piece.unit} {from} {to} />
  {#if piece.twoEdged}
    {const each = $derived(UNIT_LENGTH[piece.unit] / UNIT_LENGTH.cm)}
    <rect class="square" y={height - 8} {width} height="8" />
    <g transform="translate(0 {height})"><Scale unit="cm" from={from * each} to={to * each} rising /></g>
  {/if}
  {#each bands as band (band.index)}
    <rect class={['square', { odd: band.index % 2 === 0 }]} x={band.x} y="9" width={band.width} height="9" />
  {/each}
</Millimetres>
{#each bands as { index, label, x, width } (index)}
  <div class="field band" style="left: {x}mm; width: {width}mm">
    <div data-frame><p dir="auto">{label}</p></div>
  </div>
{/each}
<div class="field title">
  <div data-frame><h1 dir="auto">{piece.title}{from > 0 ? `: join at ${from} ${piece.unit}` : ''}</h1></div>
</div>
