import { inContact, obstructionAt, type Base, type Obstruction } from '../../../table/bases';
import type { Ground } from '../../../table/ground';
import { pathsFrom, type Paths } from '../../../table/paths';
import { rounded, type Point } from '../../../table/point';
import { viewOf } from '../../../table/sight';
import type { Cover } from '../rolls';
import { isAlive, type Figure, type SkirmashSetup, type SkirmashState } from '../state';
import { baseOn, tableOf } from './setting';

export type Standing = { figure: Figure; base: Base };

/** The table as one figure finds it. The dead are off it. */
export interface Scene extends Standing {
  ground: Ground;
  enemies: Standing[];
  /** The bases of all the others, friend and enemy. */
  others: Base[];
}

/** With `from`, as it would be if the figure stood there. */
export function sceneOf(state: SkirmashState, setup: SkirmashSetup, id: string, from?: Point): Scene {
  const places = state.places!;
  const figure = state.figures[id]!;
  const others = Object.values(state.figures)
    .filter((other) => other.id !== id && isAlive(other, setup.options))
    .map((other) => ({ figure: other, base: baseOn(places[other.id]!) }));
  return {
    ground: tableOf(setup)!.ground,
    figure,
    base: baseOn(from ?? places[id]!),
    enemies: others.filter((other) => other.figure.side !== figure.side),
    others: others.map(({ base }) => base),
  };
}

export function touched({ base, enemies }: Scene): Standing[] {
  return enemies.filter((enemy) => inContact(base, enemy.base));
}

/** An enemy's cover, or null if it is out of sight. */
export function viewAt({ ground, base, enemies }: Scene, id: string): Cover | null {
  const enemy = enemies.find(({ figure }) => figure.id === id);
  return enemy ? viewOf(ground, base, enemy.base) : null;
}

export function pathsIn({ ground, base, enemies }: Scene, limit?: number): Paths {
  const bases = enemies.map((enemy) => enemy.base);
  return pathsFrom(ground, base, bases, limit);
}

export function obstructionIn({ ground, others }: Scene, place: Point): Obstruction | null {
  return obstructionAt(ground, baseOn(place), others);
}

/** A path's length as the rules are told it: rounded up to a hundredth of an inch. */
export function inchesFor(length: number): number {
  return Math.ceil(Math.round(rounded(length) * 1000) / 10) / 100;
}
