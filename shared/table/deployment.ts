import { baseAt, obstructionAt, SLACK, type Base, type Obstruction } from './bases';
import type { Ground } from './ground';
import { distance, roundedPoint, type Point } from './point';

/** A strip along one edge of the table. Side 0 has the bottom edge, and side 1 the top. */
export type Zone = { side: number; left: number; top: number; right: number; bottom: number };

export function zoneOf(
  { width, depth }: Pick<Ground, 'width' | 'depth'>,
  side: number,
  inches: number,
): Zone {
  const top = side === 0 ? depth - inches : 0;
  return { side, left: 0, right: width, top, bottom: top + inches };
}

function isWithin({ top, bottom }: Zone, { y, radius }: Base): boolean {
  return y - radius >= top - SLACK && y + radius <= bottom + SLACK;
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
    const along = (ground.width * (index + 1)) / (count + 1);
    const wanted =
      zone.side === 0
        ? { x: along, y: zone.top + radius }
        : { x: ground.width - along, y: zone.bottom - radius };
    const place = freePlaceNear(ground, zone, baseAt(roundedPoint(wanted), radius), taken);
    taken.push(baseAt(place, radius));
    return place;
  });
}
