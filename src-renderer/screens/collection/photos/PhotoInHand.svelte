<!-- @component The photo of the inbox that is being assigned, with its caption, its date and the entries that it may be of. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import type { Entry, Photo } from '#shared/collection/entry';
  import { photoUrl } from '#shared/collection/photos/files';
  import type { InboxPhoto } from '#shared/collection/photos/inbox-photo';
  import { useLibrary } from '../../../library/library';
  import PhotoDetails from '../../../parts/photos/PhotoDetails.svelte';
  import Button from '../../../ui/Button.svelte';
  import Chooser from '../../../ui/Chooser.svelte';
  import KeyCap from '../../../ui/KeyCap.svelte';
  import { useKeys } from '../../../ui/keys';
  import EntryPicture from '../EntryPicture.svelte';
  import type { Sorting } from './sorting.svelte';

  interface Props {
    sorting: Sorting;
    waiting: InboxPhoto;
    /** Gives the keys back to the list. */
    ondone: () => void;
  }

  let { sorting, waiting, ondone }: Props = $props();
  const library = useLibrary();
  const suggestions = $derived(sorting.suggestionsFor(waiting));
  const count = $derived(sorting.selected.length);
  const search = $derived(
    searcher(library.all('entry'), ({ name, army = '', maker = '', code = '' }) => [name, army, maker, code]),
  );
  let pane: HTMLElement;
  let finding = $state(false);
  let lastId = $state('');
  const last = $derived(library.get('entry', lastId));
  /** Whether the photo stays in the inbox, to be given to another entry too. */
  let keep = $state(false);

  function give(entry: Entry | undefined): void {
    if (!entry || entry.deletedAt) return;
    ondone();
    lastId = entry.id;
    sorting.giveTo(entry, keep);
    keep = false;
  }

  function edit(photo: Photo, label: string): void {
    void library.apply({ label, put: [{ ...waiting, photo }], remove: [] });
  }

  function type(name: string): void {
    pane.querySelector<HTMLInputElement>(`[name=${name}]`)!.select();
  }

  function finishTyping({ key, target, defaultPrevented, isComposing }: KeyboardEvent): void {
    if (key === 'Enter' && !defaultPrevented && !isComposing && (target as Element).matches('[name]'))
      ondone();
  }

  const find = (): void => void (finding = true);
  useKeys('This screen', () => [
    {
      keys: 'Enter',
      does: 'Assign to the first suggestion',
      run: () => (suggestions[0] ? give(suggestions[0].entry) : find()),
    },
    {
      keys: [...'12345'],
      does: 'Assign to that suggestion',
      run: ({ key }) => give(suggestions[Number(key) - 1]?.entry),
    },
    { keys: 's', does: 'Assign to the same entry as the last', run: () => give(last) },
    { keys: ['f', '/'], does: 'Find another entry', run: find },
    { keys: 'k', does: 'Keep it in the inbox after assigning it', run: () => (keep = !keep) },
    { keys: 'c', does: 'Type its caption', run: () => type('caption') },
    { keys: 'd', does: 'Type its date', run: () => type('date') },
    { keys: ['Delete', 'Backspace'], does: 'Move it to the bin', run: () => sorting.discard() },
  ]);
</script>

{#snippet choice(entry: Entry, key: string, why: string)}
  <li>
    <button type="button" onclick={() => give(entry)}>
      <span class="picture"><EntryPicture {entry} size="1.75rem" /></span>
      <span class="words">
        <span class="truncate">
          <strong dir="auto">{nameOf(entry)}</strong> <span class="hint">{entry.army}</span>
        </span>
        <span class="hint truncate" title={why}>{why}</span>
      </span>
      <span aria-hidden="true"><KeyCap keys={key} /></span>
    </button>
  </li>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the key is that of the fields within) -->
<section bind:this={pane} aria-label="Photo in hand" onkeydown={finishTyping}>
  {#key waiting.id}
    <img src={photoUrl(waiting.photo)} alt={waiting.photo.caption ?? ''} decoding="async" draggable="false" />
    <p class="hint truncate" dir="auto">{[...(waiting.folders ?? []), waiting.name].join(' / ')}</p>
    <PhotoDetails photo={waiting.photo} onchange={edit} />
  {/key}
  <h2 class="caps">Assign {count > 1 ? `${count} photos ` : ''}to</h2>
  <ul class="bare-list" aria-label="Suggestions">
    {#each suggestions as { entry, why }, at (entry.id)}
      {@render choice(entry, String(at + 1), why.join(' · '))}
    {:else}
      <li class="hint">Neither its name nor its date points to an entry.</li>
    {/each}
    {#if last && !last.deletedAt && !suggestions.some(({ entry }) => entry.id === lastId)}
      {@render choice(last, 's', 'The same as the last')}
    {/if}
  </ul>
  <div class="row">
    <Button small icon={Search} keys="f" onclick={find}>Another entry…</Button>
    <label class="row hint" title="For a photo of several units">
      <input type="checkbox" bind:checked={keep} />Keep it here too
    </label>
    <Button
      small
      variant="quiet"
      icon={Trash}
      label="Move to the bin"
      onclick={() => (ondone(), sorting.discard())}
    />
  </div>
</section>
{#if finding}
  <Chooser
    title={count > 1 ? `Assign ${count} photos to` : 'Assign the photo to'}
    placeholder="An entry’s name, army or maker"
    find={search}
    describe={(entry) => ({
      group: 'Entries',
      title: nameOf(entry),
      detail: [entry.army, entry.maker].filter(Boolean).join(' · '),
    })}
    onpick={give}
    onclose={() => (finding = false)}
  >
    {#if library.all('entry').length === 0}The collection has no entries yet. Add some in the Figures tab.{/if}
  </Chooser>
{/if}

<style>
  section {
    position: relative;
    display: flex;
    flex: 0 1 max(27rem, 33%);
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
    padding: var(--space-3) var(--space-4);
    overflow: auto;
    border-left: 1px solid var(--line-strong);
  }

  section > :global(*) {
    flex: none;
  }

  section > img {
    height: clamp(8rem, 100dvh - 29rem, 24rem);
    border-radius: var(--radius);
    background: var(--paper-sunk);
    object-fit: contain;
  }

  h2 {
    margin-top: var(--space-2);
  }

  section > ul {
    position: relative;
    flex: 1 1 0;
    min-height: 5.5rem;
    overflow: auto;
  }

  li button {
    justify-content: start;
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border-color: transparent;
    outline-offset: -0.125rem;
    background: none;
    text-align: start;
  }

  li button:hover {
    background: var(--accent-wash);
  }

  .picture {
    display: grid;
    flex: none;
    grid-template: 2.25rem / 2.25rem;
    place-items: center;
    border-radius: var(--radius);
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  div.row {
    justify-content: space-between;
  }
</style>
