<!-- @component Saves the photos of some entries as one page for other people. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { some } from '#shared/base/words';
  import type { Entry, Photo } from '#shared/collection/entry';
  import { PHOTOS } from '#shared/collection/photos/files';
  import { galleryPage, photosShown, USUALLY_TOLD, type Told } from '#shared/collection/photos/gallery';
  import { ENTRIES } from '#shared/collection/show';
  import { fileStem } from '#shared/files/file-name';
  import { useLibrary } from '../../library/library';
  import { href } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { download } from '../../ui/download';
  import Progress from '../../ui/Progress.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import { useThumbnails } from './thumbnails';

  let { title, entries, onclose }: { title: string; entries: readonly Entry[]; onclose: () => void } =
    $props();
  const [library, thumbnails, toasts] = [useLibrary(), useThumbnails(), useToasts()];
  const LABELS: Record<keyof Told, string> = {
    captions: 'Captions',
    dates: 'The dates of the photos',
    prices: 'Prices',
    locations: 'Where the figures are kept',
    notes: 'Notes',
  };
  // The ticks are not remembered, since what one reader may see another may not.
  const told = $state({ ...USUALLY_TOLD });
  let every = $state(true);
  let done = $state<number | null>(null);
  let open = true;
  onDestroy(() => (open = false));

  const live = $derived([...new Set(entries)].filter(({ deletedAt }) => !deletedAt));
  const pictured = $derived(live.filter(({ photos }) => photos?.length));
  const lacking = $derived(live.filter(({ photos }) => !photos?.length));
  const shown = $derived(pictured.flatMap((entry) => photosShown(entry, every)));

  async function save(): Promise<void> {
    if (done !== null || shown.length === 0) return;
    const gallery = { title, entries: pictured, told: { ...told }, every };
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing on screen reads it.
    const jpegs = new Map<Photo, Uint8Array>();
    const photos = shown;
    for (const [index, photo] of photos.entries()) {
      done = index;
      const copy = await thumbnails.forOthers(photo);
      if (copy) jpegs.set(photo, new Uint8Array(await copy.arrayBuffer()));
      if (!open) return;
    }
    const page = await galleryPage(gallery, library, (photo) => jpegs.get(photo));
    if (jpegs.size > 0) download(`${fileStem(title)} gallery.html`, new Blob([page], { type: 'text/html' }));
    const lost = gallery.entries.filter((entry) =>
      photosShown(entry, gallery.every).some((photo) => !jpegs.has(photo)),
    );
    if (lost.length > 0)
      toasts.warn(`Photos of ${some(lost.map(nameOf))} are missing or cannot be read, and were left out.`);
    onclose();
  }
</script>

<Dialog title="Save as a gallery" instant {onclose} onsubmit={save}>
  {#if pictured.length === 0}
    <p>
      {live.length === 0
        ? `No entries of your collection stand for ${title} yet. A gallery shows their photos.`
        : `None of the entries of ${title} has a photo yet.`}
    </p>
  {:else}
    <p>
      One web page, with {counted(shown.length, PHOTOS)} of {counted(pictured.length, ENTRIES)}. The pictures
      are smaller copies of the part that you cropped to, and hold nothing of the camera or of where they were
      taken.
    </p>
    {#if lacking.length > 0}<p class="hint">Left out, having no photo: {some(lacking.map(nameOf))}.</p>{/if}
    <fieldset disabled={done !== null}>
      <legend class="caps">Photos</legend>
      <label class="row">
        <input type="radio" name="photos" value={true} bind:group={every} />All, oldest first
      </label>
      <label class="row">
        <input type="radio" name="photos" value={false} bind:group={every} />Only the one on each entry’s
        cards
      </label>
    </fieldset>
    <fieldset disabled={done !== null}>
      <legend class="caps">Also show</legend>
      {#each Object.entries(LABELS) as [key, label] (key)}
        <label class="row"><input type="checkbox" bind:checked={told[key as keyof Told]} />{label}</label>
      {/each}
    </fieldset>
    {#if done !== null}<Progress
        label="Photo {done + 1} of {shown.length}"
        fraction={done / shown.length}
      />{/if}
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    {#if pictured.length > 0}
      <Button variant="primary" type="submit" disabled={done !== null}>Save the gallery</Button>
    {:else if live.length > 0}
      <Button variant="primary" href={href('collection/photos')}>Add photos</Button>
    {/if}
  {/snippet}
</Dialog>
