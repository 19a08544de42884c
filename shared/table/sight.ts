import type { Base } from './bases';
import type { Ground } from './ground';
import type { Point } from './point';
import { contains, crosses, isNear, type Shape } from './shapes';

export type Cover = 'none' | 'soft' | 'hard';

/** A hedge or a wall shelters a base whose edge is within this many inches of it. */
export const BEHIND = 1;

/** Whether figures centred on these points see each other. A hill hides nothing from one who is on it. */
export function inSight(ground: Ground, a: Point, b: Point): boolean {
  // Always from the same end, so that rounding cannot let one see without being seen.
  if (a.x > b.x || (a.x === b.x && a.y > b.y)) return inSight(ground, b, a);
  for (const building of ground.building) if (crosses(building, a, b)) return false;
  for (const hill of ground.hill) {
    if (crosses(hill, a, b) && !contains(hill, a) && !contains(hill, b)) return false;
  }
  return true;
}

function isBehind(barriers: readonly Shape[], from: Point, target: Base): boolean {
  for (const barrier of barriers) {
    const near = isNear(barrier, target, target.radius + BEHIND);
    if (near && crosses(barrier, from, target) && !contains(barrier, target)) return true;
  }
  return false;
}

/** The best cover that a target has against a shot from a point, whether or not it is in sight. */
function coverFrom(ground: Ground, from: Point, target: Base): Cover {
  if (isBehind(ground.wall, from, target)) return 'hard';
  for (const wood of ground.wood) if (contains(wood, target)) return 'soft';
  return isBehind(ground.hedge, from, target) ? 'soft' : 'none';
}

/** The target's cover, or null if it is out of sight. */
export function viewOf(ground: Ground, from: Point, target: Base): Cover | null {
  return inSight(ground, from, target) ? coverFrom(ground, from, target) : null;
}
