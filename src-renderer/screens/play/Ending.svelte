<script lang="ts">
  import { readArmies } from '#shared/armies/muster';
  import { campaignOfGame, rematchIn } from '#shared/campaigns/fielding';
  import { boutOfGame } from '#shared/events/follow';
  import { rematchOf } from '#shared/tracker/rematch';
  import { verdictOf } from '#shared/tracker/sheet-words';
  import { resultInWords } from '#shared/tracker/stored-games';
  import { useLibrary } from '../../library/library';
  import { go, href } from '../../navigation/routes';
  import Aftermath from '../../parts/campaigns/Aftermath.svelte';
  import AfterBout from '../../parts/events/AfterBout.svelte';
  import Portrait from '../../parts/photos/Portrait.svelte';
  import { startGame } from '../../parts/start-game';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import { useGame } from './open-game.svelte';

  let { bed, onreplay }: { bed: boolean; onreplay: () => void } = $props();
  const game = useGame();
  const library = useLibrary();
  const view = $derived(game.rules.game.view?.(game.now.state, game.now.setup));
  const verdict = $derived(verdictOf(game.rules, game.now.state, game.now.setup));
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
      <h2>{resultInWords(game.play.game)}</h2>
      {#if verdict}<p>{verdict}</p>{/if}
    </div>
  </div>
  {#if game.play.game.mission !== undefined}<p class="hint">
      A score on the sheet can still be corrected.
    </p>{/if}
  {#each view?.sides ?? [] as { units, losses }, side (side)}
    {#if units.length > 0}<p>
        <strong><bdi>{game.now.setup.sides[side]!.name}</bdi></strong> lost {losses.join(', ') || 'nothing'}
      </p>{/if}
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
      <Button href={href(`play/${game.play.game.id}/report`)}>Battle report</Button>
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
