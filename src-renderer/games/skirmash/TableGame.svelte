<!-- @component SKIRMASH on the virtual table. The board and the bots only answer the tracker's own prompts. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { tableOf } from '#shared/games/skirmash/table/setting';
  import { isScenarioPrompt } from '#shared/scenarios/play/words';
  import { useLibrary } from '../../library/library';
  import type { VirtualPlayProps } from '../../parts/game-views';
  import { workerPool } from '../../parts/pool/worker-pool';
  import { useGame } from '../../screens/play/open-game.svelte';
  import Prompt from '../../screens/play/prompts/Prompt.svelte';
  import ActPrompt from './ActPrompt.svelte';
  import { botTurns } from './bot-turns.svelte';
  import BotPrompt from './BotPrompt.svelte';
  import { umpiresHand } from './by-hand';
  import { isAnOrder } from './happenings';
  import Hint from './Hint.svelte';
  import { plannerFor } from './planner.svelte';
  import { describePlayer } from './players';
  import TableBoard from './TableBoard.svelte';

  let { standing, passages, live, bed, oninspect, panes }: VirtualPlayProps = $props();
  const game = useGame();
  const table = tableOf(game.play.opening.setup)!;
  const pool = workerPool(1);
  onDestroy(pool.close);

  const hand = umpiresHand(game);
  const underWay = $derived(live && game.now.result === null);
  $effect(() => void (underWay || hand.putAway()));
  const turns = botTurns(game, useLibrary(), pool, hand, () => live);
  const choice = $derived(live && !turns.bot && game.now.prompt?.type === 'choice' ? game.now.prompt : null);
  const planner = plannerFor(game, () => choice);
  const suggested = $derived(choice?.options.find(({ id }) => id === planner.draft.option)?.unit);
</script>

{#snippet board()}
  <TableBoard
    {standing}
    {passages}
    {bed}
    {oninspect}
    {table}
    {planner}
    hand={underWay ? hand : null}
    {suggested}
  />
{/snippet}

{#snippet botsGo()}<BotPrompt {turns} {bed} />{/snippet}

{#snippet spending()}
  {#key game.moment}<ActPrompt {planner} {bed} />{/key}
{/snippet}

{#snippet prompt()}
  <Prompt {bed} answering={turns.bot ? botsGo : planner.forecast ? spending : undefined}>
    {#if choice && choice.id !== 'ending' && !isScenarioPrompt(choice)}
      {#key game.moment}<Hint {planner} {pool} {bed} />{/key}
    {/if}
    <p class="said" role="status">
      {#if turns.said && !planner.forecast}
        <strong>{describePlayer(turns.said.bot).name}:</strong> {turns.said.why}
      {/if}
    </p>
  </Prompt>
{/snippet}

{@render panes(board, prompt, isAnOrder)}

<style>
  .said {
    font-size: var(--text-sm);
    line-height: 1.3;
  }
</style>
