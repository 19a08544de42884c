import { gapBetween, inContact, isOnTable } from '../../../table/bases';
import { heading, roundedPoint, type Point } from '../../../table/point';
import { viewOf } from '../../../table/sight';
import type { SkirmashOptions } from '../options';
import { COVERS, type Cover } from '../rolls';
import type { Figure } from '../state';
import { contactPlaces } from '../table/previews';
import { inchesFor, obstructionIn, pathsIn, type Scene } from '../table/scene';
import { BASE_RADIUS, baseOn } from '../table/setting';

/** A place that a figure can get to, and what it could attack from there. */
export interface Stand {
  at: Point;
  cost: number;
  touching: Figure[];
  seen: { target: Figure; cover: Cover }[];
}

const BEARINGS = Array.from({ length: 24 }, (_, index) => heading(index * 15));

/** The actions that it takes to move to a place. Infinity if the move is illegal, or over the limit. */
export function costsIn(scene: Scene, limit: number): (place: Point) => number {
  const paths = pathsIn(scene, limit);
  return (place) => (obstructionIn(scene, place) ? Infinity : Math.ceil(inchesFor(paths.lengthTo(place))));
}

export function standAt({ ground, enemies }: Scene, at: Point, cost: number): Stand {
  const stand: Stand = { at, cost, touching: [], seen: [] };
  for (const { figure, base } of enemies) {
    const cover = viewOf(ground, at, base);
    if (cover) stand.seen.push({ target: figure, cover });
    if (inContact(baseOn(at), base)) stand.touching.push(figure);
  }
  return stand;
}

/** Where it is, the cheapest places for each better view of each enemy, and the ways into contact. */
export function standsWithin(scene: Scene, limit: number, options: SkirmashOptions): Stand[] {
  const costOf = costsIn(scene, limit);
  const here = standAt(scene, scene.base, 0);
  const mayShoot = (place: Point): boolean =>
    options.shootInContact !== 'forbidden' ||
    !scene.enemies.some(({ base }) => inContact(baseOn(place), base));
  return [here, ...vantages(scene, limit, costOf, mayShoot), ...charges(scene, limit, costOf)];
}

function vantages(
  scene: Scene,
  limit: number,
  costOf: (place: Point) => number,
  mayShoot: (place: Point) => boolean,
): Stand[] {
  const { ground, base: from } = scene;
  const rings: Point[][] = [];
  const ring = (inches: number): Point[] =>
    (rings[inches] ??= BEARINGS.map(({ x, y }) =>
      roundedPoint({ x: from.x + x * (inches - 0.002), y: from.y + y * (inches - 0.002) }),
    ).filter((place) => isOnTable(ground, place, BASE_RADIUS)));

  const found = new Map<Point, number>();
  for (const { base } of scene.enemies) {
    // By cover: the cheapest place with that much or less.
    const costs = COVERS.map(() => limit);
    const places: Point[] = [];
    const consider = (place: Point, least: number): void => {
      const cover = viewOf(ground, place, base);
      const rank = cover === null ? -1 : COVERS.indexOf(cover);
      if (rank < 0 || costs[rank]! <= least || !mayShoot(place)) return;
      const cost = least === 0 ? 0 : costOf(place);
      for (let worse = rank; worse < COVERS.length && cost < costs[worse]!; worse++)
        [costs[worse], places[worse]] = [cost, place];
    };
    consider(from, 0);
    for (let inches = 1; inches < costs[0]!; inches++)
      for (const place of ring(inches)) consider(place, inches);
    places.forEach((place, rank) => place !== from && found.set(place, costs[rank]!));
  }
  return [...found].map(([place, cost]) => standAt(scene, place, cost));
}

function charges(scene: Scene, limit: number, costOf: (place: Point) => number): Stand[] {
  const cheapest = new Map<string, Stand>();
  for (const { figure, base } of scene.enemies) {
    if (gapBetween(scene.base, base) > limit) continue;
    for (const place of contactPlaces(scene, figure.id, 2)) {
      const cost = costOf(place);
      if (cost > limit || cost === 0) continue;
      const stand = standAt(scene, place, cost);
      const key = [
        stand.touching.map(({ id }) => id),
        stand.seen.map(({ target, cover }) => target.id + cover),
      ].join();
      if (cost < (cheapest.get(key)?.cost ?? Infinity)) cheapest.set(key, stand);
    }
  }
  return [...cheapest.values()];
}
