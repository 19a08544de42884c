import { InputError } from '#shared/base/input-error';

export const MM_PER_INCH = 25.4;

/** Runs in the page. A rejection loses its message on the way out of one, so the message is returned instead. */
const askPage = `Promise.resolve(window.printReady ?? Promise.reject('The page to be printed did not start.'))
  .then(() => null, (error) => String(error?.message ?? error))`;

/**
 * Waits for a loaded page's `window.printReady`, a promise that resolves when the page is laid out, and rejects with
 * a message if it cannot be.
 */
export async function untilPrintReady(evaluate: (script: string) => Promise<unknown>): Promise<void> {
  const problem = await evaluate(askPage);
  if (typeof problem === 'string') throw new InputError(problem);
}
