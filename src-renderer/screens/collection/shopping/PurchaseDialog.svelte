<!-- @component Adds a tool, a book or the like, bought or only wanted, or changes one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { InputError } from '#shared/base/input-error';
  import { CURRENCY, showDate, showMoney } from '#shared/collection/show';
  import { PURCHASE_SORTS, type Purchase } from '#shared/projects/records';
  import { SORT_LABELS } from '#shared/projects/spending';
  import { moveToBin } from '#shared/records/bin';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import ChangeDialog from '../dialogs/ChangeDialog.svelte';
  import Labelled from '../Labelled.svelte';
  import { typedDate, typedPrice } from '../typed';

  let { purchase, onclose }: { purchase: Purchase; onclose: () => void } = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const currency = library.setting(CURRENCY);
  const was = untrack(() => purchase);
  const stored = $derived(library.get('purchase', was.id));
  const form = $state({
    name: was.name,
    sort: was.sort,
    price: was.price === undefined ? '' : showMoney(was.price, currency),
    bought: was.bought ? showDate(was.bought) : '',
  });

  function change(): Change {
    const name = form.name.trim();
    if (!name) throw new InputError('Say what it is.');
    const put = [
      {
        ...was,
        name,
        sort: form.sort,
        price: typedPrice(form.price, currency),
        bought: typedDate(form.bought),
      },
    ];
    return { label: `${stored ? 'Edit' : 'Add'} ${name}`, put, remove: [] };
  }

  function discard(): void {
    undo.offer(moveToBin([stored!], library), `${was.name} is in the bin.`);
    onclose();
  }
</script>

<ChangeDialog
  title={was.name || (was.wanted ? 'Add to the shopping list' : 'Add a purchase')}
  verb="Save"
  {change}
  {onclose}
>
  <Labelled label="What it is">
    <input dir="auto" placeholder="Size 1 sable brush" autocomplete="off" bind:value={form.name} />
  </Labelled>
  <div class="row">
    <Labelled label="Sort" grow>
      <select bind:value={form.sort}>
        {#each PURCHASE_SORTS as sort (sort)}<option value={sort}>{SORT_LABELS[sort]}</option>{/each}
      </select>
    </Labelled>
    <Labelled label="Price" grow><input autocomplete="off" bind:value={form.price} /></Labelled>
    {#if !was.wanted}<Labelled label="Bought" grow>
        <input autocomplete="off" bind:value={form.bought} />
      </Labelled>{/if}
  </div>
  {#if stored}<div><Button small onclick={discard}>Delete</Button></div>{/if}
</ChangeDialog>
