<!-- @component Something to cut out. -->
<script lang="ts">
  import type { Part } from '#shared/print/packing';
  import { HOUSE_COLOUR } from '#shared/print/subject';
  import Millimetres from './Millimetres.svelte';
  import Ruler from './Ruler.svelte';
  import Strip from './Strip.svelte';

  let { part }: { part: Part } = $props();
  const { piece, width, height, from, to } = $derived(part);
  const colour = $derived(('colour' in piece && piece.colour) || HOUSE_COLOUR);
  const radius = $derived(width / 2);
</script>

<div class="piece tinted {piece.type}" style="--colour: {colour}; --side: {width}mm; height: {height}mm">
  <Millimetres>
    {#if piece.type === 'strip'}
      <Strip {piece} {width} {height} {from} {to} />
    {:else if piece.type === 'ruler'}
      <Ruler {piece} {width} {height} {from} {to} />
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
  {#if piece.type === 'counter'}
    <div data-frame><h1 dir="auto">{piece.name}</h1></div>
    <div class="figures">
      {#each piece.stats as { label, value }, index (index)}<span><b>{value}</b> {label}</span>{/each}
    </div>
  {:else if piece.type === 'token' || piece.type === 'disc'}
    <div data-frame>
      <h1 dir="auto" style:--letters={Math.max(...piece.text.split(' ').map((word) => word.length))}>
        {piece.text}
      </h1>
      {#if piece.caption}<p dir="auto">{piece.caption}</p>{/if}
    </div>
  {/if}
</div>
