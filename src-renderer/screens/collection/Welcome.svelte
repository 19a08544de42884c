<!-- @component What an empty collection shows. -->
<script lang="ts">
  import Boxes from '@lucide/svelte/icons/boxes';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FileDown from '@lucide/svelte/icons/file-down';
  import { sampleCollection } from '#shared/collection/sample';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import { useShell } from '../../navigation/importing';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { useCollection } from './collection.svelte';

  const [library, shell, undo, collection] = [useLibrary(), useShell(), useUndo(), useCollection()];
  let picker: HTMLInputElement;

  function pick(): void {
    for (const file of picker.files ?? []) shell.startImport({ source: file });
    picker.value = '';
  }

  function paste({ target, clipboardData }: ClipboardEvent): void {
    const text = clipboardData?.getData('text/plain');
    const taken = target instanceof Element && target.closest('input, textarea, dialog');
    if (text && !taken) shell.startImport({ source: text });
  }

  function addSample(): void {
    undo.offer(sampleCollection(collection.stages, library), 'These entries are all tagged “sample”.');
  }
</script>

<svelte:document onpaste={paste} />

<div>
  <EmptyState
    icon={Boxes}
    title="Your collection starts here"
    text="Bring your spreadsheet just as it is: you will see how it was read before anything changes. Or type your first figures in the box above."
  >
    <Button variant="primary" icon={FileDown} onclick={() => picker.click()}>Choose a spreadsheet</Button>
    <Button icon={ClipboardPaste} onclick={() => shell.startImport()}>Paste rows</Button>
    <Button onclick={addSample}>Try a sample collection</Button>
  </EmptyState>
  <input bind:this={picker} type="file" hidden onchange={pick} />
</div>

<style>
  div {
    display: grid;
    align-content: center;
    min-height: 85%;
  }
</style>
