<!-- @component One photo at a time, large. The arrow keys lead to the others. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Download from '@lucide/svelte/icons/download';
  import type { Photo } from '#shared/collection/entry';
  import { photoName, photoUrl } from '#shared/collection/photos/files';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { download } from '../../ui/download';
  import Notice from '../../ui/Notice.svelte';
  import { indexAfterKey } from '../../ui/roving';

  let { photos, first, onclose }: { photos: readonly Photo[]; first: number; onclose: () => void } = $props();
  let index = $derived(first);
  let missing = $state('');
  const photo = $derived(photos[index] ?? photos[0]!);
  const title = $derived(`Photo ${index + 1} of ${photos.length}`);

  function press(key: string): void {
    index = indexAfterKey(key, index, photos.length, 'across') ?? index;
  }

  async function saveOriginal(): Promise<void> {
    const file = photo.original ?? photo;
    const response = await fetch(photoUrl(file));
    if (response.ok) download(`photo-${photoName(file).slice(56)}`, await response.blob());
    else missing = photo.hash;
  }
</script>

<svelte:window onkeydown={({ key }) => press(key)} />

<Dialog {title} wide {onclose}>
  {#if missing === photo.hash}
    <Notice tone="problem">
      Its file is missing from the library, or damaged. Adding the photo again mends it.
    </Notice>
  {:else}
    <img src={photoUrl(photo)} alt={title} onerror={() => (missing = photo.hash)} />
  {/if}
  {#snippet actions()}
    <Button icon={Download} onclick={saveOriginal}>Save the original</Button>
    {#if photos.length > 1}
      <Button icon={ChevronLeft} label="Previous photo" data-repeats onclick={() => press('ArrowLeft')} />
      <Button icon={ChevronRight} label="Next photo" data-repeats onclick={() => press('ArrowRight')} />
    {/if}
  {/snippet}
</Dialog>

<style>
  img {
    height: max(10rem, 100dvh - 13rem);
    object-fit: contain;
  }
</style>
