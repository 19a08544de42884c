import type { JsonObject } from '../../base/json';
import type { Setup, Unit } from '../../engine/setup';
import type { Playable } from '../../rules/rule-set';
import type { Arrival, Scenario, ScenarioEvent } from '../scenario';

/** How far a scenario has got. It lives in the state, under `script`, so that it is undone with it. */
export type Progress = {
  /** The first turn that has not been scored. */
  turn: number;
  /** The ids of the arrivals and events that have come, and of those that have had their chance in this turn. */
  happened: string[];
  tried: string[];
  /** By an objective's id, how many units each side has been paid for destroying. */
  paid: Record<string, number[]>;
  /** Why the game ended, once it has. */
  ended: 'time' | 'wipe-out' | 'early' | null;
  /** Who wins unless the points say otherwise: the side that the rules give it to, or that the players named. */
  winner: number | null;
};

/** All that a scenario's part of a game reads. `rules` are those that it is played around. */
export interface Stage {
  rules: Playable;
  script: Scenario;
  setup: Setup;
  state: JsonObject;
  progress: Progress;
}

export type Cue =
  { is: 'close' } | { is: 'arrival'; part: Arrival; atOnce: boolean } | { is: 'event'; part: ScenarioEvent };

export const OPENING: Progress = { turn: 1, happened: [], tried: [], paid: {}, ended: null, winner: null };

/** Arrivals and events are in lists of their own, and so may share an id. */
export const keyOf = ({ is, part }: Exclude<Cue, { is: 'close' }>): string => `${is}:${part.id}`;

export const ownTurn = ({ round, turn }: JsonObject): number => Number(round ?? turn);

export function isDestroyed({ rules, state, setup }: Stage, { id }: Unit): boolean {
  return rules.campaign?.survivors?.(state, setup, id).every((left) => left === 0) ?? false;
}

export function isWipedOut(stage: Stage, side: number): boolean {
  const { units } = stage.setup.sides[side]!;
  return units.length > 0 && units.every((unit) => isDestroyed(stage, unit));
}

/** What the scenario does next. Null while the game is in its rules' hands. */
export function cueOf(stage: Stage): Cue | null {
  const { rules, script, setup, state, progress } = stage;
  if (progress.ended) return null;
  const awaited = script.arrivals.filter(({ id }) => !progress.happened.includes(`arrival:${id}`));
  const turnIsOver = (rules.game.story?.turns?.of ?? ownTurn)(state) > progress.turn;
  if (turnIsOver || rules.game.result(state, setup)) {
    // A side is not beaten while it has troops on the way.
    const relief = awaited.find(({ side, units }) => units.length > 0 && isWipedOut(stage, side));
    const inTime = !turnIsOver || progress.turn < script.turns;
    return relief && inTime ? { is: 'arrival', part: relief, atOnce: true } : { is: 'close' };
  }
  const events = script.events.filter(
    ({ id, repeats }) => repeats || !progress.happened.includes(`event:${id}`),
  );
  const cues = [
    ...events.map((part) => ({ is: 'event', part }) as const),
    ...awaited.map((part) => ({ is: 'arrival', part, atOnce: false }) as const),
  ];
  return cues.find((cue) => cue.part.turn <= progress.turn && !progress.tried.includes(keyOf(cue))) ?? null;
}
