<!-- @component An entry's first photo, which fills its parent, or else an emblem of the given size. -->
<script lang="ts">
  import { COLOURS } from '#shared/armies/colours';
  import type { Entry } from '#shared/collection/entry';
  import Portrait from '../../parts/photos/Portrait.svelte';
  import Thumbnail from '../../parts/photos/Thumbnail.svelte';

  let { entry, size }: { entry: Entry; size: string } = $props();
  const photo = $derived(entry.photos?.[0]);

  /** The entries of one army have one colour. */
  const hash = $derived(
    [...(entry.army ?? '')].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 257, 0),
  );
  const { colour } = $derived(COLOURS[hash % COLOURS.length]!);
</script>

{#snippet fallback()}<Portrait name={entry.name} {colour} {size} />{/snippet}

{#if photo}<Thumbnail {photo} {fallback} />{:else}{@render fallback()}{/if}
