import { gapBetween, obstructionAt, TOUCH, type Base } from '../../../table/bases';
import type { Ground } from '../../../table/ground';
import { pathsFrom, pointAlong, type Path, type Paths } from '../../../table/paths';
import { distance, roundedPoint, type Point } from '../../../table/point';
import { viewOf } from '../../../table/sight';
import { COVERS } from '../rolls';
import { BASE_RADIUS, baseOn, type Table } from '../table/setting';

// The table as `best` imagines it when it looks ahead: figures go from spot to spot of a grid, round buildings but
// through each other, so that what one spot can do to another is worked out once and then looked up.

export type Spot = Base & { id: number; links: Map<number, Link>; paths: Paths | null };

/** A way to attack: move to a spot, and from there shoot, or fight as well. `cover` is an index into COVERS. */
export type Approach = { spot: Spot; cost: number; cover: number; contact: boolean };

/** From one spot to an enemy on another. */
type Link = { approaches: Approach[]; path: Path | null };

export interface Spots {
  /** The spot that is exactly here. */
  at(place: Point): Spot;
  /** The spots of the grid within some inches of a place, as the crow flies. */
  around(place: Point, inches: number): Spot[];
  approaches(from: Spot, target: Spot): Approach[];
  /** Where some inches on the way to a target lead. */
  towards(from: Spot, target: Spot, inches: number): Spot;
}

/** Nobody is expected to go further than this for a shot, or for a melee. */
export const FURTHEST = { shot: 9, melee: 13 };
/** Along the table's longer edge. On the usual table they are an inch apart. */
const SPOTS_ACROSS = 24;
const MOST_SPOTS = 4000;

let last: { key: string; spots: Spots; count(): number } | undefined;

/** Keeps the last table's, which saves time and never changes an answer. */
export function spotsOn({ board, ground }: Table): Spots {
  const key = JSON.stringify(board);
  if (last?.key !== key || last.count() > MOST_SPOTS) last = { key, ...survey(ground) };
  return last.spots;
}

function survey(ground: Ground): { spots: Spots; count(): number } {
  const known = new Map<string, Spot>();
  const step = Math.max(ground.width, ground.depth, SPOTS_ACROSS) / SPOTS_ACROSS;
  const [columns, rows] = [Math.floor(ground.width / step), Math.floor(ground.depth / step)];

  function at({ x, y }: Point): Spot {
    const key = `${x} ${y}`;
    if (!known.has(key))
      known.set(key, { x, y, radius: BASE_RADIUS, id: known.size, links: new Map(), paths: null });
    return known.get(key)!;
  }

  const grid = Array.from({ length: columns * rows }, (_, cell) => {
    const place = roundedPoint({
      x: ((cell % columns) + 0.5) * step,
      y: (Math.floor(cell / columns) + 0.5) * step,
    });
    return obstructionAt(ground, baseOn(place), []) ? null : at(place);
  });
  const span = Array.from({ length: 2 * SPOTS_ACROSS + 1 }, (_, index) => index - SPOTS_ACROSS);
  const offsets = span
    .flatMap((y) => span.map((x) => ({ x, y, least: (Math.sqrt(x * x + y * y) - 0.71) * step })))
    .sort((a, b) => a.least - b.least);

  /** Visits the grid from a place outwards, for as long as a spot could be within `inches()`. */
  function outwards(place: Point, inches: () => number, visit: (spot: Spot) => void): void {
    const [column, row] = [Math.floor(place.x / step), Math.floor(place.y / step)];
    for (const { x, y, least } of offsets) {
      if (least > inches()) return;
      const spot = column + x >= 0 && column + x < columns && grid[(row + y) * columns + column + x];
      if (spot) visit(spot);
    }
  }

  function around(place: Point, inches: number): Spot[] {
    const spots: Spot[] = [];
    outwards(
      place,
      () => inches,
      (spot) => distance(place, spot) <= inches && spots.push(spot),
    );
    return spots;
  }

  function nearest(place: Point, otherwise: Spot): Spot {
    let [best, least] = [otherwise, 2 * step];
    outwards(
      place,
      () => least,
      (spot) => {
        if (distance(place, spot) < least) [best, least] = [spot, distance(place, spot)];
      },
    );
    return best;
  }

  function shots(from: Spot, target: Spot, paths: Paths): Approach[] {
    // By cover: the cheapest approach with that much or less.
    const best: Approach[] = [];
    const costFor = (cover: number): number => best[cover]?.cost ?? FURTHEST.shot + 1;
    function consider(spot: Spot): void {
      if (distance(from, spot) > costFor(0) - 1) return;
      const view = viewOf(ground, spot, target);
      const cover = view === null ? -1 : COVERS.indexOf(view);
      if (cover < 0 || distance(from, spot) > costFor(cover) - 1) return;
      const approach = { spot, cost: Math.ceil(paths.lengthTo(spot)), cover, contact: false };
      for (let worse = cover; worse < COVERS.length && approach.cost < costFor(worse); worse++)
        best[worse] = approach;
    }
    consider(from);
    outwards(from, () => costFor(0) - 1, consider);
    return [...new Set(best)].filter(Boolean);
  }

  function link(from: Spot, target: Spot): Link {
    const paths = (from.paths ??= pathsFrom(ground, from, []));
    const path = paths.to(target);
    const approaches = shots(from, target, paths);
    const gap = path ? path.length - 2 * BASE_RADIUS : Infinity;
    if (gap <= FURTHEST.melee) {
      const cost = gapBetween(from, target) <= TOUCH ? 0 : Math.ceil(gap);
      const spot = cost === 0 ? from : nearest(pointAlong(path!, gap), from);
      const cover = COVERS.indexOf(viewOf(ground, spot, target) ?? 'none');
      approaches.push({ spot, cost, cover, contact: true });
    }
    return from.links.set(target.id, { approaches, path }).get(target.id)!;
  }

  const spots: Spots = {
    at,
    around,
    approaches: (from, target) => (from.links.get(target.id) ?? link(from, target)).approaches,
    towards(from, target, inches) {
      const { path } = from.links.get(target.id) ?? link(from, target);
      return path ? nearest(pointAlong(path, Math.min(inches, path.length - 1)), from) : from;
    },
  };
  return { spots, count: () => known.size };
}
