import { InputError } from '#shared/base/input-error';

/** Does the work, and gives what was wrong with the user's input, or null. */
export function faultOf(work: () => unknown): string | null {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
