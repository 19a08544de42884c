<!-- @component An entry of a catalogue. -->
<script lang="ts">
  import type { Block } from '#shared/print/job';
  import Art from './Art.svelte';

  let { item, colour }: { item: Block & { type: 'item' }; colour: string } = $props();
</script>

<div class="item">
  <Art name={item.name} {colour} photo={item.photo} />
  <h3 dir="auto">{item.name}</h3>
  {#each item.lines as line, index (index)}<p dir="auto">{line}</p>{/each}
  {#if item.value}<b>{item.value}</b>{/if}
</div>
