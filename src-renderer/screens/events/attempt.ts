import { InputError } from '#shared/base/input-error';

/** What some work gives, or else why its input was refused, for a form that shows either as it is filled in. */
export function attempt<Value>(work: () => Value): { value?: Value; problem?: string } {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}
