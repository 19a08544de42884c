<!-- @component Adds a force of any faction to a list. -->
<script lang="ts">
  import { editList } from '#shared/armies/lists/edits';
  import { editionOf } from '#shared/armies/lists/resolve';
  import type { Army } from '#shared/armies/records';
  import { nameOf } from '#shared/base/names';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useBuilding } from './building';
  import ForcePicker from './ForcePicker.svelte';

  let { army, onclose }: { army: Army; onclose: () => void } = $props();
  const library = useLibrary();
  const building = useBuilding();
  let picker = $state<ForcePicker>();

  async function submit(): Promise<void> {
    const added = await picker?.add();
    // The dialog may have been closed while the data was read.
    if (!added || !picker) return;
    picker = undefined;
    void library.apply(editList(army, added.game, added.list, `Add a force to ${nameOf(army)}`, library));
    building.select(added.id);
    onclose();
  }
</script>

<Dialog title="Add a force" {onclose} onsubmit={submit}>
  <ForcePicker
    bind:this={picker}
    edition={editionOf(army, library)!}
    list={building.list}
    usual={building.list.forces[0]?.catalogue.id}
  />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Add</Button>
  {/snippet}
</Dialog>
