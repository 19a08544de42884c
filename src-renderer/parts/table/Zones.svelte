<!-- @component The strips in which the sides deploy. -->
<script lang="ts">
  import type { Zone } from '#shared/table/deployment';
  import type { Board } from '#shared/table/terrain';
  import Overlay from './Overlay.svelte';

  let { board, zones, colours }: { board: Board; zones: Zone[]; colours: string[] } = $props();
  /** One that is drawn on the map is part of the ground. */
  const strips = $derived(zones.filter(({ side }) => !board.terrain.some((piece) => piece.side === side)));
</script>

<Overlay {board}>
  {#each strips as { side, left, top, right, bottom } (side)}
    <rect x={left} y={top} width={right - left} height={bottom - top} fill={colours[side]} />
    <path d="M{left} {side === 0 ? top : bottom}H{right}" />
  {/each}
</Overlay>

<style>
  rect {
    opacity: 0.2;
  }

  path {
    stroke: var(--mark);
    stroke-dasharray: 0.3 0.25;
    stroke-width: 0.05;
  }
</style>
