import { baseAt, obstructionAt, SLACK, type Base, type Obstruction } from './bases';
import type { Ground } from './ground';
import { distance, roundedPoint, type Point } from './point';
import type { Board } from './terrain';
import { areaOf, type Area } from './zones';

/** Where a side deploys. */
export type Zone = Area & { side: number };

/** The zone that is drawn for a side, or else a strip along its edge: the bottom for side 0, and the top for side 1. */
export function zoneOf(board: Board, side: number, inches: number): Zone {
  const drawn = board.terrain.find((piece) => piece.kind === 'zone' && piece.side === side);
  if (drawn) return { side, ...areaOf(drawn, board) };
  const top = side === 0 ? board.depth - inches : 0;
  return { side, left: 0, right: board.width, top, bottom: top + inches };
}

function isWithin({ left, top, right, bottom }: Zone, { x, y, radius }: Base): boolean {
  return Math.min(x - left, y - top, right - x, bottom - y) >= radius - SLACK;
}

/** Why a base cannot be deployed where it is, or null if it can. All of it must be in the zone. */
export function faultInDeploying(
  ground: Ground,
  zone: Zone,
  base: Base,
  others: readonly Base[],
): Obstruction | 'outside-zone' | null {
  return obstructionAt(ground, base, others) ?? (isWithin(zone, base) ? null : 'outside-zone');
}

/** The free place nearest to where a base is wanted: in the zone if it has room, or else anywhere on the table. */
export function freePlaceNear(ground: Ground, zone: Zone, wanted: Base, others: readonly Base[]): Point {
  if (!faultInDeploying(ground, zone, wanted, others)) return roundedPoint(wanted);
  const step = Math.max(ground.width, ground.depth) / 96;
  // Side 1 searches the other way round, so that a table that is the same from both ends deploys the same.
  const way = zone.side === 0 ? step : -step;
  let best = { place: roundedPoint(wanted), cost: Infinity };
  for (let down = -96; down <= 96; down++) {
    for (let across = -96; across <= 96; across++) {
      const place = roundedPoint({ x: wanted.x + across * way, y: wanted.y + down * way });
      const base = baseAt(place, wanted.radius);
      const cost = distance(place, wanted) + (isWithin(zone, base) ? 0 : ground.width + ground.depth);
      if (cost < best.cost - SLACK && !obstructionAt(ground, base, others)) best = { place, cost };
    }
  }
  return best.place;
}

/** A zone's front is the one of its longer sides that faces the middle of the table. */
function alongFront(table: Board, zone: Zone, nth: number, parts: number, radius: number): Point {
  const { left, top, right, bottom } = zone;
  const [across, down] = [((right - left) * nth) / parts, ((bottom - top) * nth) / parts];
  if (right - left >= bottom - top) {
    const facesUp = top + bottom === table.depth ? zone.side === 0 : top + bottom > table.depth;
    return facesUp ? { x: left + across, y: top + radius } : { x: right - across, y: bottom - radius };
  }
  return left + right < table.width
    ? { x: right - radius, y: top + down }
    : { x: left + radius, y: bottom - down };
}

/** Places for `count` bases, spread evenly along the front of a zone from its owner's left, clear of `others`. */
export function autoDeploy(
  ground: Ground,
  zone: Zone,
  count: number,
  radius: number,
  others: readonly Base[] = [],
): Point[] {
  const taken = [...others];
  return Array.from({ length: count }, (_, index) => {
    const wanted = alongFront(ground, zone, index + 1, count + 1, radius);
    const place = freePlaceNear(ground, zone, baseAt(roundedPoint(wanted), radius), taken);
    taken.push(baseAt(place, radius));
    return place;
  });
}
