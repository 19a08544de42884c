import { InputError } from '../../../base/input-error';
import { opponentOf, type Side } from '../../../rules/one-on-one';
import type { Odds } from '../../../rules/pairings';
import type { Duel } from '../combatant';
import { initiativeOf } from '../initiative';
import type { Stance } from '../stalemate';
import { activeSide, openingState, resultOf, type DuelState } from '../state';
import { chainOf, type Chain, type Position } from './chain';
import { flow, type Scratch, type Source } from './flow';

export type { Scratch };

/** Time and memory grow with the product of the two Healths. This is twice what house rules allow. */
export const MOST_HEALTH_SOLVED = 60;

/** Chances closer than this differ only by rounding. */
export const SAME_CHANCE = 1e-12;

export function isSolvable({ combatants }: Duel): boolean {
  return combatants.every(({ health }) => health <= MOST_HEALTH_SOLVED);
}

/** The same odds from the other side's point of view. */
export function reversed({ win, loss, draw, turns }: Odds): Odds {
  return { win: loss, loss: win, draw, turns };
}

/** The exact odds of a fight: from its start, or from a state between two turns. Turns played are counted. */
export function solve(duel: Duel, state = openingState(duel), scratch: Scratch = {}): Odds {
  const result = resultOf(state);
  if (result) {
    const { winner } = result;
    return { win: +(winner === 0), loss: +(winner === 1), draw: +(winner === null), turns: state.turns };
  }
  const active = activeSide(state);
  if (active !== null) return solveWithStarters(duel, state, [active], scratch);

  const initiative = initiativeOf(duel);
  if (initiative.by === 'choosing') return startingChoices(duel, state, initiative.side, scratch)[0]!.odds;
  return solveWithStarters(duel, state, initiative.by === 'coin' ? [0, 1] : [initiative.side], scratch);
}

/** Going first and going second for the side that chooses, the better of them first. */
export function startingChoices(
  duel: Duel,
  state: DuelState,
  chooser: Side,
  scratch: Scratch = {},
): { id: 'first' | 'second'; odds: Odds; win: number }[] {
  const choices = (['first', 'second'] as const).map((id) => {
    const odds = solveWithStarters(duel, state, [id === 'first' ? chooser : opponentOf(chooser)], scratch);
    return { id, odds, win: chooser === 0 ? odds.win : odds.loss };
  });
  return choices[1]!.win > choices[0]!.win + SAME_CHANCE ? choices.reverse() : choices;
}

/** Each of the starters is as likely as another to take the next turn. */
function solveWithStarters(duel: Duel, state: DuelState, starters: Side[], scratch: Scratch): Odds {
  const sourcesIn = (chain: Chain): Source[] =>
    starters.map((side) => ({
      node: chain.turn(positionOf(state, side)),
      health: [state.sides[0].health, state.sides[1].health],
      chance: 1 / starters.length,
    }));
  return solveFrom(duel, state.turns, sourcesIn, scratch);
}

/** Solves from any nodes of the duel's chain, with some turns already counted. */
export function solveFrom(
  duel: Duel,
  turns: number,
  sourcesIn: (chain: Chain) => Source[],
  scratch: Scratch = {},
): Odds {
  if (!isSolvable(duel)) {
    throw new InputError(`Exact odds go up to Health ${MOST_HEALTH_SOLVED}. Lower the Health to see them.`);
  }
  const chain = chainOf(duel);
  const sources = sourcesIn(chain);
  const odds = flow(duel, chain.nodes(), sources, scratch);
  return { ...odds, turns: turns + odds.turns };
}

export function positionOf({ sides }: DuelState, side: Side): Position {
  const stance = ({ square, poisoned, stunned }: Stance): Stance => ({ square, poisoned, stunned });
  return { side, own: stance(sides[side]), other: stance(sides[opponentOf(side)]) };
}
