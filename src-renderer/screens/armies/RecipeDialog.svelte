<script lang="ts">
  import type { Army } from '#shared/armies/records';
  import RecipePicker from '../../parts/paints/RecipePicker.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  let { army, onclose }: { army: Army; onclose: () => void } = $props();
</script>

<Dialog title="Paint recipe" {onclose} onsubmit={onclose}>
  <p>The army’s recipe is also that of each of its entries that has none of its own.</p>
  <div><RecipePicker thing={army} /></div>
  {#snippet actions()}<Button variant="primary" type="submit">Done</Button>{/snippet}
</Dialog>
