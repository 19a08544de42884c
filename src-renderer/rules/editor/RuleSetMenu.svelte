<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { writeRuleSetFile } from '#shared/formats/rule-set-file';
  import { nameOf } from '#shared/library/names';
  import type { HomeMade } from '#shared/library/records';
  import { definitionOf } from '#shared/rules/home-made/records';
  import DeleteDialog from '../../bin/DeleteDialog.svelte';
  import { useLibrary } from '../../library/library';
  import { go, href } from '../../shell/routes';
  import { download } from '../../ui/download';
  import Menu from '../../ui/Menu.svelte';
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
