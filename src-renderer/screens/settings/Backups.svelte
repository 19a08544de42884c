<script lang="ts">
  import { onMount } from 'svelte';
  import { WHAT_IS_LEFT, type Backup, type BackupStatus } from '#shared/backups/api';
  import { Failure } from '#shared/base/failure';
  import { call } from '../../library/call';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import { when } from '../../ui/calendar';
  import Notice from '../../ui/Notice.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import RestoreDialog from './RestoreDialog.svelte';
  import SecondFolder from './SecondFolder.svelte';
  import Section from './Section.svelte';
  import { holdingsInWords } from './wording';

  let { status = $bindable() }: { status?: BackupStatus } = $props();
  const [library, toasts] = [useLibrary(), useToasts()];
  const FIRST_SHOWN = 5;
  let restoring = $state.raw<Backup | typeof WHAT_IS_LEFT | null>(null);
  let showAll = $state(false);
  let making = $state(false);
  let asked = 0;

  async function refresh(): Promise<void> {
    const mine = ++asked;
    try {
      const answer = await call('backups/status', {});
      if (mine === asked) status = answer;
    } catch (error) {
      // The last backup is announced as the app closes, when it can no longer be asked.
      if (!(error instanceof Failure && error.code === 'unreachable')) throw error;
    }
  }

  async function make(): Promise<void> {
    if (making) return;
    making = true;
    // A failure comes as news.
    await call('backups/make', {}).then(
      () => toasts.say('Backed up.'),
      () => {},
    );
    making = false;
  }

  onMount(() => library.onNews(({ type }) => void (type === 'backups' && refresh())));
  $effect(() => void (['saved', 'stopped'].includes(library.state.is) && refresh()));
</script>

<Section
  name="backups"
  title="Backups"
  about="One is made within ten minutes of a change, and on closing. Older ones are thinned to one a day, a week and a month."
>
  {#if status}
    <div class="row last">
      <p role="status" aria-label="Last backup">
        <strong>{status.last ? `Last backup: ${when(status.last)}.` : 'No backup has been made yet.'}</strong>
        {#if status.last && library.state.is !== 'stopped'}
          {status.behind ? 'There have been changes since.' : 'It has every change.'}
        {/if}
      </p>
      <Button disabled={library.state.is === 'stopped'} onclick={make}>
        {making ? 'Backing up…' : 'Back up now'}
      </Button>
    </div>
    {#each status.problems as problem (problem)}<Notice tone="problem">{problem}</Notice>{/each}
    {#if status.backups.length > 0}
      <table aria-label="Backups">
        <tbody>
          {#each status.backups.slice(0, showAll ? undefined : FIRST_SHOWN) as backup (backup.id)}
            <tr>
              <th scope="row">{when(backup.madeAt)}</th>
              <td class="holds">
                {backup.holdings ? holdingsInWords(backup.holdings) : 'It cannot be read'}
                {#if backup.beforeRestore}<em class="hint">· made before a restore</em>{/if}
                {#if backup.elsewhere}<em class="hint">· in the second folder</em>{/if}
              </td>
              <td><Button small onclick={() => (restoring = backup)}>Restore…</Button></td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if status.backups.length > FIRST_SHOWN}
      <div>
        <Button small variant="quiet" onclick={() => (showAll = !showAll)}>
          {showAll ? 'Show fewer' : `Show all ${status.backups.length}`}
        </Button>
      </div>
    {/if}
    {#if status.damaged}
      <div class="row last">
        <p>If no backup is recent enough, you can keep the library as it now reads.</p>
        <Button onclick={() => (restoring = WHAT_IS_LEFT)}>Go on with what is left…</Button>
      </div>
    {/if}
    <SecondFolder {status} onchange={refresh} />
  {/if}
</Section>
{#if restoring}<RestoreDialog source={restoring} onclose={() => (restoring = null)} />{/if}

<style>
  .last {
    justify-content: space-between;
  }

  th {
    padding-left: 0;
    white-space: nowrap;
  }

  .holds {
    width: 100%;
  }

  td:last-child {
    padding-right: 0;
  }
</style>
