import { meanOf } from '../dice/chances';
import { mapped } from '../dice/sums';

// A target's models are hurt in a fixed order, so the wounds that it has lost say all about its state.

type Queue = readonly { wounds: number }[];

export function woundsIn(queue: Queue): number {
  return queue.reduce((sum, { wounds }) => sum + wounds, 0);
}

/** For each number of wounds lost short of all: which model is hurt next, and how many wounds it has left. */
export function frontsOf(queue: Queue): { model: number; left: number }[] {
  const fronts = [];
  for (let model = 0; model < queue.length; model++)
    for (let left = queue[model]!.wounds; left > 0; left--) fronts.push({ model, left });
  return fronts;
}

/** The chance of each number of models slain, from that of each number of wounds lost. */
export function slainChances(queue: Queue, lost: readonly number[]): number[] {
  const fronts = frontsOf(queue);
  return mapped(lost, (wounds) => fronts[wounds]?.model ?? queue.length);
}

/** What an attack comes to. */
export interface Harm {
  /** The mean of the wounds lost. Damage beyond what slays a model is not counted. */
  damage: number;
  slain: number;
  /** The chance that a model is slain, and that all are. */
  kill: number;
  wipe: number;
}

export function harmOf(queue: Queue, lost: readonly number[]): Harm {
  const slain = slainChances(queue, lost);
  return {
    damage: meanOf(lost),
    slain: meanOf(slain),
    kill: slain.slice(1).reduce((sum, chance) => sum + chance, 0),
    wipe: slain[queue.length] ?? 0,
  };
}
