import type { Setup, Unit } from '../../engine/setup';
import { opponentOf, type Side } from '../../rules/one-on-one';
import { sideOf, type Ending, type SideId } from '../../rules/two-sides';
import { sumOver, type Models } from './model';
import type { ParaBellumOptions } from './options';
import { statLineOf, type ParaBellumStats, type StatLine } from './stats';

export type ParaBellumSetup = Setup<ParaBellumStats, ParaBellumOptions>;

/** What is left of one member of a unit. Its stats are here so that they can be corrected. */
type Remnant = StatLine & {
  count: number;
  /** Taken by the one model that is hurt. */
  damage: number;
};

export type UnitState = { id: string; side: Side; activated: boolean; members: Remnant[] };

/** All that is known of an activation, so that one cut short by a correction goes on where it was. */
export type Activation = {
  unit: string;
  /** Short actions left, a Long one being worth two. Null until it has an order or has tried its Initiative. */
  actions: number | null;
  shot: boolean;
  fought: boolean;
  /** The enemy under attack at this moment. */
  target: string | null;
};

type Player = {
  points: number;
  /** Whether it has had the points for an order this turn. Only then can it run out of them. */
  hadOrders: boolean;
  /** Whether it has declared itself finished. */
  declared: boolean;
};

export type ParaBellumState = {
  turn: number;
  /** Whether this turn's Command Points have been worked out. */
  begun: boolean;
  /** Null until the roll-off. */
  active: SideId | null;
  finishedFirst: Side | null;
  players: [Player, Player];
  units: Record<string, UnitState>;
  activation: Activation | null;
  ending: Ending;
};

export interface Game {
  state: ParaBellumState;
  setup: ParaBellumSetup;
  options: ParaBellumOptions;
}

export function gameOf(state: ParaBellumState, setup: ParaBellumSetup): Game {
  return { state, setup, options: setup.options };
}

export function idlePlayers(): [Player, Player] {
  const idle = { points: 0, hadOrders: false, declared: false };
  return [{ ...idle }, { ...idle }];
}

export function enlist(state: ParaBellumState, side: number, { id, members }: Unit<ParaBellumStats>): void {
  const remnants = members.map(({ stats, count }) => ({ ...statLineOf(stats), count, damage: 0 }));
  state.units[id] = { id, side: side as Side, activated: false, members: remnants };
}

export function openingState(setup: ParaBellumSetup): ParaBellumState {
  const state: ParaBellumState = {
    turn: 1,
    begun: false,
    active: null,
    finishedFirst: null,
    players: idlePlayers(),
    units: {},
    activation: null,
    ending: 'open',
  };
  setup.sides.forEach(({ units }, side) => units.forEach((unit) => enlist(state, side, unit)));
  return state;
}

/** The members of a unit as they came on to the table. */
export function fieldedAs({ setup }: Game, { id, side }: UnitState): Models[] {
  return setup.sides[side]!.units.find((unit) => unit.id === id)!.members;
}

/** The models of a member that still stand. `index` is its place in the unit. */
export type Survivors = Models & { index: number; damage: number };

export function survivorsOf(game: Game, unit: UnitState): Survivors[] {
  return fieldedAs(game, unit)
    .map(({ name, stats }, index) => {
      const { count, damage, ...line } = unit.members[index]!;
      return { name, index, count, damage, stats: { ...stats, ...line } };
    })
    .filter(({ count }) => count > 0);
}

/** The damage that would remove all of these models. A hurt one has at least 1 left, whatever was corrected. */
export function enduranceOf(groups: Survivors[]): number {
  const taken = groups.reduce((sum, { damage, stats }) => sum + Math.min(damage, stats.endurance - 1), 0);
  return sumOver(groups, ({ endurance }) => endurance) - taken;
}

export function isAlive({ members }: UnitState): boolean {
  return members.some(({ count }) => count > 0);
}

export function unitsOf({ units }: ParaBellumState, side: Side): UnitState[] {
  return Object.values(units).filter((unit) => unit.side === side);
}

export function unused(state: ParaBellumState, side: Side): UnitState[] {
  return unitsOf(state, side).filter((unit) => isAlive(unit) && !unit.activated);
}

export function whyFinished({ state, options }: Game, side: Side): 'declared' | 'units' | 'points' | null {
  const { points, hadOrders, declared } = state.players[side];
  if (declared) return 'declared';
  if (unused(state, side).length === 0) return 'units';
  return options.outOfCommand === 'finished' && hadOrders && points < options.orderCost ? 'points' : null;
}

/**
 * Checked afresh each time, since a correction or a reinforcement can put a player back in the turn. If one
 * activation finishes both, the player who made it is first.
 */
export function firstFinished(game: Game): Side | null {
  const { begun, finishedFirst, active, activation } = game.state;
  if (!begun || activation) return finishedFirst;
  const likelier = finishedFirst ?? opponentOf(sideOf(active!));
  return [likelier, opponentOf(likelier)].find((side) => whyFinished(game, side)) ?? null;
}

/** Null before the Command Points are worked out, and once both players are done. */
export function sideToAct(game: Game): Side | null {
  const { state } = game;
  if (!state.begun) return null;
  const finished = firstFinished(game);
  if (state.activation || finished === null) return sideOf(state.active!);
  const left = opponentOf(finished);
  return (whyFinished(game, left) ?? 'points') === 'points' ? left : null;
}
