<!-- @component The virtual table in play, with the roster and the tools beside it. -->
<script lang="ts">
  import HandIcon from '@lucide/svelte/icons/hand';
  import RulerIcon from '@lucide/svelte/icons/ruler';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { additionsIn } from '#shared/engine/umpire';
  import type { SkirmashState } from '#shared/games/skirmash/state';
  import { baseOn, type Table } from '#shared/games/skirmash/table/setting';
  import { distance, type Point } from '#shared/table/point';
  import { openBoard } from '#shared/scenarios/script';
  import { viewFaceDown } from '#shared/solo/markers';
  import type { VirtualPlayProps } from '../../parts/game-views';
  import Counter from '../../parts/table/Counter.svelte';
  import { sideColours } from '../../parts/table/drawing';
  import type { Hand } from '../../parts/table/hand.svelte';
  import HandKeys from '../../parts/table/HandKeys.svelte';
  import Lifted from '../../parts/table/Lifted.svelte';
  import Roster from '../../parts/table/Roster.svelte';
  import { rulerAmong } from '../../parts/table/ruler.svelte';
  import RulerKeys from '../../parts/table/RulerKeys.svelte';
  import Surface from '../../parts/table/Surface.svelte';
  import Tag from '../../parts/table/Tag.svelte';
  import Tape from '../../parts/table/Tape.svelte';
  import { useGame } from '../../screens/play/open-game.svelte';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import { latestHappenings } from './happenings';
  import PlanMarks from './PlanMarks.svelte';
  import type { Planner } from './planner.svelte';
  import { describePlayer } from './players';
  import { tokensOf } from './tokens';
  import Traces from './Traces.svelte';

  interface Props extends Pick<VirtualPlayProps, 'standing' | 'passages' | 'bed' | 'oninspect'> {
    table: Table;
    planner: Planner;
    /** Null while the game cannot be corrected. */
    hand: Hand | null;
    /** The figure that a hint would activate. */
    suggested: string | undefined;
  }

  let { standing, passages, bed, oninspect, table, planner, hand, suggested }: Props = $props();
  const game = useGame();
  const opened = game.play.opening.setup;
  const { board, players } = $derived(table);
  const ground = $derived(openBoard(opened, board));
  const { places = {}, activation } = $derived(standing as SkirmashState);
  const setup = $derived(game.setupAt(standing));
  const view = $derived(viewFaceDown(game.rules.game.view!(standing, setup), game.hidden));
  const units = $derived(new Map(view.sides.flatMap((side) => side.units).map((unit) => [unit.id, unit])));
  const tokens = $derived(tokensOf(setup, places));
  const living = $derived(tokens.filter(({ id }) => units.get(id)!.status !== 'out'));
  const happenings = $derived(latestHappenings(passages));
  const pointedAt = $derived(living.find(({ id }) => id === planner.hovered && id !== planner.aim?.target));
  const ruler = rulerAmong(() => living.map(({ at }) => baseOn(at)));
  let surface: Surface;
  /** Follows the moment late, so that a tool's keys are mounted after each new prompt's, and come before them. */
  let prompted = $state('');
  $effect(() => void (prompted = game.moment));

  const acting = $derived(places[activation?.figure ?? '']);
  const follow = $derived(
    hand?.held?.at ?? ruler.tape?.to ?? planner.step?.to ?? places[planner.draft.target ?? ''] ?? acting,
  );

  /** The way that a figure went, or a straight line if it was put there by undo or by hand. */
  function route(from: Point, to: Point): Point[] {
    const path = happenings.flatMap((each) => (each.is === 'move' ? each.path : []));
    const start = path.findIndex((point) => distance(point, from) < 0.01);
    return start >= 0 && distance(path.at(-1)!, to) < 0.01 ? path.slice(start) : [from, to];
  }

  function toggleRuler(): void {
    hand?.putAway();
    if (ruler.tape) ruler.putAway();
    else ruler.start(acting ?? { x: board.width / 2, y: board.depth / 2 });
  }

  function toggleHand(): void {
    ruler.putAway();
    planner.set({});
    if (hand?.out) hand.putAway();
    else hand?.takeOut();
  }

  useKeys('On the table', () => [
    { keys: 'shift+l', does: 'The ruler', run: toggleRuler },
    ...(hand ? [{ keys: 'shift+g', does: 'Move a figure by hand', run: toggleHand }] : []),
  ]);
