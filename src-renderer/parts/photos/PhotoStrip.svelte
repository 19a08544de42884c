<!-- @component An entry's photos. While it is shown, it takes a picture that is dropped or pasted anywhere. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import CropIcon from '@lucide/svelte/icons/crop';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Star from '@lucide/svelte/icons/star';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { counted } from '#shared/base/counted';
  import type { Photo } from '#shared/collection/entry';
  import type { Crop } from '#shared/collection/photos/crop';
  import { showTaken } from '#shared/collection/photos/dates';
  import { withPhotos } from '#shared/collection/photos/files';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import CropDialog from './CropDialog.svelte';
  import PhotoIntake from './PhotoIntake.svelte';
  import PhotoViewer from './PhotoViewer.svelte';
  import { bringsPictures, PICTURE_TYPES, picturesPasted } from './pictures';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    photos?: readonly Photo[];
    /** Whether the first is printed on a card. */
    forCards?: boolean;
    /** `label` names what was done, for its undo. */
    onchange: (photos: Photo[], label: string) => void;
  }

  let { photos = [], forCards = true, onchange }: Props = $props();
  let strip: HTMLElement;
  let picker: HTMLInputElement;
  let intake: PhotoIntake;
  let open = $state.raw<{ dialog: 'view' | 'crop'; index: number } | null>(null);
  let over = $state(false);
  let dragged: number | null = null;
  const close = (): void => void (open = null);

  async function add(files: File[]): Promise<void> {
    picker.value = '';
    const added = await intake.take(files);
    const all = withPhotos(photos, added);
    if (all.length > photos.length)
      onchange(all, `Add ${counted(all.length - photos.length, ['photo', 'photos'])}`);
  }

  async function change(changed: Photo[], label: string, focusOn: number): Promise<void> {
    onchange(changed, label);
    await tick();
    strip.querySelectorAll<HTMLElement>('.tile')[focusOn]?.focus();
  }

  function move(from: number, to: number): void {
    void change(photos.toSpliced(from, 1).toSpliced(to, 0, photos[from]!), 'Move a photo', to);
  }

  function setCrop(index: number, crop: Crop): void {
    close();
    void change(photos.with(index, { ...photos[index]!, crop }), 'Crop a photo', index);
  }

  function menuFor(index: number): MenuItem[] {
    const [first, last] = [index === 0, index === photos.length - 1];
    const remove = (): void => void change(photos.toSpliced(index, 1), 'Remove a photo', index);
    const ofCards = [
      { label: 'Crop for cards', icon: CropIcon, run: () => (open = { dialog: 'crop', index }) },
      { label: 'Use on cards', icon: Star, disabled: first, run: () => move(index, 0) },
    ];
    return [
      ...(forCards ? ofCards : []),
      { label: 'Move earlier', icon: ArrowLeft, disabled: first, run: () => move(index, index - 1) },
      { label: 'Move later', icon: ArrowRight, disabled: last, run: () => move(index, index + 1) },
      { label: 'Remove', icon: Trash, danger: true, run: remove },
    ];
  }

  function reorder(event: DragEvent, index: number): void {
    if (dragged === null || dragged === index) return;
    event.preventDefault();
    if (event.type === 'drop') move(dragged, index);
  }

  /** On the document, so that it comes after a part with a use of its own for the file, and before the importer. */
  function drag(event: DragEvent): void {
    const { dataTransfer: data, type } = event;
    const inside = strip.contains(event.target as Node);
    const ours =
      !event.defaultPrevented && (bringsPictures(event) || (inside && !!data?.types.includes('Files')));
    over = ours && type === 'dragover';
    if (ours) event.preventDefault();
    if (ours && type === 'drop') void add([...data!.files]);
  }

  function paste(event: ClipboardEvent): void {
    const files = picturesPasted(event);
    if (files.length > 0) void add(files);
  }
</script>

<svelte:document ondragover={drag} ondrop={drag} ondragleave={() => (over = false)} onpaste={paste} />

<ul bind:this={strip} class={['bare-list', { over }]} aria-label="Photos">
  {#each photos as photo, index (index)}
    <li
      draggable="true"
      ondragstart={() => (dragged = index)}
      ondragend={() => (dragged = null)}
      ondragover={(event) => reorder(event, index)}
      ondrop={(event) => reorder(event, index)}
    >
      <button
        type="button"
        class="tile"
        aria-label="View photo {index + 1}"
        title={[photo.caption, showTaken(photo)].filter(Boolean).join(' · ') || undefined}
        onclick={() => (open = { dialog: 'view', index })}
      >
        <Thumbnail {photo} />
      </button>
      {#if forCards && index === 0 && photos.length > 1}<span class="first">On cards</span>{/if}
      <span class="menu"><Menu label="Change photo {index + 1}" items={menuFor(index)} /></span>
    </li>
  {/each}
  <li class={{ alone: photos.length === 0 }}>
    <button type="button" class="tile add" onclick={() => picker.click()}>
      <ImagePlus aria-hidden="true" />Add photos
      {#if photos.length === 0}<span class="hint" aria-hidden="true">or drop or paste them</span>{/if}
    </button>
  </li>
</ul>
<input
  bind:this={picker}
  type="file"
  hidden
  multiple
  accept={PICTURE_TYPES}
  onchange={() => add([...picker.files!])}
/>
<PhotoIntake bind:this={intake} />
{#if open && photos[open.index]}
  {#if open.dialog === 'view'}
    <PhotoViewer {photos} first={photos[open.index]!} {onchange} onclose={close} />
  {:else}
    <CropDialog photo={photos[open.index]!} oncrop={(crop) => setCrop(open!.index, crop)} onclose={close} />
  {/if}
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr));
    gap: var(--space-2);
  }

  li {
    position: relative;
    height: 5.75rem;
  }

  .alone {
    grid-column: 1 / -1;
    height: 4rem;
  }

  .tile {
    width: 100%;
    height: 100%;
    padding: 0;
    cursor: zoom-in;
  }

  .add {
    flex-wrap: wrap;
    align-content: center;
    padding: var(--space-2);
    border-style: dashed;
    background: none;
    font-size: var(--text-sm);
    font-weight: 600;
    cursor: pointer;
  }

  .add:hover,
  .over .add {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .hint {
    font-weight: 400;
  }

  .first,
  .menu {
    position: absolute;
    border-radius: var(--radius);
    background: var(--paper-raised);
  }

  .first {
    bottom: var(--space-1);
    left: var(--space-1);
    padding: 0 var(--space-1);
    font-size: var(--text-xs);
    pointer-events: none;
  }

  .menu {
    top: var(--space-1);
    right: var(--space-1);
    display: flex;
  }

  .menu > :global(.button) {
    min-height: 1.5rem;
  }
</style>
