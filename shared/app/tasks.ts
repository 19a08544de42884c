import { InputError } from '../base/input-error';
import type { Order, Reply, Tasks } from '../base/pool';
import { DUEL_TASKS } from '../games/duel/tasks';
import { SKIRMASH_TASKS } from '../games/skirmash/tasks';

const TASKS: Tasks = { ...DUEL_TASKS, ...SKIRMASH_TASKS };

/** What a worker answers to an order. */
export function carryOut({ task, args }: Order): Reply {
  try {
    return { output: (TASKS[task] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    // Cloning an error loses its class.
    return { error, badInput: error instanceof InputError };
  }
}
