<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { some } from '#shared/base/words';
  import { importInWords, importResults } from '#shared/results/sheets/import';
  import { readResults } from '#shared/results/sheets/read';
  import { armiesInWords, gameInWords, GAMES } from '#shared/results/words';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { resultsLink } from '../../../navigation/links/results';
  import { go } from '../../../navigation/routes';
  import type { PreviewProps } from '../../../parts/importing/preview';
  import PreviewTable from '../../../parts/importing/PreviewTable.svelte';
  import Warnings from '../../../parts/importing/Warnings.svelte';
  import WhichDay from '../../../parts/importing/WhichDay.svelte';
  import PlayerField from '../../../parts/players/PlayerField.svelte';
  import { showDate } from '../../../parts/results/days';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';

  let { imported, notice, onback, onclose }: PreviewProps<'results'> = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const FATES = { corrected: 'Corrected', added: 'New', binned: 'Stays in the bin', known: 'Already here' };
  const { unclearDate, needsPlayer } = $derived(readResults(imported));
  let dates = $derived(unclearDate?.usual ?? 'dmy');
  let player = $state('');
  let again = $state(false);
  const reading = $derived(readResults(imported, { dates: unclearDate && dates, player }));
  const done = $derived(importResults(reading.games, library, !again));
  const rows = $derived(Object.keys(FATES).flatMap((fate) => done.rows.filter((row) => row.fate === fate)));
  const changing = $derived(done.change.put.length - done.newPlayers.length);
  const isReady = $derived(rows.length > 0 && (!needsPlayer || player.trim() !== ''));

  function confirm(): void {
    if (!isReady) return;
    const [{ change }, message] = [done, `Imported ${counted(changing, GAMES)}.`];
    go(resultsLink());
    if (change.put.length > 0) undo.offer(change, message);
    onclose();
  }
</script>

<Dialog title="A sheet of results" wide {onclose} onsubmit={confirm}>
  {@render notice()}
  <p role="status">{importInWords(done)}.</p>
  {#if needsPlayer}
    <label class="row">
      <strong>It names only the opponents. Whose games are these?</strong>
      <PlayerField value={player} onchange={(name) => (player = name)} />
    </label>
  {/if}
  {#if unclearDate}<WhichDay unclear={unclearDate} bind:order={dates} />{/if}
  {#if again || rows.some(({ fate }) => fate !== 'added')}
    <label class="row">
      <input type="checkbox" bind:checked={again} />These are other games: add every row
    </label>
  {/if}
  {#if done.newPlayers.length > 0}
    <p class="hint">
      New players: {some(
        done.newPlayers.map(({ name }) => name),
        30,
      )}.
    </p>
  {/if}
  <Warnings warnings={reading.warnings} />
  <PreviewTable head={['Date', 'Result', 'Armies', 'Game', 'What happens']} {rows}>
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
      {changing > 0 ? 'Import the games' : 'Open the results'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .date {
    white-space: nowrap;
  }
</style>
