import type { JsonObject } from '../../base/json';
import type { Procedure } from '../../engine/procedure';
import type { Member, Setup, Unit } from '../../engine/setup';
import type { Mission } from '../../engine/sheet/mission';
import type { Column } from '../../engine/sheet/sheet';
import type { Words } from '../../rules/rule-set';
import type { Story } from '../../rules/story';
import type { Group } from '../models';

/** A unit in play. Its groups are in the order of its members. */
export type UnitInPlay = { side: number; groups: Group[] };

/** A game that is played by its players' own rules, of which only the score and the losses are kept. */
export type State = {
  round: number;
  /** The side that has the first turn of this round. The others follow in the order of their seats. */
  first: number;
  /** How many turns of this round are over. */
  turn: number;
  phase: number;
  /** `counting` is after the last turn, while the last points are written. */
  stage: 'playing' | 'counting' | 'over';
  /** `open` leaves the result to the score. Otherwise it is the number of the winning side, as text. */
  ending: string;
  /** By each unit's id in the set-up. */
  units: Record<string, UnitInPlay>;
  sheet: Column[];
};

export interface Table {
  state: State;
  setup: Setup;
}

/** Something more that a game's folder lets the players do, such as an attack. `app/games.ts` lists them. */
export interface TableAction {
  id: string;
  label: string;
  /** The ids of all the prompts and notes that it yields, by which its words are found. */
  prompts: readonly string[];
  notes: readonly string[];
  offered(setup: Setup): boolean;
  /** The rest of the step in which it was picked. */
  run(table: Table): Procedure;
  words(setup: Setup): Words;
  /** It hears of every step, and of its own rolls. */
  story?: Pick<Story<JsonObject, JsonObject, State>, 'deeds' | 'luck'>;
}

export function missionOf({ sheet }: Setup): Mission {
  return sheet!.mission;
}

export function unitIn({ sides }: Setup, id: string): Unit {
  return sides.flatMap(({ units }) => units).find((unit) => unit.id === id)!;
}

function woundsOf({ datasheet, stats }: Member): number {
  return Math.max(Math.floor(datasheet ? (datasheet.wounds ?? 1) : Number(stats.wounds) || 1), 1);
}

export function enlist(state: Pick<State, 'units'>, side: number, { id, members }: Unit): void {
  const groups = members.map((member) => ({
    left: member.count,
    of: member.count,
    damage: 0,
    wounds: woundsOf(member),
  }));
  state.units[id] = { side, groups };
}

/** A model's wounds follow its stats, which the players may correct. */
export function refreshWounds({ state, setup }: Table, id: string): void {
  unitIn(setup, id).members.forEach((member, at) => (state.units[id]!.groups[at]!.wounds = woundsOf(member)));
}

/** Whose turn it is. Null when it is everyone's, or nobody's. */
export function sideToPlay({ state, setup }: Table): number | null {
  if (state.stage !== 'playing' || missionOf(setup).sharedTurn) return null;
  return (state.first + state.turn) % setup.sides.length;
}
