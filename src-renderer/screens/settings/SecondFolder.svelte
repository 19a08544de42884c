<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { BackupStatus } from '#shared/backups/api';
  import { messageOf } from '#shared/base/failure';
  import { call } from '../../library/call';
  import Button from '../../ui/Button.svelte';
  import { when } from '../../ui/calendar';
  import { useUnfinished } from '../../ui/fields/drafts.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { status, onchange }: { status: BackupStatus; onchange: () => void } = $props();
  const { second, canAskFolder } = $derived(status);
  const folder = $derived(second?.folder ?? '');
  let typed = $derived(folder);
  let problem = $state('');
  useUnfinished(() => typed !== folder);

  async function settle(asked: Promise<void>): Promise<void> {
    problem = await asked.then(() => '', messageOf);
    onchange();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void settle(
      canAskFolder ? call('backups/ask-folder', {}) : call('backups/set-folder', { folder: typed }),
    );
  }
</script>

<form onsubmit={submit}>
  <div class="row">
    <label class="row">
      <strong>Second folder</strong>
      <input
        readonly={canAskFolder}
        spellcheck="false"
        placeholder={canAskFolder ? 'None' : 'Its whole path'}
        bind:value={typed}
      />
    </label>
    <Button type="submit" icon={FolderOpen}>{canAskFolder ? 'Choose a folder' : 'Use this folder'}</Button>
    {#if second}<Button onclick={() => settle(call('backups/set-folder', { folder: null }))}>
        Stop copying
      </Button>{/if}
  </div>
  {#if problem}<div role="alert"><Notice tone="problem">{problem}</Notice></div>{/if}
  <p class="hint" role="status">
    {#if !second}
      Backups are on the same disk as the library. Name a folder on another drive, and it gets a copy of each,
      photos included.
    {:else if second.last}
      It has the backup of {when(second.last)}, with its photos.
    {:else if status.problems.length === 0}
      No backup has reached it yet. The first takes longest, since it copies every photo.
    {/if}
  </p>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-1);
  }

  label {
    flex: 1 1 18rem;
  }

  input {
    flex: 1;
  }
</style>
