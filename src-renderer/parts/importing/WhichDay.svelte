<!-- @component How a sheet's dates are read, where the sheet does not settle it. -->
<script lang="ts">
  import { showDay, type DateOrder } from '#shared/base/locale';
  import { readDate, type UnclearDate } from '#shared/files/sheets/dates';

  let { unclear, order = $bindable() }: { unclear: UnclearDate; order: DateOrder } = $props();
</script>

<fieldset class="row">
  <legend><strong>Which day is {unclear.cell}?</strong></legend>
  {#each unclear.orders as value (value)}
    {const day = $derived(readDate(unclear.cell, value))}
    {#if day}
      <label class="row"><input type="radio" {value} bind:group={order} />{showDay(`${day}T12:00`)}</label>
    {/if}
  {/each}
</fieldset>
