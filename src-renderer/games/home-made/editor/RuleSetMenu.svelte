<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { nameOf } from '#shared/base/names';
  import { writeRuleSetFile } from '#shared/games/home-made/file';
  import { definitionOf, type HomeMade } from '#shared/games/home-made/records';
  import { useLibrary } from '../../../library/library';
  import { go, href } from '../../../navigation/routes';
  import DeleteDialog from '../../../parts/bin/DeleteDialog.svelte';
  import { download } from '../../../ui/download';
  import Menu from '../../../ui/Menu.svelte';
  import { startRuleSet } from './start-rule-set';

  let { record }: { record: HomeMade } = $props();
  const library = useLibrary();
  let deleting = $state(false);

  function saveAsFile(): void {
    const { name, text } = writeRuleSetFile(definitionOf(record));
    download(name, new Blob([text], { type: 'application/octet-stream' }));
  }
</script>

<Menu
  label="More for {nameOf(record)}"
  items={[
    { label: 'Save as a file', icon: FileUp, run: saveAsFile },
    { label: 'Duplicate', icon: Copy, run: () => startRuleSet(definitionOf(record), library) },
    { label: 'Delete…', icon: Trash, danger: true, run: () => (deleting = true) },
  ]}
/>
{#if deleting}<DeleteDialog
    {record}
    onclose={() => (deleting = false)}
    ondeleted={() => go(href('rules'))}
  />{/if}
