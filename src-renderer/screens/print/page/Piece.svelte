<!-- @component Something to cut out. -->
<script lang="ts">
  import type { Part } from '#shared/print/packing';
  import { HOUSE_COLOUR } from '#shared/print/subject';
  import { colourOf } from '#shared/rules/pieces';
  import Millimetres from './Millimetres.svelte';
  import Ruler from './Ruler.svelte';
  import Strip from './Strip.svelte';

  let { part }: { part: Part } = $props();
  const { piece, width, height, from, to } = $derived(part);
  const colour = $derived(colourOf(piece) ?? HOUSE_COLOUR);
  const radius = $derived(width / 2);
  const longestWord = (text: string): number => Math.max(...text.split(' ').map((word) => word.length));
</script>

<div class="piece tinted {piece.type}" style="--colour: {colour}; --side: {width}mm; height: {height}mm">
  {#if piece.type === 'ruler'}
    <Ruler {piece} {width} {height} {from} {to} />
  {:else}
    <Millimetres>
      {#if piece.type === 'strip'}
        <Strip {piece} {width} {height} {from} {to} />
      {:else if piece.type === 'counter'}
        <rect class="ground" {width} {height} />
      {:else}
        <circle class="ground" cx={radius} cy={radius} r={radius} />
        <circle class="inlay" cx={radius} cy={radius} r={radius - (piece.type === 'disc' ? 3 : 1.2)} />
        {#if piece.type === 'disc'}
          <path class="line" d="M{radius - 3} {radius}h6M{radius} {radius - 3}v6" />
        {/if}
      {/if}
    </Millimetres>
  {/if}
  {#if piece.type === 'counter'}
    <div class="field">
      <div data-frame>
        <h1 dir="auto" style:--letters={Math.max(7, longestWord(piece.name))}>{piece.name}</h1>
      </div>
    </div>
    <div class="figures">
      {#each piece.stats as { label, value }, index (index)}<span>{label} <b>{value}</b></span>{/each}
    </div>
    <div class="boxes">
      {#each { length: piece.boxes ?? 0 }, box (box)}<i></i>{/each}
    </div>
  {:else if piece.type === 'token' || piece.type === 'disc'}
    <div class="field">
      <div data-frame>
        <h1 dir="auto" style:--letters={longestWord(piece.text)}>
          {piece.text}
        </h1>
        {#if piece.caption}<p dir="auto">{piece.caption}</p>{/if}
      </div>
    </div>
  {/if}
</div>
