<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { binListing } from '#shared/armies/bin';
  import { addArmy } from '#shared/armies/edits';
  import { ruleSetIn, ruleSetsIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { armyLink } from '../../navigation/links/armies';
  import { go, href } from '../../navigation/routes';
  import BinDialog from '../../parts/bin/BinDialog.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { useKeys } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';
  import ArmyDialog, { type ArmyDetails } from './ArmyDialog.svelte';
  import ArmyTile from './ArmyTile.svelte';
  import Samples from './Samples.svelte';

  let { dialog }: { dialog: string | null } = $props();
  const library = useLibrary();
  const shell = useShell();
  const show = (open: 'new' | 'bin' | null): void => go(href('armies', { open }), { replace: true });
  const close = (): void => show(null);

  const armies = $derived(library.all('army'));
  const binned = $derived(binListing(library).length);

  function create({ ruleSet, name, colour, notes }: ArmyDetails): void {
    const made = addArmy(ruleSet, { name, colour, blurb: notes, units: [] }, library);
    void library.apply(made.change);
    go(armyLink(made.id));
  }

  useKeys('This screen', () => [{ keys: 'n', does: 'New army', run: () => show('new') }]);
</script>

<Page title="Armies">
  {#snippet actions()}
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
        text="Take one of the samples below, start your own, or drop a spreadsheet of profiles on this window."
      />
    {/if}
    {#each [...ruleSetsIn(library), ...library
        .binned('ruleSet')
        .map(({ id }) => ruleSetIn(library, id))] as rules (rules.id)}
      {const own = $derived(armies.filter((army) => army.ruleSet === rules.id))}
      {#if own.length > 0}
        <section>
          <h2 class="caps">{rules.name}</h2>
          <ul class="tiles bare-list">
            {#each own as army (army.id)}<ArmyTile {army} {rules} />{/each}
          </ul>
        </section>
      {/if}
    {/each}
    <Samples centred={armies.length === 0} />
  </div>
</Page>

{#if dialog === 'new'}<ArmyDialog onclose={close} onsave={create} />{/if}
{#if dialog === 'bin'}<BinDialog onclose={close} />{/if}

<style>
  .groups {
    display: grid;
    gap: var(--space-5);
  }

  .groups :global(.tiles) {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    margin-top: var(--space-2);
  }

  .groups :global(.tiles > li) {
    flex: 0 1 24.75rem;
    min-width: 0;
  }
</style>
