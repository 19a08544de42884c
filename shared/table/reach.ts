import { isOnTable, type Base } from './bases';
import type { Ground } from './ground';
import { pathsFrom } from './paths';
import { between, roundedPoint, type Point } from './point';

const CELLS = 64;

/**
 * For drawing: closed outlines of where a base's centre can get to within `inches`, to be filled by the even-odd
 * rule. It takes some milliseconds, so work it out once for a move and not for each frame.
 */
export function reachOf(ground: Ground, mover: Base, enemies: readonly Base[], inches: number): Point[][] {
  const paths = pathsFrom(ground, mover, enemies, inches);
  const isInside = (point: Point): boolean =>
    isOnTable(ground, point, mover.radius) && paths.lengthTo(point) <= inches;
  const half = Math.min(inches, Math.max(ground.width, ground.depth)) + 0.1;
  return outlines(isInside, { x: mover.x - half, y: mover.y - half }, (2 * half) / CELLS);
}

/** Marching squares, over a grid whose rim is outside. Each crossing is then found by halving. */
function outlines(isInside: (point: Point) => boolean, origin: Point, cell: number): Point[][] {
  const row = CELLS + 1;
  const nodes = Array.from({ length: row * row }, (_, node) => ({
    x: origin.x + (node % row) * cell,
    y: origin.y + Math.floor(node / row) * cell,
  }));
  const inside = nodes.map(isInside);
  const crossing = (inner: number, outer: number): number => inner * nodes.length + outer;

  const next = new Map<number, number>();
  for (let node = 0; node < row * CELLS; node++) {
    if (node % row === CELLS) continue;
    const corners = [node, node + 1, node + row + 1, node + row];
    const corner = (index: number): number => corners[index % 4]!;
    for (let side = 0; side < 4; side++) {
      if (!inside[corner(side)] || inside[corner(side + 1)]) continue;
      let back = side + 2;
      while (!inside[corner(back)]) back++;
      next.set(crossing(corner(side), corner(side + 1)), crossing(corner(back), corner(back - 1)));
    }
  }

  function pointOf(key: number): Point {
    let [inner, outer] = [nodes[Math.floor(key / nodes.length)]!, nodes[key % nodes.length]!];
    for (let halvings = 0; halvings < 6; halvings++) {
      const middle = between(inner, outer, 0.5);
      if (isInside(middle)) inner = middle;
      else outer = middle;
    }
    return roundedPoint(inner);
  }

  const rings: Point[][] = [];
  for (let key of next.keys()) {
    const ring: Point[] = [];
    for (let following = next.get(key); following !== undefined; following = next.get(key)) {
      ring.push(pointOf(key));
      next.delete(key);
      key = following;
    }
    rings.push(ring);
  }
  return rings;
}
