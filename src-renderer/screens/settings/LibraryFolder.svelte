<script lang="ts">
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { About } from '#shared/app/api/host';
  import { messageOf } from '#shared/base/failure';
  import { call } from '../../library/call';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import Section from './Section.svelte';

  let { about }: { about: About | undefined } = $props();
  const WAYS = {
    move: {
      title: 'Move the library',
      text: 'Everything is copied to the folder, and Sandtable goes on there. The old folder is left as it is, with its backups, for you to delete when you are sure.',
    },
    open: {
      title: 'Open another library',
      text: 'Sandtable opens the library in the folder, or starts an empty one there. This one stays where it is.',
    },
  };
  let way = $state<keyof typeof WAYS | null>(null);
  let typed = $state('');
  let problem = $state('');
  let busy = $state(false);

  async function change(): Promise<void> {
    if (busy) return;
    [busy, problem] = [true, ''];
    const asked = { move: way === 'move', typed: about?.canAskFolder ? undefined : typed };
    problem = await call('app/change-folder', asked).then(() => '', messageOf);
    busy = false;
  }

  function close(): void {
    [way, problem] = [null, ''];
  }
</script>

<Section name="folder" title="The library’s folder" about="All that you have stored is in it.">
  <p class="path">{about?.folder}</p>
  <div class="row">
    <Button icon={FolderInput} onclick={() => (way = 'move')}>{WAYS.move.title}</Button>
    <Button icon={FolderOpen} onclick={() => (way = 'open')}>{WAYS.open.title}</Button>
  </div>
</Section>

{#if way}
  <Dialog title={WAYS[way].title} onclose={close} onsubmit={change}>
    <p>{WAYS[way].text}</p>
    {#if !about?.canAskFolder}
      <input
        aria-label="Folder"
        placeholder="The folder’s whole path"
        spellcheck="false"
        bind:value={typed}
      />
    {/if}
    {#if busy}<Progress label={WAYS[way].title} />{/if}
    {#if problem}<div role="alert"><Notice tone="problem">{problem}</Notice></div>{/if}
    {#snippet actions()}
      <Button onclick={close} disabled={busy}>Cancel</Button>
      <Button type="submit" variant="primary">
        {about?.canAskFolder ? 'Choose a folder' : 'Use this folder'}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .path {
    min-height: 1lh;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
