/** A hidden window draws no frames. */
const LONGEST_WAIT_MS = 50;

/**
 * While a key is being handled, waits until its result has been drawn, and otherwise not at all. On two cores, work
 * that is begun in main or in a worker before then holds up the frame.
 */
export async function keyShown(): Promise<void> {
  if (globalThis.event?.type !== 'keydown') return;
  const waiting = new AbortController();
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
    addEventListener('beforeunload', resolve, { signal: waiting.signal });
  });
  waiting.abort();
}
