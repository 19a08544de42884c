<!-- @component An ability on a phase sheet. One that is used once a game has a box to tick. -->
<script lang="ts">
  import type { Block } from '#shared/print/job';

  let { name, holders, timing, onceAGame, text }: Omit<Block & { type: 'ability' }, 'type'> = $props();
</script>

<p class={['rule ability', { wordless: !text }]} dir="auto">
  <b>{name}</b>
  {#if onceAGame}<em class="once">Once a game</em>{/if}
  <small>{holders}</small><br />
  {#if timing}<strong>{timing}.</strong>{/if}
  <span>{text}</span>
</p>
