<!-- @component The game's clock, and the buttons that move the game on. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { MINUTE } from '#shared/base/clock';
  import ClockFace from '../../../parts/clock/ClockFace.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import { useGame } from '../open-game.svelte';
  import type { Mover } from './moves.svelte';

  let { move, live, bed }: { move: Mover; live: boolean; bed: boolean } = $props();
  const game = useGame();
  const { minutes, mission } = game.play.opening.setup.sheet!;
  const clock = $derived(game.clocks.whole);
  const pausing = $derived(clock.since ? 'Pause the clock' : 'Start the clock');
  const toggle = $derived(
    live && !game.now.result ? () => game.setClocks({ running: !clock.since }) : undefined,
  );
  const [turn, phase, round, finish] = $derived(
    (['turn', 'phase', 'round', 'finish'] as const).map((is) => move({ is })),
  );
  const ends = mission.sharedTurn ? 'End the round' : 'End the turn';

  useKeys('Keeping score', () => {
    const cell = document.querySelector<HTMLElement>('[data-round]:focus');
    const keys = [
      { keys: 'e', does: ends, run: turn },
      {
        keys: 'n',
        does: 'Next phase, or after the last the next turn',
        run: mission.phases.length > 0 ? (phase ?? turn) : undefined,
      },
      { keys: 'shift+f', does: 'Finish the game', run: turn ? undefined : finish },
      { keys: 'p', does: pausing, run: toggle },
      { keys: 'Space', does: 'Move the game on', run: bed ? (phase ?? turn) : undefined },
    ];
    // A cell takes only numbers, so its letters are free.
    return keys.flatMap(({ run, ...key }) =>
      run ? { ...key, overrides: cell !== null, run: () => void (cell?.blur(), run()) } : [],
    );
  });
</script>

<div class="row">
  <span class="clock"><ClockFace {clock} limit={minutes * MINUTE} label="Game clock" /></span>
  {#if toggle}<Button
      variant="quiet"
      icon={clock.since ? Pause : Play}
      label={pausing}
      onclick={toggle}
    />{/if}
  {#if turn}
    {#if mission.phases.length > 0}<Button keys="n" onclick={phase ?? turn}>Next phase</Button>{/if}
    <Button variant="primary" keys="e" onclick={turn}>{ends}</Button>
  {:else if finish}
    {#if round}<Button onclick={round}>Another round</Button>{/if}
    <Button variant="primary" keys="shift+f" onclick={finish}>Finish the game</Button>
  {/if}
</div>

<style>
  div {
    margin-left: auto;
  }

  .clock {
    font-size: var(--text-2xl);
    line-height: 1;
  }
</style>
