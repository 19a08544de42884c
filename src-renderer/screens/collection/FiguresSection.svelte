<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import Printer from '@lucide/svelte/icons/printer';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { PIECE } from '#shared/base/pieces';
  import { useLibrary } from '../../library/library';
  import { breathe } from '../../library/pieces';
  import { useShell } from '../../navigation/importing';
  import { go, href, type Route } from '../../navigation/routes';
  import EntryDrop from '../../parts/photos/EntryDrop.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { exportsOf } from './actions';
  import { Collection, provideCollection } from './collection.svelte';
  import Dialogs from './dialogs/Dialogs.svelte';
  import Footer from './Footer.svelte';
  import Gallery from './Gallery.svelte';
  import EntryPanel from './panel/EntryPanel.svelte';
  import QuickAdd from './QuickAdd.svelte';
  import SectionPage from './SectionPage.svelte';
  import Table from './table/Table.svelte';
  import Toolbar from './toolbar/Toolbar.svelte';
  import Welcome from './Welcome.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const shell = useShell();
  const collection = provideCollection(new Collection(() => route));
  const { view, tab, stages, found, opened } = $derived(collection);
  const entries = $derived(library.all('entry'));
  const { figures, painted } = $derived(collection.sums);
  const subtitle = $derived(figures > 0 ? `${Math.floor((100 * painted) / figures)}% painted` : undefined);

  /** Taking in a large import is enough for one task, so its table is drawn in the next. */
  const beforeTable = (): unknown => untrack(() => entries.length > PIECE) && breathe();

  const openedId = $derived(opened?.id);
  $effect(() => {
    if (openedId) collection.sought = { id: openedId };
  });

  // A large collection is readied for its first search a little at a time, while nothing else is happening.
  // A key that is pressed meanwhile waits for the slice in hand.
  const SLICE_MS = 8;
  const size = $derived(entries.length);
  $effect(() => {
    void size;
    const steps = collection.finder.prepare(untrack(() => entries));
    function work(): void {
      const end = performance.now() + SLICE_MS;
      while (performance.now() < end) if (steps.next().done) return;
      waiting = requestIdleCallback(work);
    }
    let waiting = requestIdleCallback(work);
    return () => cancelIdleCallback(waiting);
  });
</script>

<SectionPage section="table" {subtitle}>
  {#snippet actions()}
    <QuickAdd />
    <Button icon={FileDown} onclick={() => shell.startImport()}>Import</Button>
    <Menu
      label="More for the collection"
      items={[
        { label: 'Painting stages…', icon: Paintbrush, run: () => (collection.asking = { for: 'stages' }) },
        {
          label: 'Print a catalogue',
          icon: Printer,
          disabled: entries.length === 0,
          run: () => go(href('print', { collection: 'all', what: 'catalogue' })),
        },
        ...exportsOf('everything', entries, library),
        { label: 'Open the bin', icon: Trash, run: () => (collection.asking = { for: 'bin' }) },
      ]}
    />
  {/snippet}
  <div class="screen">
    {#if entries.length > 0}<Toolbar />{/if}
    <div class="body">
      <div class={['list', { behind: opened }]}>
        {#if entries.length === 0}
          <Welcome />
        {:else if found.length === 0}
          <EmptyState icon={SearchX} title="Nothing matches" text="Try fewer words, or take a filter away.">
            <Button variant="primary" onclick={() => collection.look({ search: '', filter: {} })}>
              Show everything
            </Button>
          </EmptyState>
        {:else if tab === 'dashboard'}
          {#await import('./dashboard/Dashboard.svelte')}<div
              aria-busy="true"
            ></div>{:then { default: Dashboard }}
            <Dashboard entries={found} {stages} {view} />
          {/await}
        {:else if tab === 'gallery'}
          <Gallery />
        {:else}
          {#await beforeTable() then}<Table />{/await}
        {/if}
      </div>
      {#if opened}{#key opened.id}<EntryPanel entry={opened} />{/key}{/if}
    </div>
    {#if entries.length > 0 && tab !== 'dashboard'}<Footer />{/if}
  </div>
</SectionPage>
<Dialogs />
<EntryDrop />

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 22rem;
  }

  .body {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .list {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: auto;
  }

  /* The entry's panel covers it, so Tab must not go there. */
  @media (width < 50rem) {
    .behind {
      visibility: hidden;
    }
  }
</style>
