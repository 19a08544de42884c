<!-- @component Finds the nearest paints to any colour, or to a point on a photo. -->
<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import { imageDimensionsFromData } from 'image-dimensions';
  import { messageOf } from '#shared/base/failure';
  import { InputError } from '#shared/base/input-error';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import { photoUrl } from '#shared/collection/photos/files';
  import { checkPhotoPixels, checkPhotoSize } from '#shared/collection/photos/recognise';
  import type { Rack } from '#shared/paints/needs';
  import type { Swatch } from '#shared/paints/records';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import Chooser from '../../../ui/Chooser.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import InputFault from '../InputFault.svelte';
  import ColourField from './ColourField.svelte';
  import Nearest from './Nearest.svelte';
  import PhotoPoint from './PhotoPoint.svelte';

  let { rack, onpick, onclose }: { rack: Rack; onpick: (paint: Swatch) => void; onclose: () => void } =
    $props();
  const library = useLibrary();
  let picker: HTMLInputElement;
  let colour = $state('#9c2f24');
  let picture = $state.raw<ImageBitmap>();
  let choosing = $state(false);
  let fault = $state<string | null>(null);
  const photos = $derived(
    [...library.all('recipe'), ...library.all('entry')].flatMap((owner) =>
      (owner.photos ?? []).map((photo, index) => ({ owner, photo, index })),
    ),
  );
  const search = $derived(searcher(photos, ({ owner }) => [owner.name]));

  function refuse(): never {
    throw new InputError('It cannot be shown. Choose a JPEG, PNG or WebP, or add a HEIC to an entry first.');
  }

  async function show(file: Blob | undefined): Promise<void> {
    if (!file) return;
    try {
      checkPhotoSize(file.size);
      const stated = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
      if (stated) checkPhotoPixels(stated.width, stated.height);
      [picture, fault] = [await createImageBitmap(file).catch(refuse), null];
    } catch (error) {
      fault = messageOf(error);
    }
  }

  function drag(event: DragEvent): void {
    event.preventDefault();
    if (event.type === 'drop') void show(event.dataTransfer?.files[0]);
  }
</script>

<svelte:document
  ondragover={drag}
  ondrop={drag}
  onpaste={({ clipboardData }) => show(clipboardData?.files[0])}
/>

<Dialog title="Match a colour" wide {onclose}>
  <div class="columns">
    <div class="stack">
      <ColourField {colour} onchange={(chosen) => (colour = chosen)} />
      <div class="row">
        <Button icon={ImageIcon} onclick={() => picker.click()}>Choose a photo</Button>
        {#if photos.length > 0}<Button onclick={() => (choosing = true)}>One from the library…</Button>{/if}
      </div>
      <input
        bind:this={picker}
        type="file"
        hidden
        accept="image/*"
        onchange={() => show(picker.files?.[0])}
      />
      <InputFault {fault} />
      {#if picture}
        <PhotoPoint {picture} onpick={(picked) => (colour = picked)} />
      {:else}
        <div class="patch" style:background={colour}></div>
        <p class="hint">Drop or paste a photo to pick a point on it. It is not kept.</p>
      {/if}
    </div>
    <Nearest {colour} finish="plain" {rack} {onpick} />
  </div>
</Dialog>
{#if choosing}
  <Chooser
    title="Choose a photo"
    placeholder="The name of an entry or a recipe"
    find={search}
    describe={({ owner, index }) => ({
      group: owner.kind === 'entry' ? 'Entries' : 'Recipes',
      title: nameOf(owner),
      detail: `Photo ${index + 1}`,
    })}
    onpick={async ({ photo }) => show(await (await fetch(photoUrl(photo))).blob())}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-5);
  }

  .patch {
    flex: 1 0 6rem;
    border-radius: var(--radius-lg);
    forced-color-adjust: none;
  }
</style>
