<!-- @component What the owner of a paint keeps about it. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { CURRENCY, showDate, showMoney } from '#shared/collection/show';
  import type { Paint } from '#shared/paints/records';
  import { useLibrary } from '../../../library/library';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { typedDate, typedPrice } from '../typed';

  let { pot }: { pot: Paint } = $props();
  const library = useLibrary();
  const currency = $derived(library.setting(CURRENCY));

  function set<Field extends keyof Paint>(field: Field, value: Paint[Field]): void {
    const change = { label: `Edit ${nameOf(pot)}`, put: [{ ...pot, [field]: value }], remove: [] };
    void library.apply(change, { merge: `${field} ${pot.id}` });
  }

  const setPrice = (text: string): void => set('price', typedPrice(text, currency));
  const setBought = (text: string): void => set('bought', typedDate(text));
</script>

<div>
  <label>
    <span class="hint">Pots</span>
    <NumberField
      value={pot.pots ?? 1}
      min={1}
      empty={1}
      onchange={(pots) => set('pots', pots > 1 ? pots : undefined)}
    />
  </label>
  <label>
    <span class="hint">{pot.pots ? 'Price of all' : 'Price'}</span>
    <TextField
      whole
      value={pot.price === undefined ? '' : showMoney(pot.price, currency)}
      onchange={setPrice}
    />
  </label>
  <label>
    <span class="hint">Bought</span>
    <TextField whole value={pot.bought ? showDate(pot.bought) : ''} onchange={setBought} />
  </label>
  <label class="notes">
    <span class="hint">Notes</span>
    <TextField rows={1} value={pot.notes ?? ''} onchange={(notes) => set('notes', notes || undefined)} />
  </label>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 2fr 3fr 4fr;
    gap: var(--space-1) var(--space-2);
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  .notes {
    grid-column: 1 / -1;
  }

  .notes :global(textarea) {
    field-sizing: content;
  }
</style>
