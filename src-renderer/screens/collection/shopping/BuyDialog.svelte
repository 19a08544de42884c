<!-- @component Takes a thing off the shopping list, with what it cost. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { nameOf } from '#shared/base/names';
  import { CURRENCY, showDate, showMoney } from '#shared/collection/show';
  import { STAGES, type Stage } from '#shared/collection/stages';
  import { buy, isAwaited, type Want } from '#shared/projects/shopping';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import { armyLink } from '../../../navigation/links/armies';
  import { today } from '../../../ui/calendar';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import ChangeDialog from '../dialogs/ChangeDialog.svelte';
  import Labelled from '../Labelled.svelte';
  import { typedDate, typedPrice } from '../typed';

  let {
    want,
    stage,
    onclose,
    children,
  }: { want: Want; stage?: Stage; onclose: () => void; children?: Snippet } = $props();
  const library = useLibrary();
  const [stages, currency] = $derived([library.setting(STAGES), library.setting(CURRENCY)] as const);
  const awaited = $derived(isAwaited(want.entry));
  const form = $state(
    untrack(() => {
      const known = want.is === 'purchase' ? want.purchase : awaited ? want.entry : undefined;
      return {
        price: known?.price === undefined ? '' : showMoney(known.price, currency),
        bought: showDate(known?.bought ?? today()),
        count: want.count,
        stageId: (stage ?? stages[0]!).id,
      };
    }),
  );

  const change = (): Change =>
    buy(want, { ...form, price: typedPrice(form.price, currency), bought: typedDate(form.bought) }, library);
</script>

<ChangeDialog
  title="Bought {want.name}"
  verb={want.is === 'figures' ? 'Add to the collection' : 'Save'}
  {change}
  {onclose}
>
  <div class="row">
    <Labelled label="Price, if you keep it" grow>
      <input autocomplete="off" bind:value={form.price} />
    </Labelled>
    <Labelled label="Bought" grow><input autocomplete="off" bind:value={form.bought} /></Labelled>
  </div>
  {#if want.is === 'figures'}
    <div class="row">
      {#if !awaited}
        <Labelled label="How many" grow>
          <NumberField min={1} max={100_000} value={form.count} onchange={(count) => (form.count = count)} />
        </Labelled>
      {/if}
      <Labelled label="Stage" grow>
        <select bind:value={form.stageId}>
          {#each stages as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </Labelled>
    </div>
    {#if want.army && !awaited}
      <p class="hint">
        If they are in your collection already, link them to their unit in
        <a href={armyLink(want.army.id, [...want.lacking.keys()][0])} dir="auto">{nameOf(want.army)}</a> instead.
      </p>
    {/if}
  {/if}
  {@render children?.()}
</ChangeDialog>
