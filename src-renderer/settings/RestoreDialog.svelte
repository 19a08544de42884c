<!-- @component Checks a backup or a `.sandtable` file, shows what restoring it would change, and does so if asked. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { sendLibraryFile, type Backup, type RestorePreview } from '#shared/api/backups';
  import { messageOf } from '#shared/api/failure';
  import { call } from '../library/call';
  import { useLibrary } from '../library/library';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import RestoreChanges from './RestoreChanges.svelte';
  import { when } from './wording';

  let props: { source: Backup | File; onclose: () => void } = $props();
  const library = useLibrary();
  const source = untrack(() => props.source);
  const [id, title] =
    source instanceof File
      ? [library.newId(), `Import ${source.name}`]
      : [source.id, `Restore the backup of ${when(source.madeAt)}`];
  let preview = $state.raw<RestorePreview>();
  let sent = $state<number>();
  let restoring = $state(false);
  let problem = $state('');

  async function check(signal: AbortSignal): Promise<void> {
    if (source instanceof File)
      await sendLibraryFile(call, id, source, { signal, onProgress: (share) => (sent = share) });
    sent = undefined;
    preview = await call('restore/preview', { id }, { signal });
  }

  /** Every window then loads afresh, this one included. */
  async function restore(): Promise<void> {
    [restoring, problem] = [true, ''];
    await call('restore/run', { id, replace: true }).catch((error: unknown) => {
      [restoring, problem] = [false, messageOf(error)];
    });
  }

  onMount(() => {
    const checking = new AbortController();
    check(checking.signal).catch((error: unknown) => (problem = messageOf(error)));
    return () => {
      checking.abort();
      call('restore/discard', { id }).catch(() => {});
    };
  });
</script>

<Dialog {title} wide onclose={props.onclose} onsubmit={restore}>
  {#if problem}
    <div role="alert"><Notice tone="problem"><strong>It was not restored.</strong> {problem}</Notice></div>
  {/if}
  {#if preview}
    <RestoreChanges {preview} damaged={library.state.is === 'stopped'} />
    {#if restoring}<Progress label="Restoring" />{/if}
  {:else if !problem}
    <Progress label={sent === undefined ? 'Checking all of it' : 'Reading it'} fraction={sent} />
  {/if}
  {#snippet actions()}
    <Button disabled={restoring} onclick={props.onclose}>Cancel</Button>
    <Button variant={preview?.replaces ? 'danger' : 'primary'} type="submit" disabled={!preview || restoring}>
      {preview?.replaces ? 'Replace the library' : 'Restore'}
    </Button>
  {/snippet}
</Dialog>
