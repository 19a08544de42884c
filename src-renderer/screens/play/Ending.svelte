<script lang="ts">
  import { readArmies } from '#shared/armies/muster';
  import { campaignOfGame, rematchIn } from '#shared/campaigns/fielding';
  import { boutOfGame } from '#shared/events/follow';
  import { rematchOf } from '#shared/tracker/rematch';
  import { reportOf } from '#shared/tracker/report';
  import { useLibrary } from '../../library/library';
  import { go, href } from '../../navigation/routes';
  import Aftermath from '../../parts/campaigns/Aftermath.svelte';
  import AfterBout from '../../parts/events/AfterBout.svelte';
  import Portrait from '../../parts/photos/Portrait.svelte';
  import { startGame } from '../../parts/start-game';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import { useGame } from './open-game.svelte';
  import { saveReport } from './save-report';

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
  const campaign = $derived(campaignOfGame(library, game.play.game));
  const newGame = $derived(href('play/new', { ruleSet: game.rules.id, campaign: campaign?.id }));
  const held = $derived(boutOfGame(game.play.game.id, library));
  const againKey = $derived(bed ? 'Space' : 'shift+n');

  let starting = false;

  async function playAgain(): Promise<void> {
    if (starting) return;
    const { rules, setup: again } = rematchOf(game.rules, game.play.opening.setup, library);
    starting = true;
    if (campaign)
      await readArmies(
        library,
        again.sides.map(({ armyId }) => library.get('army', armyId ?? '')),
      );
    const setup = campaign ? rematchIn(library, campaign, rules, again) : again;
    if (!setup) return go(newGame);
    // Once it has started, this screen lasts a moment longer, and must not start another.
    starting = await startGame(rules, setup, library, { campaign });
  }

  useKeys('After the game', () =>
    held ? [] : [{ keys: againKey, does: 'Play again', overrides: bed, run: playAgain }],
  );
</script>

<section class="stack" aria-label="Result">
  <div class="result">
    {#if winner}<Portrait {...winner} profileId={champion?.profileId} size="3rem" />{/if}
    <div role="status">
      <h2>{report.result}</h2>
      {#if report.verdict}<p>{report.verdict}</p>{/if}
    </div>
  </div>
  {#if game.play.game.mission !== undefined}<p class="hint">
      A score on the sheet can still be corrected.
    </p>{/if}
  {#each report.sides.filter(({ units }) => units.length > 0) as { name, losses }, side (side)}
    <p><strong><bdi>{name}</bdi></strong> lost {losses.join(', ') || 'nothing'}</p>
  {/each}
  {#if campaign}<Aftermath {campaign} gameId={game.play.game.id} />{/if}
  <div class="row">
    {#if held}
      <AfterBout event={held.event} bout={held.bout} {bed} />
    {:else}
      <Button variant="primary" keys={againKey} onclick={playAgain}>Play again</Button>
    {/if}
    {#if !bed}
      {#if !held}<Button href={newGame}>New game</Button>{/if}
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
