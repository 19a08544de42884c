<!-- @component A sheet of SVG over the whole table, measured in inches, and painted apart from all else. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Board } from '#shared/table/terrain';

  let { board, children }: { board: Board; children: Snippet } = $props();
</script>

<svg viewBox="0 0 {board.width} {board.depth}">{@render children()}</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    will-change: transform;
  }
</style>
