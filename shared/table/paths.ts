import { gapBetween, isOnTable, SLACK, type Base } from './bases';
import type { Ground } from './ground';
import { between, distance, heading, type Point } from './point';
import { isNear, passesWithin, sweeps, type Shape } from './shapes';

/** The way that a base's centre goes, from its start to its end. */
export type Path = { points: Point[]; length: number };

/** The shortest ways from one place. It works out only what it is asked, so keep it while a figure is dragged. */
export interface Paths {
  /** Infinity if there is no way, or none within the limit. */
  lengthTo(end: Point): number;
  to(end: Point): Path | null;
}

/** Where a path may bend: just clear of an enemy or of a building's corner, with `out` pointing away from it. */
type Bend = Point & { out: Point; length: number; previous: Bend | null };

// A path rounds a curve in straight stretches 30° apart, which adds up to 0.15 inch to half a turn round a base.
const HALF_TURN = heading(15);
const ROUND_A_BASE = Array.from({ length: 12 }, (_, index) => heading(index * 30));
const ROUND_A_CORNER = [15, 45, 75].map(heading);

function bendAt(centre: Point, out: Point, clearance: number): Bend {
  const radius = clearance / HALF_TURN.x + 1e-4;
  return {
    x: centre.x + out.x * radius,
    y: centre.y + out.y * radius,
    out,
    length: Infinity,
    previous: null,
  };
}

function bendsRound({ corners }: Shape, radius: number): Bend[] {
  return corners.flatMap((corner, index) => {
    const previous = corners.at(index - 1)!;
    const side = distance(previous, corner);
    const [x, y] = [(corner.y - previous.y) / side, (previous.x - corner.x) / side];
    return ROUND_A_CORNER.map((turn) =>
      bendAt(corner, { x: x * turn.x - y * turn.y, y: x * turn.y + y * turn.x }, radius),
    );
  });
}

/** A shortest path only skirts what it bends round, which rules out most pairs of bends at little cost. */
function skirts({ out }: Bend, a: Point, b: Point, length: number): boolean {
  return Math.abs((b.x - a.x) * out.x + (b.y - a.y) * out.y) <= length * (HALF_TURN.y + 0.01);
}

/**
 * Paths for a base round buildings and `enemies`, of up to `limit` inches. Whether it may stop at the end is for
 * `obstructionAt` to say. What it already overlaps, having been put there by hand, does not hold it.
 */
export function pathsFrom(ground: Ground, mover: Base, enemies: readonly Base[], limit = Infinity): Paths {
  const { radius } = mover;
  const buildings = ground.building.filter(
    (building) => !isNear(building, mover, radius - SLACK) && isNear(building, mover, limit + radius),
  );
  const bases = enemies.filter(
    (enemy) => gapBetween(mover, enemy) >= -SLACK && gapBetween(mover, enemy) < limit,
  );
  let bends: Bend[] | undefined;

  function isClear(a: Point, b: Point): boolean {
    for (const base of bases) if (passesWithin(a, b, base, base.radius + radius - SLACK)) return false;
    for (const building of buildings) if (sweeps(building, a, b, radius - SLACK)) return false;
    return true;
  }

  /** Dijkstra's search. Gives the bends that can be reached. */
  function explore(): Bend[] {
    const open = [
      ...buildings.flatMap((building) => bendsRound(building, radius)),
      ...bases.flatMap((base) => ROUND_A_BASE.map((out) => bendAt(base, out, base.radius + radius))),
    ].filter((bend) => distance(mover, bend) < limit && isOnTable(ground, bend, radius));
    for (const bend of open) if (isClear(mover, bend)) bend.length = distance(mover, bend);
    const reached: Bend[] = [];
    while (open.length > 0) {
      const from = open.reduce((nearest, bend) => (bend.length < nearest.length ? bend : nearest));
      if (from.length >= limit) break;
      reached.push(...open.splice(open.indexOf(from), 1));
      for (const bend of open) {
        const stretch = distance(from, bend);
        if (from.length + stretch >= bend.length) continue;
        if (!skirts(from, from, bend, stretch) || !skirts(bend, from, bend, stretch)) continue;
        if (!isClear(from, bend)) continue;
        bend.length = from.length + stretch;
        bend.previous = from;
      }
    }
    return reached;
  }

  function lastBend(end: Point): Bend | null {
    let best: Bend | null = null;
    let shortest = limit;
    for (const bend of (bends ??= explore())) {
      const length = bend.length + distance(bend, end);
      if (length > shortest || !isClear(bend, end)) continue;
      best = bend;
      shortest = length;
    }
    return best;
  }

  function lengthTo(end: Point): number {
    const straight = distance(mover, end);
    if (straight > limit) return Infinity;
    if (isClear(mover, end)) return straight;
    const bend = isClear(end, end) ? lastBend(end) : null;
    return bend ? bend.length + distance(bend, end) : Infinity;
  }

  function to(end: Point): Path | null {
    const length = lengthTo(end);
    if (length === Infinity) return null;
    const points = [end];
    for (let bend = isClear(mover, end) ? null : lastBend(end); bend; bend = bend.previous)
      points.unshift(bend);
    return { points: [mover, ...points].map(({ x, y }) => ({ x, y })), length };
  }

  return { lengthTo, to };
}

/** The point that is `inches` along a path, or its end. */
export function pointAlong({ points }: Pick<Path, 'points'>, inches: number): Point {
  let left = inches;
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1]!, points[index]!];
    const stretch = distance(from, to);
    if (left < stretch) return between(from, to, left / stretch);
    left -= stretch;
  }
  return points.at(-1)!;
}
