<script lang="ts">
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Purchase } from '#shared/projects/records';
  import { useLibrary } from '../../../library/library';
  import { shoppingLink } from '../../../navigation/links/projects';
  import { go, type Route } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import { today } from '../../../ui/calendar';
  import { useKeys } from '../../../ui/keys';
  import BinButton from '../../../parts/bin/BinButton.svelte';
  import SectionPage from '../SectionPage.svelte';
  import PurchaseDialog from './PurchaseDialog.svelte';
  import ShoppingList from './ShoppingList.svelte';
  import Spending from './Spending.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const project = $derived(library.all('project').find(({ id }) => id === route.query.get('project')));
  const year = $derived(route.query.get('year') ?? undefined);
  let editing = $state.raw<Purchase | null>(null);
  const onedit = (purchase: Purchase): void => void (editing = purchase);
  const add = (given: Partial<Purchase>): void =>
    onedit({ kind: 'purchase', id: library.newId(), name: '', sort: 'tools', ...given });
  const addBought = (): void => add({ bought: today() });

  /** It belongs to no project, so only the whole list shows it. */
  function addWanted(): void {
    go(shoppingLink({ year }), { replace: true });
    add({ wanted: true });
  }

  useKeys('This screen', () => [
    { keys: 'a', does: 'Add to the shopping list', run: addWanted },
    { keys: 'n', does: 'Add a purchase', run: addBought },
  ]);
</script>

<SectionPage section="shopping">
  {#snippet actions()}
    <Button icon={ListPlus} keys="a" onclick={addWanted}>Add to the list</Button>
    <Button variant="primary" icon={Plus} keys="n" onclick={addBought}>Add a purchase</Button>
    <BinButton />
  {/snippet}
  <div>
    <ShoppingList
      {project}
      {onedit}
      onproject={(id) => go(shoppingLink({ project: id, year }), { replace: true })}
    />
    <Spending
      {year}
      {onedit}
      onyear={(one) => go(shoppingLink({ project: project?.id, year: one }), { replace: true })}
    />
  </div>
</SectionPage>
{#if editing}<PurchaseDialog purchase={editing} onclose={() => (editing = null)} />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-5) var(--space-5);
  }
</style>
