<!-- @component What can be done to an army as a whole. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { duplicateArmy } from '#shared/library/army-edits';
  import { nameOf } from '#shared/library/names';
  import type { Army } from '#shared/library/records';
  import DeleteDialog from '../bin/DeleteDialog.svelte';
  import { useLibrary } from '../library/library';
  import { useShell } from '../shell/commands';
  import { go, href } from '../shell/routes';
  import Menu from '../ui/Menu.svelte';
  import ArmyDialog, { type ArmyDetails } from './ArmyDialog.svelte';
  import { armyLink } from './links';

  let { army }: { army: Army } = $props();
  const library = useLibrary();
  const shell = useShell();
  let dialog = $state<'details' | 'delete' | null>(null);
  const close = (): void => void (dialog = null);

  function save(details: ArmyDetails): void {
    void library.apply({ label: `Edit ${nameOf(army)}`, put: [{ ...army, ...details }], remove: [] });
  }

  function duplicate(): void {
    const { change, id } = duplicateArmy(army, library);
    void library.apply(change);
    go(armyLink(id));
  }
</script>

<Menu
  label="More for {nameOf(army)}"
  items={[
    { label: 'Name, colour and notes…', icon: Pencil, run: () => (dialog = 'details') },
    { label: 'Duplicate', icon: Copy, run: duplicate },
    { label: 'Import profiles…', icon: FileDown, run: () => shell.startImport({ army }) },
    { label: 'Delete…', icon: Trash, danger: true, run: () => (dialog = 'delete') },
  ]}
/>
{#if dialog === 'details'}<ArmyDialog {army} onclose={close} onsave={save} />{/if}
{#if dialog === 'delete'}<DeleteDialog
    record={army}
    onclose={close}
    ondeleted={() => go(href('armies'))}
  />{/if}
