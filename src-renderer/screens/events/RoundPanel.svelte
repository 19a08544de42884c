<!-- @component The present round as a whole: starting it while it is a draft, and its clock. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { MINUTE, NEW_CLOCK, paused, started } from '#shared/base/clock';
  import { startRound } from '#shared/events/edits';
  import { presentRound } from '#shared/events/model';
  import { clockOf, setClock } from '#shared/events/settings';
  import { roundInWords } from '#shared/events/words';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import ClockFace from '../../parts/clock/ClockFace.svelte';
  import { instantNow } from '../../parts/clock/instant';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import { useDesk } from './desk.svelte';

  const library = useLibrary();
  const undo = useUndo();
  const desk = useDesk();
  const { view } = $derived(desk);
  const round = $derived(presentRound(view));
  const clock = $derived(clockOf(view));
  const { minutes } = $derived(view.event);
  const verb = $derived(clock.since ? 'Pause' : 'Start');

  const start = (): void =>
    undo.offer(startRound(view, round), `${round.name}: the pairings now stay as they are.`);
  const toggle = (): void =>
    void library.apply(setClock(view, verb, (clock.since ? paused : started)(clock, instantNow())));
  const reset = (): void => undo.offer(setClock(view, 'Reset', NEW_CLOCK), 'The clock is reset.');

  useKeys('In an event', () => [
    ...(round.draft ? [{ keys: 'shift+s', does: 'Start the round', run: start }] : []),
    ...(minutes ? [{ keys: 'shift+c', does: 'Start or pause the clock', run: toggle }] : []),
  ]);
</script>

{#if round.draft || minutes}
  <section class="panel stack" aria-label="The round">
    {#if round.draft}
      <p class="hint">
        <strong>These pairings are a draft.</strong> They follow the standings until you start the round, print
        it or enter a result.
      </p>
      <Button variant="primary" keys="shift+s" onclick={start}>Start {roundInWords(round)}</Button>
    {:else if minutes}
      <div class="row">
        <ClockFace {clock} limit={minutes * MINUTE} label="Time left in the round" />
        <Button icon={clock.since ? Pause : Play} label="{verb} the clock" onclick={toggle}>{verb}</Button>
        <Button
          variant="quiet"
          icon={RotateCcw}
          label="Reset the clock"
          disabled={!clock.since && clock.counted === 0}
          onclick={reset}
        />
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3);
  }

  section :global([role='timer']) {
    flex: 1;
    font-size: var(--text-2xl);
    line-height: 1;
  }
</style>
