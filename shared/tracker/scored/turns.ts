import { note, type Procedure } from '../../engine/procedure';
import type { Setup } from '../../engine/setup';
import { MOST, type MissionPart } from '../../engine/sheet/mission';
import { sheetIn } from '../../engine/sheet/sheet';
import { additionsIn } from '../../engine/umpire';
import { enlist, missionOf, sideToPlay, type State, type Table } from './state';

/** The markers that every unit is offered. Players can write others. */
export const MARKERS = ['In reserve', 'Embarked', 'Engaged', 'Shaken', 'Ran', 'Fell back', 'Charged'];
/** Those that come off at the end of a turn. */
const FLEETING = ['Ran', 'Fell back', 'Charged'];

function gain({ state, setup }: Table, when: MissionPart<'resources'>['when'], times = 1): void {
  const owner = sideToPlay({ state, setup });
  missionOf(setup).resources.forEach((resource, at) => {
    if (resource.when !== when) return;
    state.sheet.forEach(({ resources }, side) => {
      if (when === 'own-turn' && owner !== null && owner !== side) return;
      resources[at] = Math.max(0, Math.min(resources[at]! + resource.gain * times, MOST.points));
    });
  });
}

function beginTurn(table: Table): void {
  if (table.state.turn === 0) gain(table, 'round');
  gain(table, 'turn');
  gain(table, 'own-turn');
}

export function openingState(setup: Setup): State {
  const state: State = {
    round: 1,
    first: 0,
    turn: 0,
    phase: 0,
    stage: 'playing',
    ending: 'open',
    units: {},
    sheet: sheetIn({}, setup),
  };
  setup.sides.forEach(({ units }, side) => units.forEach((unit) => enlist(state, side, unit)));
  beginTurn({ state, setup });
  return state;
}

/** What the first player gained for having the turn goes with it. */
export function giveFirstTurn(table: Table, side: number): void {
  const shared = missionOf(table.setup).sharedTurn;
  if (!shared) gain(table, 'own-turn', -1);
  Object.assign(table.state, { first: side, phase: 0 });
  if (!shared) gain(table, 'own-turn');
}

export function beginRound(table: Table): void {
  const { state, setup } = table;
  Object.assign(state, { round: state.round + 1, turn: 0, phase: 0, stage: 'playing' });
  missionOf(setup).resources.forEach(({ resets, initial }, at) => {
    if (resets) for (const { resources } of state.sheet) resources[at] = initial;
  });
  beginTurn(table);
}

export function* endTurn(table: Table): Procedure {
  const { state, setup } = table;
  const { rounds, sharedTurn } = missionOf(setup);
  for (const marks of Object.values(additionsIn(state).marks))
    marks.markers = marks.markers.filter((marker) => !FLEETING.includes(marker));
  if (!sharedTurn && state.turn + 1 < setup.sides.length) {
    Object.assign(state, { turn: state.turn + 1, phase: 0 });
    return beginTurn(table);
  }
  yield note('round-ends', { round: state.round });
  if (state.round >= rounds) state.stage = 'counting';
  else beginRound(table);
}
