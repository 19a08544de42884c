import { on } from 'svelte/events';

/** Keeps the screen on until the function that this returns is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  function hold(): void {
    // A refusal, as on a low battery, only means that the screen may dim.
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
  }
  hold();
  // The system lets go of the lock whenever the window is hidden.
  const stop = on(document, 'visibilitychange', hold);
  return () => {
    stop();
    void lock?.then((held) => held?.release());
  };
}
