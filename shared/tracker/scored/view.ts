import { nameOf } from '../../base/names';
import { leadIn, totalsIn } from '../../engine/sheet/totals';
import type { SideView, TableView, UnitView } from '../../rules/table-view';
import { several } from '../../rules/wording';
import { modelsLeft, sizeOf, tracksOf } from '../models';
import { missionOf, sideToPlay, type Table, type UnitInPlay } from './state';
import { phaseInWords, turnInWords } from './words';

function unitView(id: string, unit: UnitInPlay): UnitView {
  const shown = { id, stats: several(sizeOf(unit), 'model'), tracks: tracksOf(unit) };
  return modelsLeft(unit) > 0
    ? { ...shown, status: 'ready', tags: [] }
    : { ...shown, status: 'out', tags: ['destroyed'] };
}

function lossesOf(units: UnitInPlay[]): string[] {
  const sum = (count: (unit: UnitInPlay) => number): number =>
    units.reduce((total, unit) => total + count(unit), 0);
  const [models, destroyed] = [sum(sizeOf), sum((unit) => Number(modelsLeft(unit) === 0))];
  if (models === sum(modelsLeft)) return [];
  return [
    `${models - sum(modelsLeft)} of ${several(models, 'model')}`,
    `${destroyed} of ${several(units.length, 'unit')}`,
  ];
}

function verdictOf({ state, setup }: Table, totals: number[]): string {
  const named = setup.sides[Number(state.ending)];
  if (named) return `The players gave the victory to ${named.name}.`;
  const lead = leadIn(totals);
  return lead ? `Won by ${several(lead.by, 'point')}.` : `Level, at ${Math.max(...totals)}.`;
}

export function viewOf(table: Table): TableView {
  const { state, setup } = table;
  const totals = totalsIn(state, setup)!;
  const sides = setup.sides.map(({ units }, side): SideView => ({
    counters: [
      ...missionOf(setup).resources.map((resource, at) => ({
        label: nameOf(resource),
        value: state.sheet[side]!.resources[at]!,
      })),
      { label: 'Points', value: totals[side]! },
    ],
    units: units.map(({ id }) => unitView(id, state.units[id]!)),
    losses: lossesOf(units.map(({ id }) => state.units[id]!)),
  }));
  const phase = phaseInWords(table);
  const view = {
    // Whose turn it is comes last, since a long name may be cut short, and their panel says it too.
    clock: turnInWords(table).toSpliced(1, 0, ...(phase ? [phase] : [])),
    active: sideToPlay(table),
    sides,
  };
  return state.stage === 'over' ? { ...view, verdict: { text: verdictOf(table, totals) } } : view;
}
