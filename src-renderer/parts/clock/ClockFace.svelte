<!-- @component The time on a clock, at the size of the text around it. With a `limit` it counts down. -->
<script lang="ts">
  import { clockFace, elapsed, type Clock } from '#shared/base/clock';
  import { askTheTime, instantNow } from './instant';

  /** `limit` is in milliseconds. */
  let { clock, limit = 0, label }: { clock: Clock; limit?: number; label: string } = $props();
  let ticks = $state(0);
  const running = $derived(clock.since !== null);
  const spent = $derived((void ticks, elapsed(clock, instantNow())));

  $effect(() => {
    if (!running) return;
    // A window's own timer may stand still while the computer sleeps.
    const timers = [setInterval(() => ticks++, 250), setInterval(askTheTime, 20_000)];
    return () => timers.forEach(clearInterval);
  });
</script>

<span role="timer" aria-label={label} class={['figures', { running, over: limit > 0 && spent >= limit }]}>
  {clockFace(spent, limit)}
</span>

<style>
  span {
    white-space: nowrap;
  }

  .running {
    font-weight: 700;
  }

  .over {
    color: var(--danger);
  }
</style>
