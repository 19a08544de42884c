import type { Setup, Unit } from '../../../engine/setup';
import type { Side } from '../../../rules/one-on-one';
import type { Ending, SideId } from '../../../rules/two-sides';
import { modelsLeft, type Group } from '../../../tracker/models';
import { MOST, type Definition, type Turn } from '../definition';
import { modelIn, woundsOf } from '../model';

export type UnitState = {
  id: string;
  side: Side;
  /** In the order of the unit's members. */
  groups: Group[];
  acted: boolean;
  markers: Record<string, boolean>;
};

type Activation = {
  unit: string;
  /** The keys of the ways of attacking that it has used, and of the one that it has in hand. */
  used: string[];
  holding: string | null;
  target: string | null;
};

export type State = {
  round: number;
  /** 0 for no limit. */
  rounds: number;
  /** The place in the round's list of phases. */
  slot: number;
  /** The first side this round; null until that is settled. */
  lead: SideId | null;
  active: SideId | null;
  /** Whether each side has finished the phase. */
  passed: [boolean, boolean];
  /** Under initiative, the units in their order, and under cards the one drawn; null until then. */
  queue: string[] | null;
  activation: Activation | null;
  units: Record<string, UnitState>;
  counters: [Record<string, number>, Record<string, number>];
  /** `counting` is after the last round, while the score can still be put right. */
  stage: 'playing' | 'counting' | 'over';
  ending: Ending;
};

/** What every part of a game reads. */
export interface Table {
  definition: Definition;
  /** The attacks that have no fault. */
  attacks: Definition['attacks'];
  /** The definition's, with what the players agreed. */
  turn: Turn;
  /** What the game calls one of a unit. */
  noun: 'figure' | 'model';
  setup: Setup;
  state: State;
}

export function enlist(definition: Definition, state: State, side: number, unit: Unit): void {
  const { id, members } = unit;
  const groups = members.map(({ count }, member) => ({
    left: count,
    of: count,
    damage: 0,
    wounds: woundsOf(definition, modelIn(definition, unit, member)),
  }));
  const markers = Object.fromEntries(definition.markers.map((marker) => [marker.id, false]));
  state.units[id] = { id, side: side as Side, groups, acted: false, markers };
}

export function openingState(definition: Definition, { rounds }: Turn, setup: Setup): State {
  const counters = (): Record<string, number> =>
    Object.fromEntries(definition.counters.map(({ id, initial, gain }) => [id, initial + gain]));
  const state: State = {
    round: 1,
    rounds,
    slot: 0,
    lead: null,
    active: null,
    passed: [false, false],
    queue: null,
    activation: null,
    units: {},
    counters: [counters(), counters()],
    stage: 'playing',
    ending: 'open',
  };
  setup.sides.forEach(({ units }, side) => units.forEach((unit) => enlist(definition, state, side, unit)));
  return state;
}

export function unitsOf(state: State, side: Side): UnitState[] {
  return Object.values(state.units).filter((unit) => unit.side === side);
}

export function living(state: State, side: Side): UnitState[] {
  return unitsOf(state, side).filter((unit) => modelsLeft(unit) > 0);
}

export function ready(state: State, side: Side): UnitState[] {
  return living(state, side).filter(({ acted }) => !acted);
}

export function unitIn(setup: Setup, id: string): Unit {
  return setup.sides.flatMap(({ units }) => units).find((unit) => unit.id === id)!;
}

/** Kept within what a player can type. */
export function addToCounter(state: State, side: Side, id: string, amount: number): void {
  state.counters[side][id] = Math.min(
    Math.max(state.counters[side][id]! + amount, -MOST.number),
    MOST.number,
  );
}
