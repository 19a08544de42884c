import type { Result, Score } from '../../engine/game-rules';
import type { Setup, Unit } from '../../engine/setup';
import { opponentOf, SIDES, type Side } from '../../rules/one-on-one';
import { agreedResult, sideOf, type Ending, type SideId } from '../../rules/two-sides';
import type { Point } from '../../table/point';
import { FIXED_WOUNDS, type SkirmashOptions } from './options';

export type SkirmashStats = { manoeuvre: number; combat: number; stamina: number };
export type SkirmashSetup = Setup<SkirmashStats, SkirmashOptions>;

export type Figure = SkirmashStats & {
  id: string;
  side: Side;
  wounds: number;
  exhausted: boolean;
  /** Stamina checks taken this round. */
  checks: number;
};

/** All that is known of an activation, so that one cut short by a correction goes on where it was. */
export type Activation = {
  figure: string;
  /** Whether it is one of the last activations of the round. */
  last: boolean;
  /** Null until they are rolled. */
  actions: number | null;
  shot: boolean;
  fought: boolean;
  /** Whether only the Stamina check is left. */
  spent: boolean;
  /** The enemy under attack at this moment. */
  target: string | null;
};

export type SkirmashState = {
  /** One past the last once the game is over. */
  round: number;
  /** Null until the dice have said whose go it is. */
  active: SideId | null;
  figures: Record<string, Figure>;
  activation: Activation | null;
  /** Under `berserker`, the figure that has just passed its check. */
  again: string | null;
  /** Under the `d20` order, the figures that have yet to act. */
  queue: string[];
  ending: Ending;
  /** On the virtual table, the centre of each figure's base. The dead keep theirs, but are in nobody's way. */
  places?: Record<string, Point>;
};

/** Far beyond the rules' 5, and still few enough dice to throw. */
export const HIGHEST_PLAYED = 20;

/** The stats that a figure plays with, even if its profile is flagged. */
export function playable(stats: SkirmashStats): SkirmashStats {
  const whole = (value: number): number => Math.min(Math.max(Math.floor(value) || 1, 1), HIGHEST_PLAYED);
  return { manoeuvre: whole(stats.manoeuvre), combat: whole(stats.combat), stamina: whole(stats.stamina) };
}

export function enlist(state: SkirmashState, side: number, { id, members }: Unit<SkirmashStats>): void {
  const stats = playable(members[0]!.stats);
  state.figures[id] = { id, side: side as Side, ...stats, wounds: 0, exhausted: false, checks: 0 };
}

export function openingState(setup: SkirmashSetup): SkirmashState {
  const state: SkirmashState = {
    round: 1,
    active: null,
    figures: {},
    activation: null,
    again: null,
    queue: [],
    ending: 'open',
  };
  setup.sides.forEach(({ units }, side) => units.forEach((unit) => enlist(state, side, unit)));
  return state;
}

export function woundsToKill({ stamina }: SkirmashStats, options: SkirmashOptions): number {
  return options.fixedWounds ? FIXED_WOUNDS : stamina;
}

export function woundsLeft(figure: Figure, options: SkirmashOptions): number {
  return Math.max(woundsToKill(figure, options) - figure.wounds, 0);
}

export function isAlive(figure: Figure, options: SkirmashOptions): boolean {
  return figure.wounds < woundsToKill(figure, options);
}

export function isFresh(figure: Figure, options: SkirmashOptions): boolean {
  return !figure.exhausted && isAlive(figure, options);
}

export function figuresOf(state: SkirmashState, side: Side): Figure[] {
  return Object.values(state.figures).filter((figure) => figure.side === side);
}

export function living(state: SkirmashState, side: Side, options: SkirmashOptions): Figure[] {
  return figuresOf(state, side).filter((figure) => isAlive(figure, options));
}

export function fresh(state: SkirmashState, side: Side, options: SkirmashOptions): Figure[] {
  return figuresOf(state, side).filter((figure) => isFresh(figure, options));
}

export function killsBy(state: SkirmashState, side: Side, options: SkirmashOptions): number {
  return figuresOf(state, opponentOf(side)).filter((figure) => !isAlive(figure, options)).length;
}

export function scoreOf(state: SkirmashState, { options }: SkirmashSetup): Score {
  return { name: 'Kills', sides: [killsBy(state, 0, options), killsBy(state, 1, options)] };
}

/** The side that has the last activations of the round: the only one with a fresh figure. */
export function lastSide(state: SkirmashState, options: SkirmashOptions): Side | null {
  const able = SIDES.filter((side) => fresh(state, side, options).length > 0);
  return able.length === 1 ? able[0]! : null;
}

export function sideToAct(state: SkirmashState, options: SkirmashOptions): Side | null {
  if (state.activation) return state.figures[state.activation.figure]!.side;
  return lastSide(state, options) ?? (state.active && sideOf(state.active));
}

export function resultOf(state: SkirmashState, { options }: SkirmashSetup): Result | null {
  if (state.ending !== 'open') return agreedResult(state);
  const standing = SIDES.filter((side) => living(state, side, options).length > 0);
  if (standing.length < 2) return { winner: standing[0] ?? null };
  if (state.round <= options.rounds) return null;
  const lead = killsBy(state, 0, options) - killsBy(state, 1, options);
  return { winner: lead === 0 ? null : lead > 0 ? 0 : 1 };
}
