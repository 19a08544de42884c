import { InputError } from '../input-error';
import type { Order, Reply } from './pool';
import { TASKS } from './tasks';

/** What a worker answers to an order. */
export function carryOut({ task, args }: Order): Reply {
  try {
    return { output: (TASKS[task] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    // Cloning an error loses its class.
    return { error, badInput: error instanceof InputError };
  }
}
