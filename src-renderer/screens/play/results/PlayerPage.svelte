<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { usersOf } from '#shared/records/references';
  import { playedIn } from '#shared/results/played';
  import { outingsBy } from '#shared/results/tallies';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { playerLink } from '../../../navigation/links/results';
  import { go, type Route } from '../../../navigation/routes';
  import LogDialog from '../../../parts/results/LogDialog.svelte';
  import RecordView from '../../../parts/results/RecordView.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { useKeys } from '../../../ui/keys';
  import Missing from '../../../ui/Missing.svelte';
  import Page from '../../../ui/Page.svelte';
  import MergeDialog from './MergeDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';

  let { route }: { route: Route } = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const player = $derived(library.get('player', route.path[1]!));
  const all = $derived(outingsBy('player', playedIn(library)).get(route.path[1]!));
  const back = { href: playerLink(), label: 'All players' };
  let dialog = $state<'log' | 'rename' | 'merge' | null>(null);
  const close = (): void => void (dialog = null);

  function remove(): void {
    const { id, name } = player!;
    undo.offer({ label: `Delete ${name}`, put: [], remove: [id] }, `Deleted ${name}.`);
    go(back.href);
  }

  useKeys('This screen', () => [{ keys: 'l', does: 'Log a game', run: () => (dialog = 'log') }]);
</script>

{#if player}
  <Page title={player.name} subtitle={player.aliases && `Also known as ${player.aliases.join(', ')}`} {back}>
    {#snippet actions()}
      <Button icon={Pencil} onclick={() => (dialog = 'rename')}>Rename</Button>
      <Button icon={Merge} disabled={library.all('player').length < 2} onclick={() => (dialog = 'merge')}>
        Merge
      </Button>
      <Button variant="primary" icon={NotebookPen} keys="l" onclick={() => (dialog = 'log')}>
        Log a game
      </Button>
    {/snippet}
    {#if all}
      <RecordView name={player.name} {all} of="player" {route} />
    {:else}
      <EmptyState
        icon={NotebookPen}
        title="No finished games"
        text="Log a game, keep score in one, or enter an event."
      >
        {#if usersOf(library, [player.id]).length === 0}<Button icon={Trash} onclick={remove}>
            Delete this player
          </Button>{/if}
      </EmptyState>
    {/if}
  </Page>
  {#if dialog === 'log'}<LogDialog player={player.name} onclose={close} />{/if}
  {#if dialog === 'rename'}<RenameDialog {player} onclose={close} />{/if}
  {#if dialog === 'merge'}<MergeDialog {player} games={all ?? []} onclose={close} />{/if}
{:else}
  <Missing what="player" {back} />
{/if}
