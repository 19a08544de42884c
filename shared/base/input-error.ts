/**
 * A fault in what a person gave us. The message says what was wrong, where, and what to do, and is shown as it
 * is: the command line exits 2 with it, and the API answers 400.
 */
export class InputError extends Error {
  override name = 'InputError';
}
