<script lang="ts">
  import { reportOf } from '#shared/tracker/report';
  import { rematchSetup } from '#shared/tracker/stored-games';
  import { useLibrary } from '../library/library';
  import { useKeys } from '../shell/keys';
  import { href } from '../shell/routes';
  import Button from '../ui/Button.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import { useGame } from './open-game.svelte';
  import { saveReport } from './save-report';
  import { startGame } from './start-game';

  let { bed, onreplay }: { bed: boolean; onreplay: () => void } = $props();
  const game = useGame();
  const library = useLibrary();
  const report = $derived(reportOf(game.rules, game.play, game.now));
  const winner = $derived(game.play.game.sides[game.now.result?.winner ?? -1]);
  /** A side of one is pictured by that one. */
  const champion = $derived.by(() => {
    const units = game.now.setup.sides[game.now.result?.winner ?? -1]?.units;
    return units?.length === 1 ? units[0]!.members[0] : undefined;
  });
  const againKey = $derived(bed ? 'Space' : 'shift+n');

  let starting = false;

  async function playAgain(): Promise<void> {
    if (starting) return;
    starting = true;
    // Once it has started, this screen lasts a moment longer, and must not start another.
    starting = await startGame(
      game.rules,
      rematchSetup(game.rules, game.play.opening.setup, library),
      library,
    );
  }

  // A space bar that is still held down from the last turn must not skip the result.
  useKeys('After the game', () => [
    { keys: againKey, does: 'Play again', overrides: bed, run: (event) => event.repeat || playAgain() },
  ]);
</script>

<section class="stack" aria-label="Result">
  <div class="result">
    {#if winner}<Portrait {...winner} profileId={champion?.profileId} size="3rem" />{/if}
    <div role="status">
      <h2 dir="auto">{report.result}</h2>
      {#if report.verdict}<p>{report.verdict}</p>{/if}
    </div>
  </div>
  {#each report.sides.filter(({ units }) => units.length > 0) as { name, losses }, side (side)}
    <p><strong><bdi>{name}</bdi></strong> lost {losses.join(', ') || 'nothing'}</p>
  {/each}
  <div class="row">
    <Button variant="primary" keys={againKey} onclick={playAgain}>Play again</Button>
    {#if !bed}
      <Button href={href('play/new', { ruleSet: game.rules.id })}>New game</Button>
      <Button onclick={onreplay}>Replay</Button>
      <Button onclick={() => saveReport(game)}>Save the battle report</Button>
      <Button href={href('print', { game: game.play.game.id, what: 'report' })}>Print it</Button>
    {/if}
  </div>
</section>

<style>
  .result {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-2xl);
  }
</style>
