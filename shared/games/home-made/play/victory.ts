import type { Result, Score } from '../../../engine/game-rules';
import { opponentOf, SIDES, type Side } from '../../../rules/one-on-one';
import type { Sentence } from '../../../rules/rule-set';
import { agreedResult, agreedVerdict } from '../../../rules/two-sides';
import { modelsLeft } from '../../../tracker/models';
import { costOf } from '../builder/army';
import { sum } from '../builder/profile';
import { scoreName } from '../reference';
import { living, unitIn, unitsOf, type Table } from './state';

export function scoreOf({ definition, state, setup }: Table, side: Side): number {
  const { by, counter } = definition.victory;
  if (scoreName(definition) === null) return 0;
  if (by === 'counter') return state.counters[side][counter]!;
  const enemies = unitsOf(state, opponentOf(side));
  if (by === 'models') return sum(enemies.flatMap(({ groups }) => groups.map(({ left, of }) => of - left)));
  const destroyed = enemies.filter((unit) => modelsLeft(unit) === 0);
  return by === 'units'
    ? destroyed.length
    : sum(destroyed.map(({ id }) => costOf(definition, [unitIn(setup, id)]) ?? 0));
}

export function scoresOf(table: Table): Score | null {
  const name = scoreName(table.definition);
  return name === null ? null : { name, sides: [scoreOf(table, 0), scoreOf(table, 1)] };
}

function wipedOut({ definition, state }: Table): Side[] {
  return definition.victory.wipeOut ? SIDES.filter((side) => living(state, side).length === 0) : [];
}

export function resultOf(table: Table): Result | null {
  const { state, definition } = table;
  if (state.ending !== 'open') return agreedResult(state);
  const gone = wipedOut(table);
  if (gone.length > 0) return { winner: gone.length === 1 ? opponentOf(gone[0]!) : null };
  const { target } = definition.victory;
  if (state.stage !== 'over' && target === 0) return null;
  const [first, second] = [scoreOf(table, 0), scoreOf(table, 1)];
  const winner = first === second ? null : first > second ? 0 : 1;
  return state.stage === 'over' || (winner !== null && Math.max(first, second) >= target) ? { winner } : null;
}

export function verdictOf(table: Table): Sentence | null {
  const { state, setup, definition } = table;
  const result = resultOf(table);
  if (!result) return null;
  if (state.ending !== 'open')
    return { text: agreedVerdict(result, setup, scoresOf(table)), rule: 'by-hand' };
  const gone = wipedOut(table).map((side) => setup.sides[side]!.name);
  if (gone.length > 0) return { text: `No ${table.noun} of ${gone.join(' or ')} is left.`, rule: 'victory' };
  const [fewer, more] = SIDES.map((side) => scoreOf(table, side)).sort((a, b) => a - b);
  const standing =
    result.winner === null
      ? `level, at ${more} each`
      : `${more} to ${fewer} for ${setup.sides[result.winner]!.name}`;
  return { text: `${scoreName(definition)}: ${standing}.`, rule: 'victory' };
}
