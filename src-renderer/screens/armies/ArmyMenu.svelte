<!-- @component What can be done to an army as a whole. -->
<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import Copy from '@lucide/svelte/icons/copy';
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { armyAsText } from '#shared/armies/army-text';
  import { duplicateArmy } from '#shared/armies/edits';
  import { writeArmyFile } from '#shared/armies/file/file';
  import { readArmies } from '#shared/armies/muster';
  import type { Army } from '#shared/armies/records';
  import { messageOf } from '#shared/base/failure';
  import { nameOf } from '#shared/base/names';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { armyLink } from '../../navigation/links/armies';
  import { go, href } from '../../navigation/routes';
  import DeleteDialog from '../../parts/bin/DeleteDialog.svelte';
  import { copyText } from '../../ui/clipboard';
  import { download } from '../../ui/download';
  import Menu from '../../ui/Menu.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import ArmyDialog, { type ArmyDetails } from './ArmyDialog.svelte';

  let { army }: { army: Army } = $props();
  const library = useLibrary();
  const shell = useShell();
  const toasts = useToasts();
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

  async function copyAsText(): Promise<void> {
    await readArmies(library, [army]);
    void copyText(armyAsText(army, ruleSetIn(library, army.ruleSet), library), nameOf(army), toasts);
  }

  async function saveAsFile(): Promise<void> {
    await readArmies(library, [army]);
    try {
      const { name, text } = writeArmyFile(army, library);
      download(name, new Blob([text], { type: 'application/octet-stream' }));
    } catch (error) {
      toasts.warn(messageOf(error));
    }
  }
</script>

<Menu
  label="More for {nameOf(army)}"
  items={[
    { label: 'Name, colour and notes…', icon: Pencil, run: () => (dialog = 'details') },
    { label: 'Duplicate', icon: Copy, run: duplicate },
    { label: 'Copy as text', icon: ClipboardCopy, run: copyAsText },
    { label: 'Save as a file', icon: FileUp, run: saveAsFile },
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
