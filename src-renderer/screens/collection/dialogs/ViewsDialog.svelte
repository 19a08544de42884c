<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { SHOWN_COLUMNS } from '#shared/collection/columns';
  import { deleteView, SAVED_VIEWS, saveView } from '#shared/collection/saved-views';
  import { encodeView } from '#shared/collection/view';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import { useCollection } from '../collection.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const [library, collection] = [useLibrary(), useCollection()];
  const views = $derived(library.setting(SAVED_VIEWS));
  let name = $state('');

  function change(): Change {
    const { tab, view } = collection;
    return saveView({ name, tab, query: encodeView(view), columns: library.setting(SHOWN_COLUMNS) }, views);
  }
</script>

<ChangeDialog
  title="Saved views"
  verb={views.some((view) => view.name === name.trim()) ? 'Replace that view' : 'Save this view'}
  {change}
  {onclose}
>
  <p class="hint">A view keeps the search, filters, groups, order and columns as they are now.</p>
  <input aria-label="Name of the view" placeholder="Still to paint" dir="auto" bind:value={name} />
  {#each views as view (view.name)}
    <div class="row">
      <span class="truncate" dir="auto">{view.name}</span>
      <Button
        small
        variant="quiet"
        icon={Trash}
        label="Delete {view.name}"
        onclick={() => library.apply(deleteView(view.name, views))}
      />
    </div>
  {/each}
</ChangeDialog>

<style>
  span {
    flex: 1;
  }
</style>
