import { copy } from '../../base/json';
import { after } from '../../engine/attempt';
import { outcomes } from '../../engine/odds';
import type { Procedure, Reply } from '../../engine/procedure';
import { runPass, type JoustState } from './pass';

/** The first knight's exact chance of winning from this state, with any die of an unfinished pass standing. */
export function joustOdds(state: JoustState): number {
  if (state.winner !== null) return Number(state.winner === 0);
  const fresh = passOdds(state, []);
  const [first, second] = state.dice;
  const present = first !== null && second === null ? passOdds(state, [first]) : fresh;
  // After a tie they ride again, until a pass is won.
  return present.win + (present.tie * fresh.win) / (1 - fresh.tie);
}

function passOdds(state: JoustState, thrown: Reply[]): { win: number; tie: number } {
  function* winner(): Procedure<JoustState['winner']> {
    const trial = copy(state);
    yield* after(thrown, runPass(trial));
    return trial.winner;
  }
  const chances = outcomes(winner);
  const chanceOf = (side: number | null): number => chances.find(({ value }) => value === side)?.chance ?? 0;
  return { win: chanceOf(0), tie: chanceOf(null) };
}
