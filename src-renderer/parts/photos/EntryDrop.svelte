<!-- @component Gives pictures to the entry that they are dropped on: any element with `data-entry="ID"`. -->
<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { withPhotos } from '#shared/collection/photos/files';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import PhotoIntake from './PhotoIntake.svelte';
  import { bringsPictures } from './pictures';

  const [library, undo] = [useLibrary(), useUndo()];
  let intake: PhotoIntake;
  let target = $state.raw<HTMLElement | null>(null);

  $effect(() => {
    const marked = target;
    marked?.toggleAttribute('data-dropping', true);
    return () => marked?.toggleAttribute('data-dropping', false);
  });

  async function add(id: string, files: File[]): Promise<void> {
    const added = await intake.take(files);
    const entry = library.get('entry', id);
    const had = entry?.photos ?? [];
    const photos = withPhotos(had, added);
    if (!entry || photos.length === had.length) return;
    const what = `${counted(photos.length - had.length, ['photo', 'photos'])} to ${nameOf(entry)}`;
    undo.offer({ label: `Add ${what}`, put: [{ ...entry, photos }], remove: [] }, `Added ${what}.`);
  }

  function drag(event: DragEvent): void {
    const under = bringsPictures(event)
      ? (event.target as Element).closest<HTMLElement>('[data-entry]')
      : null;
    target = event.type === 'dragover' ? under : null;
    if (!under) return;
    event.preventDefault();
    if (event.type === 'drop') void add(under.dataset.entry!, [...event.dataTransfer!.files]);
  }
</script>

<!-- The body hears of a drop before an open entry's strip and the importer do. -->
<svelte:body ondragover={drag} ondrop={drag} ondragleave={() => (target = null)} />
<PhotoIntake bind:this={intake} />

<style>
  :global([data-entry][data-dropping]) {
    outline: 0.1875rem dashed var(--accent);
    outline-offset: -0.125rem;
  }
</style>
