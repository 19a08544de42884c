import type { Ground } from './ground';
import { distance, type Point } from './point';
import { isNear } from './shapes';

/** A figure's round base, by its centre. */
export type Base = Point & { radius: number };

/** Bases this near each other, in inches, are in contact. */
export const TOUCH = 0.05;

/** Keeps a base that exactly meets something from being taken to overlap it. */
export const SLACK = 1e-6;

export function baseAt({ x, y }: Point, radius: number): Base {
  return { x, y, radius };
}

/** Inches between the nearest edges; below 0 if they overlap. */
export function gapBetween(a: Base, b: Base): number {
  return distance(a, b) - (a.radius + b.radius);
}

export function inContact(a: Base, b: Base): boolean {
  return gapBetween(a, b) <= TOUCH;
}

export type Obstruction = 'off-table' | 'building' | 'figure';

export function isOnTable({ width, depth }: Ground, { x, y }: Point, radius: number): boolean {
  return Math.min(x, y, width - x, depth - y) >= radius - SLACK;
}

/** Why a base cannot stand where it is, among these others, or null if it can. */
export function obstructionAt(ground: Ground, base: Base, others: readonly Base[]): Obstruction | null {
  if (!isOnTable(ground, base, base.radius)) return 'off-table';
  for (const building of ground.building) if (isNear(building, base, base.radius - SLACK)) return 'building';
  for (const other of others) if (gapBetween(base, other) < -SLACK) return 'figure';
  return null;
}
