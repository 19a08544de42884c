<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { discard } from '#shared/armies/bin';
  import { nameOf } from '#shared/base/names';
  import type { EventRecord } from '#shared/events/records';
  import { renameEvent } from '#shared/events/settings';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { ALL_EVENTS } from '../../../navigation/links/events';
  import { go } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';

  let { event, items = [] }: { event: EventRecord; items?: MenuItem[] } = $props();
  const library = useLibrary();
  const undo = useUndo();
  /** The new name, while it is being typed. */
  let name = $state<string | null>(null);
  const close = (): void => void (name = null);

  function rename(): void {
    void library.apply(renameEvent(event, name!.trim()));
    close();
  }

  function remove(): void {
    undo.offer(discard(event, library), `${nameOf(event)} is in the bin, with its results.`);
    go(ALL_EVENTS.href);
  }
</script>

<Menu
  label="More for {nameOf(event)}"
  items={[
    ...items,
    { label: 'Rename…', icon: Pencil, run: () => (name = event.name) },
    { label: 'Delete', icon: Trash, danger: true, run: remove },
  ]}
/>
{#if name !== null}
  <Dialog title="Rename the event" onclose={close} onsubmit={rename}>
    <input aria-label="Name" dir="auto" bind:value={name} onfocus={(focus) => focus.currentTarget.select()} />
    {#snippet actions()}
      <Button onclick={close}>Cancel</Button>
      <Button variant="primary" type="submit">Rename</Button>
    {/snippet}
  </Dialog>
{/if}
