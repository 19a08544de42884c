<!-- @component A figure held over a place, with the reason if it cannot be put there. -->
<script lang="ts">
  import type { Point } from '#shared/table/point';
  import type { Board } from '#shared/table/terrain';
  import Counter from './Counter.svelte';
  import Tag from './Tag.svelte';
  import type { Token } from './token';

  let { board, token, at, refusal }: { board: Board; token: Token; at: Point; refusal: string | null } =
    $props();
</script>

<Counter token={{ ...token, at }} ghost />
{#if refusal}<Tag {board} {at} tone="refusal">{refusal}</Tag>{/if}
