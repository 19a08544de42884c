<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { nameOf } from '#shared/base/names';
  import { editCampaign } from '#shared/campaigns/edits';
  import type { Campaign } from '#shared/campaigns/records';
  import { moveToBin } from '#shared/records/bin';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { go, href } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Menu from '../../../ui/Menu.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const library = useLibrary();
  const undo = useUndo();
  let name = $state<string | null>(null);

  function rename(): void {
    void library.apply(editCampaign(campaign, `Rename ${nameOf(campaign)}`, { name: name!.trim() }));
    name = null;
  }

  function remove(): void {
    undo.offer(
      moveToBin([campaign], library),
      `${nameOf(campaign)} is in the bin. Its games and events stay.`,
    );
    go(href('events'));
  }
</script>

<Menu
  label="More for {nameOf(campaign)}"
  items={[
    { label: 'Rename…', icon: Pencil, run: () => (name = campaign.name) },
    { label: 'Delete', icon: Trash, danger: true, run: remove },
  ]}
/>
{#if name !== null}
  <Dialog title="Rename the campaign" onclose={() => (name = null)} onsubmit={rename}>
    <input aria-label="Name" dir="auto" bind:value={name} />
    {#snippet actions()}
      <Button onclick={() => (name = null)}>Cancel</Button>
      <Button variant="primary" type="submit">Rename</Button>
    {/snippet}
  </Dialog>
{/if}
