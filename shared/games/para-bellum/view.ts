import { SIDES, type Side } from '../../rules/one-on-one';
import type { SideView, TableView, Track, UnitView } from '../../rules/table-view';
import { agreedResult, agreedVerdict, unitName } from '../../rules/two-sides';
import { several } from '../../rules/wording';
import { shownStat } from './cards';
import { costOf, leaderAmong, sumOver } from './model';
import {
  enduranceOf,
  fieldedAs,
  firstFinished,
  isAlive,
  sideToAct,
  survivorsOf,
  unitsOf,
  unused,
  type Game,
  type UnitState,
} from './state';
import { STAT_FIELDS, statLineOf } from './stats';

export function paraBellumView(game: Game): TableView {
  const { state, setup } = game;
  const sides = SIDES.map((side) => sideView(game, side));
  const turn = `Turn ${state.turn}`;
  const result = agreedResult(state);
  if (result) {
    return {
      clock: [turn],
      active: null,
      sides,
      verdict: { text: agreedVerdict(result, setup), rule: 'ending' },
    };
  }
  const [active, finished] = [sideToAct(game), firstFinished(game)];
  const stage = !state.begun
    ? ['Command Points']
    : finished === null
      ? []
      : [active === null ? 'End of the turn' : `${setup.sides[finished]!.name} finished`];
  return { clock: [turn, ...stage], active, sides };
}

function sideView(game: Game, side: Side): SideView {
  const { state } = game;
  const units = unitsOf(state, side);
  const [fielded, left] = [fieldedAs, survivorsOf].map((of) => units.flatMap((unit) => of(game, unit)));
  const lost = (noun: string, worth?: typeof costOf): string[] => {
    const all = sumOver(fielded!, worth);
    return all > 0 ? [`${all - sumOver(left!, worth)} of ${several(all, noun)}`] : [];
  };
  return {
    counters: [
      { label: 'Command Points', value: state.begun ? state.players[side].points : '–' },
      { label: 'Units to act', value: unused(state, side).length },
    ],
    units: units.map((unit) => unitView(game, unit)),
    losses: [...lost('model'), ...lost('point', costOf)],
  };
}

function tracksOf(game: Game, unit: UnitState): Track[] {
  const [fielded, left] = [fieldedAs(game, unit), survivorsOf(game, unit)];
  const models = { label: 'Models', left: sumOver(left), of: sumOver(fielded) };
  const of = fielded.reduce((sum, { count }, index) => sum + count * unit.members[index]!.endurance, 0);
  const endurance = { label: 'Endurance', left: enduranceOf(left), of };
  return of === models.of ? [models] : models.of === 1 ? [endurance] : [models, endurance];
}

/** That of most of its models, with the leader's Discipline. Endurance has its own track. */
function statsOf(game: Game, unit: UnitState): string {
  const groups = isAlive(unit) ? survivorsOf(game, unit) : fieldedAs(game, unit);
  const { stats } = groups.toSorted((a, b) => b.count - a.count)[0]!;
  const line = statLineOf({ ...stats, discipline: (leaderAmong(groups)?.stats ?? stats).discipline });
  const shown = STAT_FIELDS.filter(({ id }) => id !== 'endurance');
  return shown.map((field) => field.short + shownStat(field, line[field.id])).join(' ');
}

function unitView(game: Game, unit: UnitState): UnitView {
  const { activation } = game.state;
  const shown = { id: unit.id, stats: statsOf(game, unit), tracks: tracksOf(game, unit) };
  if (!isAlive(unit)) return { ...shown, status: 'out', tags: ['destroyed'] };
  const own = activation?.unit === unit.id ? activation : null;
  const leftOut = !unit.activated && !own && firstFinished(game) === unit.side;
  const tags = [
    ...new Set(survivorsOf(game, unit).flatMap(({ stats }) => stats.typeName ?? [])),
    survivorsOf(game, unit).some(({ stats }) => stats.hq) && 'HQ',
    unit.activated && 'activated',
    leftOut && 'no orders',
    own?.actions && several(own.actions, 'Short action'),
    own?.shot && 'has shot',
    own?.fought && 'has fought',
  ].filter((tag) => typeof tag === 'string');
  const idle = unit.activated || leftOut ? 'done' : 'ready';
  return { ...shown, status: own ? 'acting' : activation?.target === unit.id ? 'targeted' : idle, tags };
}

export function paraBellumTitle(game: Game): string {
  const { state, setup } = game;
  const side = sideToAct(game);
  if (state.activation) return `Turn ${state.turn}: ${unitName(setup, state.activation.unit)}`;
  if (side !== null) return `Turn ${state.turn}: ${setup.sides[side]!.name}`;
  return `${state.begun ? 'End' : 'Start'} of turn ${state.turn}`;
}
