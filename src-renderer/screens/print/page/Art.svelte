<!-- @component A picture's frame, with an emblem, or else left empty for layout to hang the photo in. -->
<script lang="ts">
  import type { Photo } from '#shared/print/job';
  import Arms from './Arms.svelte';

  let { name, colour, photo }: { name: string; colour: string; photo?: Photo } = $props();
</script>

<div class="art">
  {#if !photo}<Arms {name} {colour} />{/if}
</div>
