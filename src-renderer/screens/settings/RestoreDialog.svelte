<!-- @component Checks a backup or a `.sandtable` file, shows what restoring it would change, and does so if asked. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { sendLibraryFile } from '#shared/app/api/send-library-file';
  import { WHAT_IS_LEFT, type Backup, type RestorePreview } from '#shared/backups/api';
  import { messageOf } from '#shared/base/failure';
  import { call } from '../../library/call';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import { when } from '../../ui/calendar';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import RestoreChanges from './RestoreChanges.svelte';
  import { holdingsInWords } from './wording';

  let props: { source: Backup | File | typeof WHAT_IS_LEFT; onclose: () => void } = $props();
  const library = useLibrary();
  const source = untrack(() => props.source);
  const [id, title] = identify();
  let preview = $state.raw<RestorePreview>();
  let sent = $state<number>();
  let restoring = $state(false);
  let problem = $state('');

  function identify(): [id: string, title: string] {
    if (source === WHAT_IS_LEFT) return [source, 'Go on with what is left'];
    if (source instanceof File) return [library.newId(), `Import ${source.name}`];
    return [source.id, `Restore the backup of ${when(source.madeAt)}`];
  }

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
    {#if source === WHAT_IS_LEFT}
      <p>
        Sandtable goes on with what it could read, without the changes that were lost. The damaged files are
        kept, in the library's <code>set-aside</code> folder, and the backups stay.
      </p>
      <p><strong>What is left:</strong> {holdingsInWords(preview.holdings)}.</p>
      {#each preview.warnings as warning (warning)}<Notice>{warning}</Notice>{/each}
    {:else}
      <RestoreChanges {preview} damaged={library.state.is === 'stopped'} />
    {/if}
    {#if restoring}<Progress label="Restoring" />{/if}
  {:else if !problem}
    <Progress label={sent === undefined ? 'Checking all of it' : 'Reading it'} fraction={sent} />
  {/if}
  {#snippet actions()}
    <Button disabled={restoring} onclick={props.onclose}>Cancel</Button>
    <Button variant={preview?.replaces ? 'danger' : 'primary'} type="submit" disabled={!preview || restoring}>
      {#if source === WHAT_IS_LEFT}Go on with this{:else}{preview?.replaces
          ? 'Replace the library'
          : 'Restore'}{/if}
    </Button>
  {/snippet}
</Dialog>
