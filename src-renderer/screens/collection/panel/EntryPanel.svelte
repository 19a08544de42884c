<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import X from '@lucide/svelte/icons/x';
  import { nameOf } from '#shared/base/names';
  import type { Entry, Photo } from '#shared/collection/entry';
  import { useLibrary } from '../../../library/library';
  import BinnedNotice from '../../../parts/bin/BinnedNotice.svelte';
  import RecipePicker from '../../../parts/paints/RecipePicker.svelte';
  import PhotoStrip from '../../../parts/photos/PhotoStrip.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import Menu from '../../../ui/Menu.svelte';
  import { useActions } from '../actions';
  import { useCollection } from '../collection.svelte';
  import EntryField from './EntryField.svelte';
  import InProjects from './InProjects.svelte';
  import Painting from './Painting.svelte';
  import Profiles from './Profiles.svelte';
  import Uses from './Uses.svelte';

  let { entry }: { entry: Entry } = $props();
  const [library, collection, actionsFor] = [useLibrary(), useCollection(), useActions()];
  const [name, ...others] = $derived(collection.columns);
  const details = $derived(others.filter(({ holds }) => holds !== 'count'));
  let showsProgress = $state(false);

  function setPhotos(photos: Photo[], label: string): void {
    void library.apply({
      label,
      put: [{ ...entry, photos: photos.length > 0 ? photos : undefined }],
      remove: [],
    });
  }

  function close(): void {
    document.querySelector<HTMLElement>('main [role=grid], [data-tile][aria-current=true]')?.focus();
    collection.open(undefined);
  }

  useKeys('This screen', () => [{ keys: 'Escape', does: 'Close the entry', run: close }]);
</script>

<section id="entry-panel" aria-label="Entry" tabindex="-1">
  <h2 class="visually-hidden">{nameOf(entry)}</h2>
  <div class="top">
    <div class="name">
      {#if !entry.deletedAt}<EntryField {entry} column={name!} bare />{/if}
    </div>
    {#if !entry.deletedAt}<Menu label="More for {nameOf(entry)}" items={actionsFor([entry]).slice(1)} />{/if}
    <Button variant="quiet" icon={X} label="Close the entry" onclick={close} />
  </div>
  <div class="parts">
    {#if entry.deletedAt}<BinnedNotice record={entry} />{:else}
      <div>
        <PhotoStrip photos={entry.photos} onchange={setPhotos} />
        {#if entry.photos?.length}
          <Button small variant="quiet" icon={History} onclick={() => (showsProgress = true)}>
            Show its progress
          </Button>
        {/if}
      </div>
      <Painting {entry} />
      <InProjects {entry} />
      <div>
        <h3 class="caps">Details</h3>
        <div class="details">
          {#each details as column (column.id)}<EntryField {entry} {column} />{/each}
        </div>
        <Button small variant="quiet" onclick={() => (collection.asking = { for: 'columns' })}>
          Add a field of your own…
        </Button>
      </div>
      <div>
        <h3 class="caps">Recipe</h3>
        <RecipePicker thing={entry} />
      </div>
      <Profiles {entry} />
    {/if}
    <Uses {entry} />
  </div>
</section>
{#if showsProgress}
  {#await import('../../../parts/photos/ProgressDialog.svelte') then { default: ProgressDialog }}
    <ProgressDialog {entry} onchange={setPhotos} onclose={() => (showsProgress = false)} />
  {/await}
{/if}

<style>
  section {
    display: flex;
    flex: 0 0 27rem;
    flex-direction: column;
    min-width: 0;
    border-top: 1px solid var(--line-strong);
    border-left: 1px solid var(--line-strong);
    background: var(--paper);
  }

  @media (width < 50rem) {
    section {
      position: absolute;
      inset: 0;
    }
  }

  .top {
    display: flex;
    align-items: center;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  .name {
    flex: 1;
  }

  .name :global(input) {
    font: 700 var(--text-xl) / 1.1 var(--font-heading);
    text-overflow: ellipsis;
  }

  .name :global(input:not(:hover, :focus)) {
    border-color: transparent;
    background: none;
  }

  .parts {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
    overflow: auto;
  }

  .details {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2) var(--space-3);
    margin: var(--space-1) 0;
  }
</style>