</script>

<div class={['board', { bed }]} style={sideColours(setup.sides)}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
  <div
    class={['margin', { 'visually-hidden': bed }]}
    role="group"
    aria-label="Figures"
    tabindex={bed ? -1 : 0}
  >
    <Roster
      {view}
      {tokens}
      sides={setup.sides}
      players={players.map((player) => (player === 'person' ? null : describePlayer(player).name))}
      marks={additionsIn(standing).marks}
      pickable={planner.offers}
      onpick={(id) => (hand?.out ? hand.lift(id) : planner.pick(id) || oninspect(id))}
      {oninspect}
    />
  </div>
  <div class="tools">
    {#if ruler.tape}
      {#key prompted}<RulerKeys {ruler} tokens={living} />{/key}
    {:else if hand?.out}
      {#key prompted}<HandKeys {hand} tokens={living} />{/key}
    {/if}
    {#if !bed}
      <div class="row">
        <Button
          small
          icon={RulerIcon}
          title="Measure (Shift+L)"
          aria-pressed={!!ruler.tape}
          onclick={toggleRuler}
        >
          Ruler
        </Button>
        <Button
          small
          icon={HandIcon}
          label="Move a figure by hand"
          title="Move a figure by hand (Shift+G)"
          aria-pressed={!!hand?.out}
          disabled={!hand}
          onclick={toggleHand}
        />
        <Button
          small
          icon={ZoomOut}
          label="Zoom out"
          data-repeats
          onclick={() => surface.zoomBy(Math.SQRT1_2)}
        />
        <Button small icon={ZoomIn} label="Zoom in" data-repeats onclick={() => surface.zoomBy(Math.SQRT2)} />
      </div>
    {/if}
  </div>
  <Surface bind:this={surface} board={ground} {follow} tool={ruler.tape ? ruler : hand?.out ? hand : planner}>
    <Traces {board} {happenings} {places} />
    <PlanMarks {board} {planner} {tokens} />
    {#each tokens as token (token.id)}
      {const { status, tracks } = $derived(units.get(token.id)!)}
      <Counter {token} {status} track={tracks[0]} pickable={planner.offers(token.id)} {route} />
    {/each}
    {#if ruler.tape}
      <Tape {board} tape={ruler.tape} />
    {:else if hand?.held}
      <Lifted {board} {...hand.held} />
    {:else if pointedAt}
      <Tag {board} at={pointedAt.at}><bdi>{pointedAt.name}</bdi> · {units.get(pointedAt.id)!.stats}</Tag>
    {:else if suggested}
      <Tag {board} at={places[suggested]!} tone="hint">Activate {suggested}</Tag>
    {/if}
  </Surface>
</div>

<style>
  .board {
    display: grid;
    grid-template: minmax(0, 1fr) auto / clamp(11rem, 23%, 16rem) minmax(0, 1fr);
    gap: var(--space-1) var(--space-2);
    height: 100%;
  }

  .board > :global(:last-child) {
    grid-area: 1 / 2 / 3;
  }

  .margin:not(.visually-hidden) {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    overflow: auto;
    outline-offset: -0.125rem;
  }

  .tools .row {
    gap: var(--space-1);
  }

  .tools :global([aria-pressed='true']) {
    background: var(--brass);
    color: var(--on-brass);
  }

  .bed {
    position: relative;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }

  .bed .tools {
    grid-row: 2;
  }

  .bed > :global(:last-child) {
    grid-area: 1 / 1;
  }

  @media (width < 50rem) {
    .board:not(.bed) {
      grid-template: calc(100dvh - 6.5rem) auto auto / minmax(0, 1fr);
      height: auto;
    }

    .board:not(.bed) > :global(:last-child) {
      grid-area: 1 / 1;
    }

    .tools {
      grid-row: 2;
    }
  }
</style>
