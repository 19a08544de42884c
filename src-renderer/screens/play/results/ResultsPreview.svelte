<script lang="ts">
  import { tick } from 'svelte';
  import { counted } from '#shared/base/counted';
  import { some } from '#shared/base/words';
  import type { ResultsPreview, ResultWishes } from '#shared/results/sheets/preview';
  import { armiesInWords, gameInWords, GAMES } from '#shared/results/words';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { resultsLink } from '../../../navigation/links/results';
  import { go } from '../../../navigation/routes';
  import { livePreview } from '../../../parts/importing/live-preview.svelte';
  import type { PreviewProps } from '../../../parts/importing/preview';
  import PreviewTable from '../../../parts/importing/PreviewTable.svelte';
  import Warnings from '../../../parts/importing/Warnings.svelte';
  import WhichDay from '../../../parts/importing/WhichDay.svelte';
  import PlayerField from '../../../parts/players/PlayerField.svelte';
  import { showDate } from '../../../parts/results/days';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Progress from '../../../ui/Progress.svelte';
  import PreviewerWorker from './previewer.worker?worker';

  let { imported, notice, onback, onclose }: PreviewProps<'results'> = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const FATES = { corrected: 'Corrected', added: 'New', binned: 'Stays in the bin', known: 'Already here' };
  let dates = $state<ResultWishes['dates']>();
  let player = $state('');
  let again = $state(false);
  const live = livePreview<ResultWishes, ResultsPreview>(
    PreviewerWorker,
    () => imported,
    library,
    () => ({ dates, player, again }),
  );
  const { preview, problem } = $derived(live);
  const isReady = $derived(!!preview?.count && (!preview.needsPlayer || player.trim() !== ''));

  async function confirm(): Promise<void> {
    // The same Enter may have given the player's name, and a new wish calls off what was confirmed before it.
    await tick();
    if (!isReady) return;
    await live.confirm((change) => {
      const games = change.put.filter(({ kind }) => kind === 'result').length;
      go(resultsLink());
      if (change.put.length > 0) undo.offer(change, `Imported ${counted(games, GAMES)}.`, { plain: true });
      onclose();
    });
  }
</script>

{#snippet trouble()}
  {#if problem}<div role="alert"><Notice tone="problem">{problem}</Notice></div>{/if}
{/snippet}

{#if preview}
  {const { needsPlayer, unclearDate, rows, count } = $derived(preview)}
  <Dialog title="A sheet of results" wide {onclose} onsubmit={confirm}>
    {@render notice()}
    <p role="status" aria-busy={live.busy}>{preview.summary}.</p>
    {@render trouble()}
    {#if needsPlayer}
      <label class="row">
        <strong>It names only the opponents. Whose games are these?</strong>
        <PlayerField value={player} onchange={(name) => (player = name)} />
      </label>
    {/if}
    {#if unclearDate}<WhichDay
        unclear={unclearDate}
        bind:order={() => dates ?? unclearDate.usual ?? 'dmy', (order) => (dates = order)}
      />{/if}
    {#if again || preview.matches}
      <label class="row">
        <input type="checkbox" bind:checked={again} />These are other games: add every row
      </label>
    {/if}
    {#if preview.newPlayers.length > 0}<p class="hint">New players: {some(preview.newPlayers, 30)}.</p>{/if}
    <Warnings warnings={preview.warnings} />
    <PreviewTable head={['Date', 'Result', 'Armies', 'Game', 'What happens']} {rows} {count}>
      {#snippet cells({ game, fate })}
        <td class="date">{showDate(game.date)}</td>
        <th scope="row">{gameInWords(game)}</th>
        <td>{armiesInWords(game)}</td>
        <td>{[game.game, game.mission, game.occasion].filter(Boolean).join(' · ')}</td>
        <td>{FATES[fate]}</td>
      {/snippet}
    </PreviewTable>
    {#snippet actions()}
      <Button onclick={onback}>Back</Button>
      <Button variant="primary" type="submit" disabled={!isReady}>
        {preview.changes ? 'Import the games' : 'Open the results'}
      </Button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title="Import" wide {onclose}>
    {@render trouble()}
    {#if live.busy}<Progress label="Reading the rows" oncancel={onback} />{/if}
  </Dialog>
{/if}

<style>
  .date {
    white-space: nowrap;
  }
</style>
