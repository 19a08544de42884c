// Finding what each offer would cost takes a trial of it. An edit is drawn first, and those follow.

const SLICE_MS = 6;
const MOST_WAIT_MS = 100;
const waiting = new Set<() => void>();
let running = false;

const whenIdle = (): void => void requestIdleCallback(work, { timeout: MOST_WAIT_MS });

function work(): void {
  const end = performance.now() + SLICE_MS;
  try {
    for (const job of waiting) {
      waiting.delete(job);
      job();
      if (performance.now() > end) break;
    }
  } finally {
    running = waiting.size > 0;
    if (running) whenIdle();
  }
}

/** Does a job once the screen is drawn, between key presses. Gives the function that calls it off. */
export function later(job: () => void): () => void {
  waiting.add(job);
  if (!running) requestAnimationFrame(whenIdle);
  running = true;
  return () => void waiting.delete(job);
}
