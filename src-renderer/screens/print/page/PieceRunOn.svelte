<!-- @component An empty square for the words that a piece could not hold, to glue to its back. -->
<script lang="ts">
  import { HOUSE_COLOUR } from '#shared/print/subject';
  import { colourOf, type Piece } from '#shared/rules/pieces';
  import Millimetres from './Millimetres.svelte';

  let { piece, side }: { piece: Piece; side: number } = $props();
</script>

<div
  class="piece tinted carried"
  data-tight="4"
  style="--colour: {colourOf(piece) ?? HOUSE_COLOUR}; --side: {side}mm; height: {side}mm"
>
  <Millimetres><rect class="ground" width={side} height={side} /></Millimetres>
  <div class="field"><div data-frame></div></div>
  <footer>continued <span data-folio></span></footer>
</div>
