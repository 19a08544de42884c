import type { Result } from '../../engine/game-rules';
import type { Side } from '../../rules/one-on-one';
import type { Duel } from './combatant';
import { startingSquares } from './options';

/** How one combatant stands. */
export type Condition = { square: number; health: number; poisoned: boolean; stunned: boolean };

export type DuelState = {
  /** How many turns have begun, missed ones included. */
  turns: number;
  /** Whose turn it is, or is about to be; null until it is settled who starts. Read it with `activeSide`. */
  active: 'a' | 'b' | null;
  sides: [Condition, Condition];
  /** Whether the fight was stopped because neither could ever be hurt again. */
  stalemate: boolean;
};

/** The sides as `active` names them. It holds a word so that a correction can offer it as a choice. */
export const SIDE_IDS = ['a', 'b'] as const;

export function activeSide({ active }: DuelState): Side | null {
  if (active === null) return null;
  return active === 'a' ? 0 : 1;
}

export function openingState({ combatants, options }: Duel): DuelState {
  const squares = startingSquares(options);
  const fresh = (side: Side): Condition => {
    return { square: squares[side], health: combatants[side].health, poisoned: false, stunned: false };
  };
  return { turns: 0, active: null, sides: [fresh(0), fresh(1)], stalemate: false };
}

export function resultOf({ sides: [a, b], stalemate }: DuelState): Result | null {
  if (a.health > 0 && b.health > 0) return stalemate ? { winner: null } : null;
  if (a.health > 0) return { winner: 0 };
  return { winner: b.health > 0 ? 1 : null };
}
