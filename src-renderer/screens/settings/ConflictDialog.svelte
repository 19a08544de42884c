<!-- @component Shows what a conflicted copy of the journal holds, and brings it in or sets it aside. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ConflictPreview } from '#shared/backups/api';
  import { TWIN_MARK } from '#shared/backups/merge';
  import { counted } from '#shared/base/counted';
  import { messageOf } from '#shared/base/failure';
  import { call } from '../../library/call';
  import Button from '../../ui/Button.svelte';
  import { when } from '../../ui/calendar';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import SomeNames from './SomeNames.svelte';

  let { name, onclose }: { name: string; onclose: () => void } = $props();
  const toasts = useToasts();
  const FATES = [
    ['added', 'Brought in'],
    ['changed', 'Brought up to date'],
    ['doubled', 'Kept in both versions'],
  ] as const;
  let preview = $state.raw<ConflictPreview>();
  let busy = $state(false);
  let problem = $state('');

  async function settle(bringIn: boolean): Promise<void> {
    if (busy) return;
    busy = true;
    problem = await call('conflicts/settle', { name, bringIn }).then(() => '', messageOf);
    busy = false;
    if (problem) return;
    const kept = 'The copy is kept in the library’s set-aside folder.';
    toasts.say(bringIn ? `Brought in the other computer’s changes. ${kept}` : kept);
    onclose();
  }

  onMount(() => {
    call('conflicts/preview', { name }).then(
      (answer) => (preview = answer),
      (error: unknown) => (problem = messageOf(error)),
    );
  });
</script>

<Dialog title="Changes from another computer" wide {onclose} onsubmit={() => settle(true)}>
  {#if problem}<div role="alert"><Notice tone="problem">{problem}</Notice></div>{/if}
  {#if preview}
    <p>
      <bdi>{name}</bdi> holds {counted(preview.count, ['change', 'changes'])} of its own.
      {preview.bringsAnything
        ? 'Bringing it in deletes nothing, and overwrites nothing that you changed here.'
        : 'There is nothing in it to bring in.'}
    </p>
    {#each preview.warnings as warning, index (index)}<Notice>{warning}</Notice>{/each}
    {#each FATES as [fate, title] (fate)}
      {#if preview.fates[fate].count > 0}<SomeNames {title} some={preview.fates[fate]} />{/if}
    {/each}
    {#if preview.fates.doubled.count > 0}
      <p class="hint">
        The other computer’s version gets “{TWIN_MARK}” after its name. Compare the two, and delete the one
        that you do not want.
      </p>
    {/if}
    {#if preview.count > 0}
      <table aria-label="Its latest changes">
        <tbody>
          {#each preview.changes.toReversed() as { at, label }, index (index)}
            <tr><th scope="row">{when(at)}</th><td><bdi>{label}</bdi></td></tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:else if !problem}
    <Progress label="Reading it" />
  {/if}
  {#snippet actions()}
    <Button disabled={busy} onclick={onclose}>Not now</Button>
    <Button disabled={busy || !(preview || problem)} onclick={() => settle(false)}>Set it aside</Button>
    <Button variant="primary" type="submit" disabled={busy || !preview?.bringsAnything}>Bring it in</Button>
  {/snippet}
</Dialog>

<style>
  th {
    padding-left: 0;
    white-space: nowrap;
  }

  td {
    width: 100%;
  }
</style>
