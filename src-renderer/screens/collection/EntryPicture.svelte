<!-- @component An entry's first photo, which fills its parent, or else an emblem of the given size. -->
<script lang="ts">
  import { colourForName } from '#shared/armies/colours';
  import type { Entry } from '#shared/collection/entry';
  import Portrait from '../../parts/photos/Portrait.svelte';
  import Thumbnail from '../../parts/photos/Thumbnail.svelte';

  let { entry, size }: { entry: Entry; size: string } = $props();
  const photo = $derived(entry.photos?.[0]);
  const colour = $derived(colourForName(entry.army));
</script>

{#snippet fallback()}<Portrait name={entry.name} {colour} {size} />{/snippet}

{#if photo}<Thumbnail {photo} {fallback} />{:else}{@render fallback()}{/if}
