<!-- @component A place to drop files or folders, with buttons that pick them. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Button from './Button.svelte';
  import { droppedIn, type Folder } from './folders';

  let { hint, onpick }: { hint: string; onpick: (picked: (File | Folder)[]) => void } = $props();
  let input: HTMLInputElement;
  let over = $state(false);

  function choose(what: 'files' | 'folder'): void {
    input.webkitdirectory = what === 'folder';
    input.click();
  }

  function chosen(): void {
    const files = [...input.files!];
    const name = files[0]?.webkitRelativePath.split('/')[0];
    if (files.length > 0) onpick(name ? [{ name, contents: files }] : files);
    // Otherwise picking the same file again, once mended, would go unnoticed.
    input.value = '';
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    over = event.type === 'dragover';
    if (event.type === 'drop' && event.dataTransfer?.files.length) onpick(droppedIn(event.dataTransfer));
  }
</script>

<div class={['row', { over }]} role="presentation" ondragover={hover} ondragleave={hover} ondrop={hover}>
  <Button icon={FileUp} onclick={() => choose('files')}>Choose a file</Button>
  <Button icon={FolderOpen} onclick={() => choose('folder')}>Choose a folder</Button>
  <span class="hint">{hint}</span>
  <input bind:this={input} type="file" hidden multiple onchange={chosen} />
</div>

<style>
  div {
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-5);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
  }

  .over {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
