<!-- @component An entry's photos in the order in which they were taken, among its changes of stage. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import type { Entry, Photo } from '#shared/collection/entry';
  import { byTaken, progressOf } from '#shared/collection/photos/dates';
  import { showDate } from '#shared/collection/show';
  import { STAGES } from '#shared/collection/stages';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import { wallTimeOf } from '../../ui/calendar';
  import Dialog from '../../ui/Dialog.svelte';
  import PhotoViewer from './PhotoViewer.svelte';
  import Thumbnail from './Thumbnail.svelte';
  import { timeTaken } from './time-taken';

  interface Props {
    entry: Entry;
    onchange: (photos: Photo[], label: string) => void;
    onclose: () => void;
  }

  let { entry, onchange, onclose }: Props = $props();
  const library = useLibrary();
  const photos = $derived(entry.photos ?? []);
  const stages = $derived(new Map(library.setting(STAGES).map(({ id, name }) => [id, name])));
  let viewed = $state.raw<Photo | null>(null);
  let asked = $state(false);

  async function askCameras(): Promise<void> {
    const times: Record<string, string> = {};
    for (const photo of photos.filter(({ taken }) => !taken)) {
      const time = await timeTaken(photo);
      if (time) times[photo.hash] = wallTimeOf(time);
    }
    asked = true;
    if (Object.keys(times).length > 0)
      onchange(
        photos.map((photo) => ({ ...photo, taken: photo.taken ?? times[photo.hash] })),
        'Date photos',
      );
  }
</script>

<Dialog title="The progress of {nameOf(entry)}" wide {onclose}>
  <ol class="bare-list">
    {#each progressOf(entry) as milestone (milestone.on)}
      {const events = $derived([
        ...(milestone.bought ? ['Bought'] : []),
        ...milestone.moves.map(({ count, to }) => `${count} moved to ${stages.get(to) ?? 'another stage'}`),
      ])}
      <li>
        <h3 class="figures">{milestone.on ? showDate(milestone.on) : 'No date'}</h3>
        <div class="stack">
          {#if milestone.photos.length > 0}
            <div class="photos">
              {#each milestone.photos as photo (photo)}
                <figure>
                  <button
                    type="button"
                    aria-label="View photo {photos.indexOf(photo) + 1}"
                    onclick={() => (viewed = photo)}
                  >
                    <Thumbnail {photo} />
                  </button>
                  {#if photo.caption}<figcaption class="hint" dir="auto">{photo.caption}</figcaption>{/if}
                </figure>
              {/each}
            </div>
          {/if}
          {#each events as event, index (index)}<p>{event}</p>{/each}
          {#if !milestone.on && asked}
            <p class="hint" role="status">
              These files do not say when they were taken. Open one to type its date.
            </p>
          {:else if !milestone.on}
            <p><Button small onclick={askCameras}>Read their dates</Button></p>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
</Dialog>
{#if viewed && photos.length > 0}
  <PhotoViewer {photos} first={viewed} order={byTaken} {onchange} onclose={() => (viewed = null)} />
{/if}

<style>
  ol,
  .photos {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  ol {
    gap: var(--space-4) var(--space-3);
  }

  li {
    max-width: 100%;
  }

  h3 {
    margin-bottom: var(--space-1);
    border-bottom: 0.125rem solid var(--accent);
    font: inherit;
    font-weight: 600;
  }

  .stack {
    gap: var(--space-1);
  }

  p,
  figure {
    width: 11rem;
    overflow-wrap: anywhere;
  }

  figure button {
    width: 100%;
    height: 9rem;
    padding: 0;
    cursor: zoom-in;
  }
</style>
