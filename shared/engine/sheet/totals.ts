import type { JsonObject } from '../../base/json';
import type { GameRules, Result } from '../game-rules';
import type { Setup } from '../setup';
import type { Mission } from './mission';
import { sheetIn, type Column } from './sheet';

/** What a side's points come to under the mission's caps. */
export interface Reckoning {
  /** For each line, what counts of each round's points. */
  counted: number[][];
  lines: number[];
  rounds: number[];
  total: number;
}

const room = (cap: number, used: number): number => (cap > 0 ? cap - used : Infinity);

/** Points are counted in the order of play, so it is the later ones that a cap cuts off. */
export function reckon(mission: Mission, { scores, bonuses }: Column): Reckoning {
  const length = Math.max(mission.rounds, ...scores.map((row) => row.length));
  const counted = scores.map((): number[] => []);
  const lines = scores.map(() => 0);
  const rounds = Array.from({ length }, () => 0);
  let total = 0;
  for (let round = 0; round < length; round++) {
    mission.lines.forEach(({ roundCap, cap }, line) => {
      const points = Math.min(
        scores[line]![round] ?? 0,
        room(roundCap, 0),
        room(cap, lines[line]!),
        room(mission.roundCap, rounds[round]!),
        room(mission.cap, total),
      );
      counted[line]!.push(points);
      lines[line]! += points;
      rounds[round]! += points;
      total += points;
    });
  }
  for (const [at, { points }] of mission.bonuses.entries()) if (bonuses[at]) total += points;
  return { counted, lines, rounds, total };
}

/** Each side's total, or null in a game without a sheet. */
export function totalsIn(state: object, setup: Setup<unknown, unknown>): number[] | null {
  const mission = setup.sheet?.mission;
  return mission ? sheetIn(state, setup).map((column) => reckon(mission, column).total) : null;
}

/** The one side that is ahead, and by how much. Null while the best are level. */
export function leadIn(totals: readonly number[]): { side: number; by: number } | null {
  const [best = 0, next = 0] = totals.toSorted((a, b) => b - a);
  return best > next ? { side: totals.indexOf(best), by: best - next } : null;
}

/** Whoever leads on the sheet, if there is one, unless the players have named the `ending` themselves. */
export function winnerOnSheet(state: JsonObject, setup: Setup): number | null {
  return (state.ending ?? 'open') === 'open' ? (leadIn(totalsIn(state, setup) ?? [])?.side ?? null) : null;
}

/** The rules say when a game is over, and who has won unless its sheet does. */
export function resultOf(rules: GameRules, state: JsonObject, setup: Setup): Result | null {
  const result = rules.result(state, setup);
  const winner = result && winnerOnSheet(state, setup);
  return winner === null ? result : { winner };
}

/** Each side's score as it stands: the sheet's if there is one, and otherwise any that the rules keep. */
export function scoresOf(rules: GameRules, state: JsonObject, setup: Setup): number[] | undefined {
  return totalsIn(state, setup) ?? rules.score?.(state, setup)?.sides;
}
