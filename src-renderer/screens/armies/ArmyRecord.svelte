<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import type { Army } from '#shared/armies/records';
  import { nameOf } from '#shared/base/names';
  import { playedIn } from '#shared/results/played';
  import { outingsBy } from '#shared/results/tallies';
  import { useLibrary } from '../../library/library';
  import { href, type Route } from '../../navigation/routes';
  import LogDialog from '../../parts/results/LogDialog.svelte';
  import RecordView from '../../parts/results/RecordView.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { useKeys } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';

  let { army, route }: { army: Army; route: Route } = $props();
  const library = useLibrary();
  const all = $derived(outingsBy('army', playedIn(library)).get(army.id));
  let logging = $state(false);
  const log = (): void => void (logging = true);

  useKeys('This screen', () => [{ keys: 'l', does: 'Log a game', run: log }]);
</script>

<Page
  title={nameOf(army)}
  subtitle="Its record"
  back={{ href: href(`armies/${army.id}`), label: 'Back to the army' }}
>
  {#snippet actions()}
    <Button variant="primary" icon={NotebookPen} keys="l" onclick={log}>Log a game</Button>
  {/snippet}
  {#if all}
    <RecordView name={nameOf(army)} {all} of="army" {route} />
  {:else}
    <EmptyState
      icon={NotebookPen}
      title="It has finished no games"
      text="Log a game, play one with this army, or enter it in an event."
    />
  {/if}
</Page>
{#if logging}<LogDialog {army} onclose={() => (logging = false)} />{/if}
