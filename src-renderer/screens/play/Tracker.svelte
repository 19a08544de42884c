<!-- @component A game in play, of any rule set: the table beside the log and what is asked now. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Line } from '#shared/engine/log';
  import type { Game } from '#shared/engine/records';
  import { SCORED_ID } from '#shared/rules/games';
  import { useLibrary } from '../../library/library';
  import { claimUndo } from '../../library/undo.svelte';
  import { dimForBed } from '../../navigation/bed';
  import { useGames } from '../../parts/game-views';
  import type { MenuItem } from '../../ui/Menu.svelte';
  import { stayAwake } from '../../ui/stay-awake';
  import { useToasts } from '../../ui/toasts.svelte';
  import UnitBoard from './board/UnitBoard.svelte';
  import Ending from './Ending.svelte';
  import Log from './log/Log.svelte';
  import Replay from './log/Replay.svelte';
  import { openGame, provideGame } from './open-game.svelte';
  import Prompt from './prompts/Prompt.svelte';
  import { OPEN_GAME } from './resume';
  import TrackerBar from './TrackerBar.svelte';
  import UnitDialog from './umpire/UnitDialog.svelte';

  let { opened, replay, bed = $bindable() }: { opened: Game; replay: boolean; bed: boolean } = $props();
  const library = useLibrary();
  /** In a replay, how many steps are shown. A replay changes nothing. */
  let replayed = $state<number | null>(untrack(() => (replay ? 0 : null)));
  const live = $derived(replayed === null);
  const game = provideGame(
    openGame(
      untrack(() => opened),
      library,
      useToasts(),
      () => !live,
    ),
  );
  const { views } = useGames();
  const ownBoard = views[game.rules.id]?.board?.();
  const virtual = game.play.opening.setup.scenario.table ? views[game.rules.id]?.virtual?.play() : undefined;
  const scored = game.rules.id === SCORED_ID ? import('./score/ScoreTable.svelte') : undefined;

  const passages = $derived(replayed === null ? game.passages : game.passages.slice(0, replayed));
  const standing = $derived(live ? game.now.state : (passages.at(-1)?.state ?? game.play.opening.state));
  let inspected = $state<string | null>(null);
  const oninspect = (id: string): void => void (inspected = id);

  claimUndo(game);

  $effect(() => {
    if (live) untrack(game.mend);
  });
  onMount(() => {
    library.remember(OPEN_GAME, game.play.game.id);
    return () => library.remember(OPEN_GAME, null);
  });
  onMount(stayAwake);
  $effect(() => (bed ? dimForBed() : undefined));
</script>

<svelte:head><title>{game.play.game.name} · Sandtable</title></svelte:head>

{#snippet plainTable()}
  {#if ownBoard}
    {#await ownBoard}<div aria-busy="true"></div>{:then { default: Board }}
      <Board
        setup={live ? game.now.setup : game.setupAt(standing)}
        state={standing}
        now={live ? game.now : null}
        {bed}
      />
    {/await}
  {:else}
    <UnitBoard {standing} {live} {oninspect} />
  {/if}
{/snippet}

{#snippet plainPrompt()}<Prompt {bed} />{/snippet}

{#snippet bar(controls?: Snippet, items?: MenuItem[])}
  <TrackerBar {standing} bind:bed bind:replayed {oninspect} {controls} {items} />
{/snippet}

{#snippet panes(table: Snippet, prompt: Snippet, omits?: (line: Line) => boolean)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
  <section class="table" aria-label="Table" tabindex="0">{@render table()}</section>
  {@render desk(prompt, omits)}
{/snippet}

{#snippet desk(prompt: Snippet, omits?: (line: Line) => boolean)}
  <div class="desk">
    <Log {passages} latest={live ? game.latest : new Set(passages.at(-1)?.log)} brief={bed} {omits} />
    {#if replayed !== null}
      <Replay bind:replayed onclose={() => (replayed = null)} />
    {:else if game.now.result}
      <Ending {bed} onreplay={() => (replayed = 0)} />
    {:else}
      {@render prompt()}
    {/if}
  </div>
{/snippet}

<div class={['tracker', { bed: bed && !virtual, virtual, 'own-board': ownBoard }]}>
  {#if !scored}{@render bar()}{/if}
  {#if scored}
    {#await scored}<div aria-busy="true"></div>{:then { default: ScoreTable }}
      <ScoreTable {standing} {live} {bed} {oninspect} {bar} {desk} />
    {/await}
  {:else if virtual}
    {#await virtual}<div aria-busy="true"></div>{:then { default: Virtual }}
      <Virtual {standing} {passages} {live} {bed} {oninspect} {panes} />
    {/await}
  {:else}
    {@render panes(plainTable, plainPrompt)}
  {/if}
</div>
{#if inspected !== null}<UnitDialog
    bind:id={inspected}
    {standing}
    {live}
    onclose={() => (inspected = null)}
  />{/if}

<style>
  .tracker {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(20rem, 34%, 36rem);
    height: 100%;
  }

  .bed {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  /* Beside a small board the log gets a whole column, so that a turn's dice fit at this size. */
  @media (width >= 50rem) {
    .bed.own-board {
      grid-template-rows: auto minmax(0, 1fr) fit-content(60%);
    }

    .bed.own-board .desk {
      display: contents;
    }

    .bed.own-board .desk > :global([role='log']) {
      grid-area: 2 / 2 / 4;
      border-left: 1px solid var(--line-strong);
    }
  }

  .table {
    padding: var(--space-3) var(--space-4);
    overflow: auto;
    outline-offset: -0.125rem;
  }

  .virtual .table {
    padding: var(--space-1) var(--space-2);
  }

  .desk {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-left: 1px solid var(--line-strong);
    background: var(--paper-raised);
  }

  .desk > :global(section:last-child) {
    flex: 0 1 auto;
    padding: var(--space-3) var(--space-4);
    overflow: auto;
    border-top: 3px double var(--line-strong);
    background: var(--paper);
  }

  @media (width < 50rem) {
    .tracker:where(:not(.bed)) {
      grid-template: auto auto 30rem / minmax(0, 1fr);
      height: auto;
    }

    /* A move is planned by looking at both, so the table stays beside the prompt. */
    .virtual {
      grid-template: auto calc(100dvh - 6rem) / minmax(0, 1fr) 50%;
    }

    :global([data-bed]) .virtual {
      grid-template-rows: auto minmax(0, 1fr);
      height: 100%;
    }
  }
</style>
