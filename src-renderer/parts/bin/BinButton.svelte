<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import BinDialog from './BinDialog.svelte';
  import Button from '../../ui/Button.svelte';

  let open = $state(false);
</script>

<Button variant="quiet" icon={Trash} label="Open the bin" onclick={() => (open = true)} />
{#if open}<BinDialog onclose={() => (open = false)} />{/if}
