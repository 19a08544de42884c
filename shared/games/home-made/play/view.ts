import { nameOf } from '../../../base/names';
import { SIDES } from '../../../rules/one-on-one';
import type { SideView, TableView, UnitView } from '../../../rules/table-view';
import { capitalised, several } from '../../../rules/wording';
import { exposed, modelsLeft, sizeOf, tracksOf } from '../../../tracker/models';
import { isBrief, statLinesOf } from '../builder/cards';
import { sum } from '../builder/profile';
import { modelIn } from '../model';
import { scoreName } from '../reference';
import { leader, phaseAt, sideToAct, waiting } from './schedule';
import { living, unitIn, unitsOf, type Table, type UnitState } from './state';
import { scoreOf, verdictOf } from './victory';

export function clockOf(table: Table): string[] {
  const { state, turn, setup } = table;
  const round = `Round ${state.round}${state.rounds > 0 ? ` of ${Math.max(state.rounds, state.round)}` : ''}`;
  if (state.stage !== 'playing' || state.lead === null) return [round];
  return [
    round,
    ...(turn.ownTurns ? [`Turn of ${setup.sides[leader(table)]!.name}`] : []),
    nameOf(phaseAt(turn, state.slot)),
  ];
}

/** The first stat line of the models that would take the next wound, without values too long for a glance. */
function statsOf({ definition, noun, setup }: Table, unit: UnitState): string {
  const fielded = unitIn(setup, unit.id);
  for (const member of [Math.max(0, unit.groups.indexOf(exposed(unit)!)), ...fielded.members.keys()]) {
    const values = statLinesOf(definition, modelIn(definition, fielded, member), '')[0]?.values.filter(
      ({ value }) => value && isBrief(value),
    );
    if (values?.length) return values.map(({ label, value }) => `${label}\u00a0${value}`).join(' · ');
  }
  return several(sizeOf(unit), noun);
}

function unitView(table: Table, unit: UnitState, queue: UnitState[]): UnitView {
  const { activation } = table.state;
  const shown = {
    id: unit.id,
    stats: statsOf(table, unit),
    tracks: tracksOf(unit, `${capitalised(table.noun)}s`),
  };
  if (modelsLeft(unit) === 0) return { ...shown, status: 'out', tags: ['destroyed'] };
  const place = queue.indexOf(unit);
  const tags = [
    ...table.definition.markers.filter(({ id }) => unit.markers[id]).map(nameOf),
    ...(place > 0 ? [`no. ${place + 1} in line`] : []),
    ...(unit.acted ? ['has acted'] : []),
  ];
  const status =
    activation?.unit === unit.id
      ? 'acting'
      : activation?.target === unit.id
        ? 'targeted'
        : unit.acted
          ? 'done'
          : 'ready';
  return { ...shown, status, tags };
}

export function viewOf(table: Table): TableView {
  const { definition, state } = table;
  const score = definition.victory.by === 'counter' ? null : scoreName(definition);
  const queue = waiting(table);
  const sides = SIDES.map((side): SideView => {
    const units = unitsOf(state, side);
    const models = sum(units.map(sizeOf));
    const lost = `${models - sum(units.map(modelsLeft))} of ${several(models, table.noun)}`;
    const destroyed = `${units.length - living(state, side).length} of ${several(units.length, 'unit')}`;
    return {
      counters: [
        ...definition.counters.map((counter) => ({
          label: nameOf(counter),
          value: state.counters[side][counter.id]!,
        })),
        ...(score ? [{ label: score, value: scoreOf(table, side) }] : []),
      ],
      units: units.map((unit) => unitView(table, unit, queue)),
      losses: definition.shape === 'units' ? [lost, destroyed] : [lost],
    };
  });
  const verdict = verdictOf(table);
  return verdict
    ? { clock: clockOf(table), active: null, sides, verdict }
    : { clock: clockOf(table), active: sideToAct(table), sides };
}
