<!-- @component One photo at a time, large. The arrow keys lead to the others. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import type { Photo } from '#shared/collection/entry';
  import { photoName, photoUrl } from '#shared/collection/photos/files';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { download } from '../../ui/download';
  import Notice from '../../ui/Notice.svelte';
  import { indexAfterKey } from '../../ui/roving';
  import PhotoDetails from './PhotoDetails.svelte';

  interface Props {
    photos: readonly Photo[];
    first: Photo;
    /** The order to show them in, if it is not their own. */
    order?: (a: Photo, b: Photo) => number;
    onchange: (photos: Photo[], label: string) => void;
    onclose: () => void;
  }

  let { photos, first, order = () => 0, onchange, onclose }: Props = $props();
  const shown = $derived(photos.toSorted(order));
  /** By its file, since a new date may give it another place. */
  let hash = $state(untrack(() => first.hash));
  const index = $derived(
    Math.max(
      0,
      shown.findIndex((other) => other.hash === hash),
    ),
  );
  let missing = $state('');
  const photo = $derived(shown[index]!);
  const title = $derived(`Photo ${index + 1} of ${photos.length}`);

  function press(key: string): void {
    hash = shown[indexAfterKey(key, index, photos.length, 'across') ?? index]!.hash;
  }

  function edit(edited: Photo, label: string): void {
    onchange(
      photos.map((other) => (other.hash === edited.hash ? edited : other)),
      label,
    );
  }

  async function saveOriginal(): Promise<void> {
    const file = photo.original ?? photo;
    const response = await fetch(photoUrl(file));
    if (response.ok) download(`photo-${photoName(file).slice(56)}`, await response.blob());
    else missing = photo.hash;
  }
</script>

<svelte:window onkeydown={({ key, target }) => target instanceof HTMLInputElement || press(key)} />

<Dialog {title} wide {onclose}>
  <!-- The focus starts here, and not in a field, so that the arrows turn the photos. -->
  <div class="stack" tabindex="-1" data-autofocus>
    {#if missing === photo.hash}
      <Notice tone="problem">
        Its file is missing from the library, or damaged. Adding the photo again mends it.
      </Notice>
    {:else}
      <img src={photoUrl(photo)} alt={photo.caption ?? title} onerror={() => (missing = photo.hash)} />
    {/if}
  </div>
  {#key photo.hash}<PhotoDetails {photo} onchange={edit} />{/key}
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
    height: max(10rem, 100dvh - 18rem);
    object-fit: contain;
  }
</style>
