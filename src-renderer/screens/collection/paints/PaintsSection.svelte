<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Palette from '@lucide/svelte/icons/palette';
  import Pipette from '@lucide/svelte/icons/pipette';
  import Plus from '@lucide/svelte/icons/plus';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import { writeCsv } from '#shared/files/sheets/write-csv';
  import { LIST_CREDIT, loadPaintList } from '#shared/paints/list';
  import { paintsAtHand } from '#shared/paints/match';
  import { paintsToBuy } from '#shared/paints/needs';
  import type { Swatch } from '#shared/paints/records';
  import { sampleRack } from '#shared/paints/sample';
  import { rackAsRows } from '#shared/paints/sheets/export';
  import { keyOf, PAINTS } from '#shared/paints/swatch';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { useShell } from '../../../navigation/importing';
  import type { Route } from '../../../navigation/routes';
  import BinDialog from '../../../parts/bin/BinDialog.svelte';
  import Button from '../../../ui/Button.svelte';
  import { today } from '../../../ui/calendar';
  import { download } from '../../../ui/download';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { useKeys } from '../../../ui/keys';
  import Menu from '../../../ui/Menu.svelte';
  import SectionPage from '../SectionPage.svelte';
  import { Browsing } from './browsing.svelte';
  import { paintList } from './list.svelte';
  import MatchDialog from './MatchDialog.svelte';
  import OwnPaintDialog from './OwnPaintDialog.svelte';
  import PaintChooser from './PaintChooser.svelte';
  import PaintPanel from './PaintPanel.svelte';
  import Rack from './Rack.svelte';
  import RackToolbar from './RackToolbar.svelte';
  import { useStocking } from './stocking';

  let { route }: { route: Route } = $props();
  const [library, shell, undo, setStock] = [useLibrary(), useShell(), useUndo(), useStocking()];
  const browsing = new Browsing(() => route);
  const { rack, shelves, opened, dialog, search } = $derived(browsing);
  let shown = $state<Rack>();
  const toBuy = $derived(paintsToBuy(library).length);
  const subtitle = $derived(
    rack.size > 0
      ? `${counted(paintsAtHand(rack).length, PAINTS)}${toBuy > 0 ? `, ${showNumber(toBuy)} to buy` : ''}`
      : undefined,
  );

  const ask = (open: 'add' | 'own' | 'match' | 'bin') => (): void => browsing.choose({ open });
  const onclose = (): void => browsing.choose({ open: '' });
  const open = (paint: Swatch): void => browsing.choose({ paint: keyOf(paint), open: '' });
  const importSheet = (): void => shell.startImport({ as: 'paints' });

  function closePanel(): void {
    browsing.choose({ paint: '' });
    void shown?.focus();
  }

  async function addSample(): Promise<void> {
    undo.offer(sampleRack(await loadPaintList(), library), 'These paints are only a sample.');
  }

  function exportRack(): void {
    download(`Paints ${today()}.csv`, new Blob([writeCsv(rackAsRows(library.all('paint')))]));
  }

  useKeys('This screen', () => [
    { keys: 'a', does: 'Add paints', run: ask('add') },
    { keys: 'm', does: 'Match a colour', run: ask('match') },
  ]);
</script>

<SectionPage section="paints" {subtitle}>
  {#snippet actions()}
    <Button variant="primary" icon={Plus} keys="a" onclick={ask('add')}>Add paints</Button>
    <Button icon={Pipette} keys="m" onclick={ask('match')}>Match a colour</Button>
    <Menu
      label="More for the paints"
      items={[
        { label: 'Add your own paint or mix…', icon: Plus, run: ask('own') },
        { label: 'Import a sheet of paints…', icon: FileDown, run: importSheet },
        { label: 'Export the rack as CSV', icon: FileUp, disabled: rack.size === 0, run: exportRack },
        { label: 'Open the bin', icon: Trash, run: ask('bin') },
      ]}
    />
  {/snippet}
  <div class="screen">
    <RackToolbar {browsing} />
    <div class="body">
      <div class={['shelves', { behind: opened }]}>
        {#if shelves.length > 0}
          <Rack bind:this={shown} {browsing} />
        {:else if (browsing.everything || search) && !paintList()}
          <div aria-busy="true"></div>
        {:else if rack.size === 0 && !browsing.everything && !search}
          <EmptyState
            icon={Palette}
            title="Your rack is empty"
            text="Type a few letters of a paint in the box above, tick your way through a range, or bring the sheet that you already keep."
          >
            <Button variant="primary" onclick={() => browsing.choose({ from: 'all' })}>
              Browse the ranges
            </Button>
            <Button icon={FileDown} onclick={importSheet}>Import a sheet</Button>
            <Button onclick={addSample}>Try a sample rack</Button>
          </EmptyState>
        {:else}
          <EmptyState
            icon={SearchX}
            title="No paint matches"
            text="Try fewer letters, or take a filter away."
          >
            <Button
              variant="primary"
              onclick={() => browsing.choose({ q: '', brand: '', range: '', stock: '' })}
            >
              Show everything
            </Button>
            {#if search}<Button onclick={ask('own')}>Add it as your own</Button>{/if}
          </EmptyState>
        {/if}
      </div>
      {#if opened}<PaintPanel paint={opened} {rack} onopen={open} onclose={closePanel} />{/if}
    </div>
    <p class="credit hint">{LIST_CREDIT}</p>
  </div>
</SectionPage>
{#if dialog === 'add'}
  <PaintChooser title="Add paints" stocking onpick={(paint) => setStock([paint], 'owned')} {onclose} />
{:else if dialog === 'own'}
  <OwnPaintDialog start={{ name: search.trim() }} onsaved={open} {onclose} />
{:else if dialog === 'match'}
  <MatchDialog {rack} onpick={open} {onclose} />
{:else if dialog === 'bin'}
  <BinDialog {onclose} />
{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(16rem, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .body {
    position: relative;
    display: flex;
  }

  .shelves {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: auto;
  }

  .credit {
    padding: var(--space-1) var(--space-5);
    border-top: 1px solid var(--line);
    font-size: var(--text-xs);
  }

  /* The paint's panel covers it, so Tab must not go there. */
  @media (width < 50rem) {
    .behind {
      display: none;
    }
  }
</style>
