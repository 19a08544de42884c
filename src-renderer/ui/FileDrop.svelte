<!-- @component A place to drop files, with a button that picks them. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Button from './Button.svelte';

  interface Props {
    hint: string;
    accept?: string;
    multiple?: boolean;
    onfiles: (files: File[]) => void;
  }

  let { hint, accept, multiple = false, onfiles }: Props = $props();
  let input: HTMLInputElement;
  let over = $state(false);

  function take(files: FileList | null | undefined): void {
    if (files?.length) onfiles([...files]);
    // Otherwise picking the same file again, once mended, would go unnoticed.
    input.value = '';
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    over = event.type === 'dragover';
    if (event.type === 'drop') take(event.dataTransfer?.files);
  }
</script>

<div class={['row', { over }]} role="presentation" ondragover={hover} ondragleave={hover} ondrop={hover}>
  <Button icon={FolderOpen} onclick={() => input.click()}>Choose {multiple ? 'files' : 'a file'}</Button>
  <span class="hint">{hint}</span>
  <input bind:this={input} type="file" hidden {accept} {multiple} onchange={() => take(input.files)} />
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
