import type { Field } from '../../base/fields';
import type { JsonObject } from '../../base/json';
import type { Calculation } from '../../rules/rule-set';
import { joustOdds } from './odds';
import { runPass, type JoustState, type Knight } from './pass';

function stateOf({ wins, targetWins }: JsonObject): JoustState {
  return { passes: 0, wins: [Number(wins), Number(targetWins)], dice: [null, null], winner: null };
}

/** Gives 1 if the first knight wins. `wins` is the field of a knight's past wins. */
export function joustCalculation(wins: Field): Calculation<JsonObject, Knight> {
  return {
    id: 'joust',
    name: 'A joust, ridden until it is won',
    counts: 'wins',
    arguments: () => [
      { ...wins, label: 'Past wins' },
      { ...wins, id: 'targetWins', label: "Opponent's past wins", aliases: [] },
    ],
    *run(values) {
      const state = stateOf(values);
      while (state.winner === null) yield* runPass(state);
      return Number(state.winner === 0);
    },
    chances(values) {
      const win = joustOdds(stateOf(values));
      return [1 - win, win];
    },
    asAttacker: ({ stats }) => [{ values: { wins: stats.wins } }],
    asTarget: ({ stats }) => [{ values: { targetWins: stats.wins } }],
  };
}
