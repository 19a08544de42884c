import { solvePairings } from '../rules/duel/solver/pairings';

/**
 * All that a pool's workers can do. A task is a pure function, whose arguments and result survive
 * `structuredClone`.
 */
export const TASKS = {
  solvePairings,
};

export type Task = keyof typeof TASKS;
export type Arguments<T extends Task> = Parameters<(typeof TASKS)[T]>;
export type Output<T extends Task> = ReturnType<(typeof TASKS)[T]>;
