<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { binListing } from '#shared/armies/bin';
  import { addArmy } from '#shared/armies/edits';
  import { byGame, gameOf } from '#shared/armies/shelves';
  import { searcher } from '#shared/base/search';
  import type { Making } from '#shared/records/changes';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { armyLink } from '../../navigation/links/armies';
  import { go, href } from '../../navigation/routes';
  import BinDialog from '../../parts/bin/BinDialog.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { useKeys } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';
  import SearchBox from '../../ui/SearchBox.svelte';
  import ArmyDialog, { type ArmyDetails } from './ArmyDialog.svelte';
  import GameShelf from './GameShelf.svelte';
  import Samples from './Samples.svelte';

  let { dialog }: { dialog: string | null } = $props();
  const library = useLibrary();
  const shell = useShell();
  const show = (open: 'new' | 'bin' | null): void => go(href('armies', { open }), { replace: true });
  const close = (): void => show(null);

  const armies = $derived(library.all('army'));
  /** About as many tiles as are drawn at first, and the fewest for any game. */
  const [MOST_DRAWN, FEWEST_EACH, MANY] = [48, 3, 12];
  let query = $state('');
  const search = $derived(searcher(armies, (army) => [army.name, army.faction ?? '', gameOf(army, library)]));
  const found = $derived(query.trim() ? search(query).toReversed() : armies);
  const shelves = $derived(byGame(found, library));
  const atFirst = $derived(
    found.length <= MOST_DRAWN ? MOST_DRAWN : Math.max(FEWEST_EACH, Math.floor(MOST_DRAWN / shelves.length)),
  );
  const binned = $derived(binListing(library).length);

  function create({ ruleSet, notes, ...details }: ArmyDetails): void {
    open(addArmy(ruleSet, { ...details, blurb: notes, units: [] }, library));
  }

  function open({ change, id }: Making): void {
    void library.apply(change);
    go(armyLink(id));
  }

  useKeys('This screen', () => [{ keys: 'n', does: 'New army', run: () => show('new') }]);
</script>

<Page title="Armies">
  {#snippet actions()}
    {#if armies.length > MANY || query}<SearchBox label="Find an army" bind:value={query} />{/if}
    {#if binned > 0}
      <Button variant="quiet" icon={Trash} onclick={() => show('bin')}>Bin ({binned})</Button>
    {/if}
    <Button icon={FileDown} onclick={() => shell.startImport()}>Import</Button>
    <Button variant="primary" icon={Plus} onclick={() => show('new')}>New army</Button>
  {/snippet}
  <div class="groups">
    {#if armies.length === 0}
      <EmptyState
        icon={Swords}
        title="No armies yet"
        text="Click New army, paste an army list, or drop a roster or a spreadsheet on this window."
      />
    {/if}
    {#if shelves.length > 0}
      <div class="shelves">
        {#each shelves as shelf (shelf.name)}<GameShelf {shelf} {atFirst} />{/each}
      </div>
    {/if}
    {#if query.trim() && shelves.length === 0}<p class="hint">No army matches.</p>{/if}
    <Samples centred={armies.length === 0} />
  </div>
</Page>

{#if dialog === 'new'}<ArmyDialog onclose={close} onsave={create} onlist={open} />{/if}
{#if dialog === 'bin'}<BinDialog onclose={close} />{/if}

<style>
  .groups {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--space-5);
  }

  .shelves {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5) var(--space-4);
  }

  .groups :global(.tiles) {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    margin-top: var(--space-2);
  }

  .groups :global(.tiles > li) {
    width: 24.75rem;
    max-width: 100%;
    min-width: 0;
  }
</style>
