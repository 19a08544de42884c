import { simulate } from '../lab/simulation';
import { bestAmong } from '../lab/best/best-among';
import { solvePairings } from '../rules/duel/solver/pairings';
import { askBot } from '../rules/skirmash/bots/decide';

/**
 * All that a pool's workers can do. A task is a pure function, whose arguments and result survive
 * `structuredClone`.
 */
export const TASKS = {
  bestAmong,
  solvePairings,
  askBot,
  simulate,
};

export type Task = keyof typeof TASKS;
export type Arguments<T extends Task> = Parameters<(typeof TASKS)[T]>;
export type Output<T extends Task> = ReturnType<(typeof TASKS)[T]>;
