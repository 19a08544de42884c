<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { binListing, homeOf, recover } from '#shared/armies/bin';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import { namesOf } from '#shared/collection/edits';
  import { restoreFromBin, type Binnable } from '#shared/records/bin';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import { when } from '../../ui/calendar';
  import Dialog from '../../ui/Dialog.svelte';
  import DestroyDialog from './DestroyDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const library = useLibrary();
  const MOST_LISTED = 50;
  const contents = $derived(binListing(library));
  let query = $state('');
  const search = $derived(searcher(contents, ({ name }) => [name]));
  const found = $derived(search(query));
  const entries = $derived(found.filter((record) => record.kind === 'entry'));
  /** Looked up afresh, since another window may restore it while the question stands. */
  let doomedId = $state<string | null>(null);
  const doomed = $derived(contents.find(({ id }) => id === doomedId));

  function describe(record: Binnable): string {
    const home = homeOf(record, library);
    return home ? `From ${nameOf(home)}` : library.kinds[record.kind].noun;
  }
</script>

<Dialog title="The bin" {onclose}>
  <p class="hint">
    {contents.length > 0 ? 'What you delete stays here until you restore it.' : 'The bin is empty.'}
  </p>
  {#if contents.length > MOST_LISTED || query}
    <input type="search" aria-label="Search the bin" placeholder="Search the bin" bind:value={query} />
  {/if}
  {#if entries.length > 1}
    <Button onclick={() => library.apply(restoreFromBin(entries))}>Restore {namesOf(entries)}</Button>
  {/if}
  <ul class="bare-list">
    {#each found.slice(0, MOST_LISTED) as record (record.id)}
      <li>
        <div class="truncate">
          <strong>{nameOf(record)}</strong>
          <p class="hint truncate">{describe(record)} · {when(record.deletedAt!)}</p>
        </div>
        <Button
          small
          label="Restore {nameOf(record)}"
          onclick={() => library.apply(recover(record, library))}
        >
          Restore
        </Button>
        <Button
          small
          variant="quiet"
          icon={Trash}
          label="Delete {nameOf(record)} for good"
          onclick={() => (doomedId = record.id)}
        />
      </li>
    {/each}
  </ul>
  {#if found.length > MOST_LISTED}<p class="hint">
      Search to find the other {found.length - MOST_LISTED}.
    </p>{/if}
</Dialog>
{#if doomed}<DestroyDialog record={doomed} onclose={() => (doomedId = null)} />{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  li div {
    flex: 1;
  }

  li p::first-letter {
    text-transform: uppercase;
  }
</style>
