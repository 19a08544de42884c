import { inches as inWords } from '../../../base/lengths';
import { meanOf } from '../../../dice/chances';
import type { Answer } from '../../../engine/prompts';
import { several } from '../../../rules/wording';
import { gapBetween, inContact, type Obstruction } from '../../../table/bases';
import { pointAlong } from '../../../table/paths';
import { between, distance, heading, roundedPoint, type Point } from '../../../table/point';
import { reachOf } from '../../../table/reach';
import { chanceOfAtLeast, meleeOdds, shotOdds, type Odds } from '../odds';
import type { SkirmashOptions } from '../options';
import type { Cover } from '../rolls';
import { woundsLeft, type Figure } from '../state';
import { inchesFor, obstructionIn, pathsIn, touched, viewAt, type Scene } from './scene';

// What a player may know before committing to it. Each takes a scene, from `sceneOf(state, setup, figureId)`.

export interface Move {
  /** Where it ends, to the thousandth of an inch that the rules keep. */
  to: Point;
  /** From the figure's centre to `to`. Empty if there is no way. */
  path: Point[];
  inches: number;
  /** In actions. */
  cost: number;
  /** Why it cannot be made, as a sentence, or null if it can. */
  refusal: string | null;
}

/** A figure's moves with some actions to spend. Make one when a drag begins, and ask it at every frame. */
export interface Mover {
  to(place: Point): Move;
  /** The legal move that gets furthest along the way to a place, which may be no move at all. */
  towards(place: Point): Move;
  /** The shortest move that ends touching an enemy, or null. With `near`, the one that ends nearest to that point. */
  intoContact(enemy: string, near?: Point): Move | null;
  /** Outlines of where its centre can get to, to fill by the even-odd rule. Too slow for every frame. */
  reach(): Point[][];
}

export const OBSTRUCTIONS: Record<Obstruction | 'outside-zone', string> = {
  'off-table': 'The whole base must stay on the table.',
  building: 'A figure cannot stand in a building, or overlap one.',
  figure: 'Its base would overlap another figure’s.',
  'outside-zone': 'The whole base must be in its side’s deployment zone.',
};

const ROUND_AN_ENEMY = Array.from({ length: 24 }, (_, index) => heading(index * 15));

/** Places that touch an enemy, with a hair's gap so that rounding cannot make the bases overlap. */
export function contactPlaces({ base, enemies }: Scene, enemy: string, every = 1): Point[] {
  const other = enemies.find(({ figure }) => figure.id === enemy)?.base;
  if (!other) return [];
  const apart = base.radius + other.radius + 0.01;
  const facing = between(other, base, apart / (distance(other, base) || 1));
  const ring = ROUND_AN_ENEMY.filter((_, index) => index % every === 0);
  return [facing, ...ring.map(({ x, y }) => ({ x: other.x + x * apart, y: other.y + y * apart }))].map(
    roundedPoint,
  );
}

export function moverIn(scene: Scene, actions: number): Mover {
  const { ground, base, enemies } = scene;
  const paths = pathsIn(scene);

  function to(place: Point): Move {
    const end = roundedPoint(place);
    const stays = inchesFor(distance(base, end)) === 0;
    if (stays) return { to: end, path: [end], inches: 0, cost: 0, refusal: null };
    const path = paths.to(end);
    const inches = inchesFor(path?.length ?? distance(base, end));
    const cost = Math.ceil(inches);
    const obstruction = obstructionIn(scene, end);
    let refusal: string | null = null;
    if (obstruction) refusal = OBSTRUCTIONS[obstruction];
    else if (!path) refusal = 'There is no way there between the enemies and buildings.';
    else if (cost > actions)
      refusal = `That is ${inWords(inches)}, which takes ${several(cost, 'action')}, and the figure has ${actions}.`;
    return { to: end, path: path?.points.map(roundedPoint) ?? [], inches, cost, refusal };
  }

  function towards(place: Point): Move {
    const way = paths.to(place) ?? { points: [base, place], length: distance(base, place) };
    if (to(place).refusal === null) return to(place);
    for (let inches = Math.min(way.length, actions) - 0.002; inches > 0; inches -= 0.1) {
      const move = to(pointAlong(way, inches));
      if (move.refusal === null) return move;
    }
    return to(base);
  }

  function intoContact(enemy: string, near?: Point): Move | null {
    const moves = contactPlaces(scene, enemy)
      .map(to)
      .filter(({ refusal }) => refusal === null);
    const measure = (move: Move): number => (near ? distance(move.to, near) : move.inches);
    return moves.toSorted((a, b) => measure(a) - measure(b))[0] ?? null;
  }

  const bases = enemies.map((enemy) => enemy.base);
  return { to, towards, intoContact, reach: () => reachOf(ground, base, bases, actions) };
}

/** The answer to the `move` prompt. The figure's own place cancels the move. */
export function moveAnswer(place: Point): Answer {
  return { type: 'facts', facts: roundedPoint(place) };
}

export interface Prospect {
  /** `wounds[n]` is the chance of exactly `n`. */
  wounds: Odds;
  mean: number;
  /** The chance of at least one wound. */
  wound: number;
  kill: number;
}

export interface Attack {
  /** Inches between the bases. */
  range: number;
  /** Null if it is out of sight. */
  cover: Cover | null;
  inContact: boolean;
  /** Why it cannot be shot at, as a sentence, or null if it can. */
  refusal: string | null;
  /** For 1 die, 2 dice and so on. Empty if it cannot be shot at. */
  shots: (Prospect & { dice: number })[];
  /** If the two were in contact. */
  melee: Prospect;
}

export function shotRefusal(scene: Scene, enemy: string, options: SkirmashOptions): string | null {
  if (options.shootInContact === 'forbidden' && touched(scene).length > 0)
    return 'A figure cannot shoot from base contact.';
  return viewAt(scene, enemy) === null ? 'The target is out of sight.' : null;
}

function prospect(wounds: Odds, target: Figure, options: SkirmashOptions): Prospect {
  const kill = chanceOfAtLeast(wounds, woundsLeft(target, options));
  return { wounds, mean: meanOf(wounds), wound: chanceOfAtLeast(wounds, 1), kill };
}

/** What the figure could do to a living enemy with up to `mostDice`. Null for any other figure. */
export function attackOn(
  scene: Scene,
  enemy: string,
  mostDice: number,
  options: SkirmashOptions,
): Attack | null {
  const standing = scene.enemies.find(({ figure }) => figure.id === enemy);
  if (!standing) return null;
  const target = standing.figure;
  const [cover, refusal] = [viewAt(scene, enemy), shotRefusal(scene, enemy, options)];
  const shots = Array.from({ length: refusal ? 0 : mostDice }, (_, index) => ({
    dice: index + 1,
    ...prospect(shotOdds(scene.figure, target, index + 1, cover!, options), target, options),
  }));
  return {
    range: Math.max(gapBetween(scene.base, standing.base), 0),
    cover,
    inContact: inContact(scene.base, standing.base),
    refusal,
    shots,
    melee: prospect(meleeOdds(scene.figure, target), target, options),
  };
}
