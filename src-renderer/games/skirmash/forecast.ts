import type { SkirmashSetup, SkirmashState } from '#shared/games/skirmash/state';
import { attackOn, moverIn, type Attack, type Move, type Mover } from '#shared/games/skirmash/table/previews';
import { sceneOf, touched, viewAt, type Scene, type Standing } from '#shared/games/skirmash/table/scene';
import { baseOn } from '#shared/games/skirmash/table/setting';
import { gapBetween } from '#shared/table/bases';
import type { Point } from '#shared/table/point';

/** A move as the player meant it: drawn into contact when it ends near an enemy, and cut short when it is too long. */
export interface Step extends Move {
  /** The whole of a move that was cut short. */
  wanted?: Move;
}

/** What the figure would find where it stands, or after a step. */
export interface Prospects {
  from: Point;
  actions: number;
  sees: string[];
  touches: string[];
}

export interface Aim extends Attack {
  target: string;
  /** The move that would bring on a fight, if one is needed. */
  charge: Move | null;
  canFight: boolean;
}

/** All that can be told a player about the activation in hand, by asking the rules. */
export interface Forecast {
  figure: string;
  actions: number;
  mover: Mover;
  stepTo(place: Point): Step;
  after(step: Move | null): Prospects;
  aimAt(target: string, step: Move | null): Aim | null;
}

/** In inches between the bases. */
const SNAP = 0.4;

export function forecastOf(state: SkirmashState, setup: SkirmashSetup): Forecast {
  const { figure, shot, fought } = state.activation!;
  const actions = state.activation!.actions!;
  const scene = sceneOf(state, setup, figure);
  const mover = moverIn(scene, actions);
  const sceneAfter = (step: Move | null): Scene => (step ? sceneOf(state, setup, figure, step.to) : scene);

  function stepTo(place: Point): Step {
    const move = mover.to(place);
    if (move.cost === 0) return move;
    const gapTo = ({ base }: Standing): number => gapBetween(baseOn(place), base);
    const [near] = scene.enemies.filter((enemy) => gapTo(enemy) < SNAP).sort((a, b) => gapTo(a) - gapTo(b));
    // On top of an enemy, no side of it is meant more than another, so the shortest way is taken.
    const contact =
      near && mover.intoContact(near.figure.id, gapTo(near) > -near.base.radius ? place : undefined);
    if (contact) return contact;
    if (move.cost <= actions) return move;
    const short = mover.towards(place);
    return short.cost > 0 ? { ...short, wanted: move } : move;
  }

  function after(step: Move | null): Prospects {
    const there = sceneAfter(step);
    return {
      from: there.base,
      actions: actions - (step?.cost ?? 0),
      sees: there.enemies.map((enemy) => enemy.figure.id).filter((id) => viewAt(there, id) !== null),
      touches: touched(there).map((enemy) => enemy.figure.id),
    };
  }

  function aimAt(target: string, step: Move | null): Aim | null {
    const dice = shot ? 0 : actions - (step?.cost ?? 0);
    const attack = attackOn(sceneAfter(step), target, dice, setup.options);
    if (!attack) return null;
    const spent = shot ? 'It has shot in this activation.' : 'No action is left to shoot with.';
    const charge = fought || attack.inContact || step ? null : mover.intoContact(target);
    const canFight = !fought && (attack.inContact || charge !== null);
    return { ...attack, refusal: attack.refusal ?? (dice === 0 ? spent : null), target, charge, canFight };
  }

  return { figure, actions, mover, stepTo, after, aimAt };
}
