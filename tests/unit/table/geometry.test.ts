import { describe, expect, test } from 'vitest';
import { seeded } from '#shared/dice/roller';
import { gapBetween, inContact, obstructionAt } from '#shared/table/bases';
import { autoDeploy, faultInDeploying, zoneOf } from '#shared/table/deployment';
import { groundOf } from '#shared/table/ground';
import { pathsFrom, pointAlong } from '#shared/table/paths';
import { reachOf } from '#shared/table/reach';
import { inSight, viewOf } from '#shared/table/sight';
import { outlineOf } from '#shared/table/terrain';
import { along, apart, boardOf, faultInPath, isIn, lengthOf, piece, randomBoard } from '../support/table';
import { seeds } from '../support/fuzzing';

const base = (x, y) => ({ x, y, radius: 0.5 });
const ground = (...terrain) => groundOf(boardOf(...terrain));
const anywhere = (draw) => base(draw(2, 94) / 4, draw(2, 94) / 4);
const draws = (count) => seeds(count).map((seed) => seeded(seed));

test('a piece turns clockwise about its centre', () => {
  expect(outlineOf(piece('wall', 10, 10, 4, 2, 90))).toEqual([
    { x: 11, y: 8 },
    { x: 11, y: 12 },
    { x: 9, y: 12 },
    { x: 9, y: 8 },
  ]);
});

test('distance is between the edges of bases, and a twentieth of an inch is contact', () => {
  expect(gapBetween(base(1, 1), base(4, 5))).toBe(4);
  expect([2, 2.04, 2.06].map((x) => inContact(base(1, 1), base(x, 1)))).toEqual([true, true, false]);
});

test.each([
  [base(0.4, 5), 'off-table'],
  [base(0.5, 23.5), null],
  [base(12, 12), 'building'],
  [base(14.4, 12), 'building'],
  [base(14.5, 12), null],
  [base(14.4, 14.4), null],
  [base(5.9, 5), 'figure'],
  [base(6, 5), null],
])('a base at %o is obstructed by %s', (place, obstruction) => {
  expect(obstructionAt(ground(piece('building', 12, 12, 4, 4)), place, [base(5, 5)])).toBe(obstruction);
});

describe('a target at (12, 10), seen from (12, 20)', () => {
  test.each([
    ['is hidden by a building', [piece('building', 12, 15, 2, 2)], null],
    ['is seen along the face of one', [piece('building', 13, 15, 2, 2)], 'none'],
    ['is hidden where two meet', [piece('building', 11, 15, 2, 2), piece('building', 13, 15, 2, 4)], null],
    [
      'has cover where two walls meet',
      [piece('wall', 10, 11, 4, 0.4), piece('wall', 14, 11, 4, 0.4)],
      'hard',
    ],
    ['is hidden by a hill', [piece('hill', 12, 15, 4, 3)], null],
    ['is seen on a hill', [piece('hill', 12, 11, 4, 4)], 'none'],
    ['is seen from a hill', [piece('hill', 12, 19, 4, 4)], 'none'],
    ['is hidden by a second hill', [piece('hill', 12, 19, 4, 4), piece('hill', 12, 14, 4, 2)], null],
    ['has soft cover in a wood', [piece('wood', 12, 9, 4, 4)], 'soft'],
    ['has none beyond a wood', [piece('wood', 12, 14, 4, 4)], 'none'],
    ['has soft cover behind a hedge', [piece('hedge', 12, 11.6, 4, 0.4)], 'soft'],
    ['has hard cover behind a wall', [piece('wall', 12, 11.6, 4, 0.4)], 'hard'],
    ['has none over an inch behind it', [piece('wall', 12, 11.8, 4, 0.4)], 'none'],
    ['has none in front of it', [piece('wall', 12, 9, 4, 0.4)], 'none'],
    ['has none on top of it', [piece('wall', 12, 10, 4, 0.4)], 'none'],
    ['has the better of two covers', [piece('wood', 12, 9, 4, 4), piece('wall', 12, 11, 4, 0.4)], 'hard'],
  ])('%s', (_, terrain, view) => {
    expect(viewOf(ground(...terrain), base(12, 20), base(12, 10))).toBe(view);
  });
});

test('sight is symmetric, even from corner to corner', () => {
  const seen = draws(200).flatMap((draw) => {
    const board = randomBoard(draw);
    const table = groundOf(board);
    const points = [
      ...board.terrain.flatMap(outlineOf).slice(0, 12),
      ...Array.from({ length: 8 }, () => anywhere(draw)),
    ];
    return points.flatMap((a) => points.map((b) => [inSight(table, a, b), inSight(table, b, a)]));
  });
  expect(seen.filter(([there, back]) => there !== back)).toEqual([]);
  expect(new Set(seen.flat())).toEqual(new Set([true, false]));
});

test('sight agrees with walking the line', () => {
  const wrong = draws(400).filter((draw) => {
    const [board, a, b] = [randomBoard(draw), anywhere(draw), anywhere(draw)];
    const screens = board.terrain.filter(
      (each) => each.kind === 'building' || (each.kind === 'hill' && !isIn(each, a) && !isIn(each, b)),
    );
    const blocked = screens.some((screen) => along([a, b]).some((point) => isIn(screen, point)));
    return blocked === inSight(groundOf(board), a, b);
  });
  // The walk can step over the very tip of a corner.
  expect(wrong.length).toBeLessThanOrEqual(1);
});

describe('a path', () => {
  test('goes straight through woods, hedges, walls and hills', () => {
    const table = ground(...['wood', 'hedge', 'wall', 'hill'].map((kind) => piece(kind, 12, 12, 4, 2)));
    expect(pathsFrom(table, base(12, 8), []).lengthTo({ x: 12, y: 16 })).toBe(8);
  });

  test('round a building or an enemy is within 1% of the tangents and arcs', () => {
    const arc = (distance, radius, turn) => Math.sqrt(distance ** 2 - radius ** 2) + radius * turn;
    const round = (table, enemies) => pathsFrom(table, base(12, 8), enemies).lengthTo({ x: 12, y: 16 });
    const ratios = [
      round(ground(), [base(12, 12)]) / (2 * arc(4, 1, Math.asin(1 / 4))),
      round(ground(piece('building', 12, 12, 4, 4)), []) /
        (4 + 2 * arc(Math.sqrt(8), 0.5, Math.PI / 4 + Math.asin(0.5 / Math.sqrt(8)))),
    ];
    expect(Math.min(...ratios)).toBeGreaterThan(1);
    expect(Math.max(...ratios)).toBeLessThan(1.01);
  });

  test('needs a gap as wide as the base', () => {
    const through = (gap) => {
      const table = ground(
        piece('building', 6 - gap / 2, 12, 12, 1),
        piece('building', 18 + gap / 2, 12, 12, 1),
      );
      return pathsFrom(table, base(6, 8), []).to({ x: 18, y: 16 });
    };
    expect(through(0.95)).toBeNull();
    expect(through(1.05).length).toBeGreaterThan(apart(base(6, 8), base(18, 16)));
  });

  test('leads out of contact, to the far side of the enemy', () => {
    const length = pathsFrom(ground(), base(12, 11), [base(12, 12)]).lengthTo({ x: 12, y: 13 });
    expect(length - Math.PI).toBeGreaterThan(0);
    expect(length - Math.PI).toBeLessThan(0.15);
  });

  test('never crosses a building or an enemy, or leaves the table, and a limit does not change it', () => {
    let bent = 0;
    for (const draw of draws(400)) {
      const board = randomBoard(draw);
      const table = groundOf(board);
      const [from, to, ...enemies] = Array.from({ length: 12 }, () => anywhere(draw));
      if ([from, to].some((end) => obstructionAt(table, end, enemies))) continue;
      const path = pathsFrom(table, from, enemies).to(to);
      if (!path) continue;
      if (path.points.length > 2) bent++;
      expect(faultInPath(path.points, 0.5, board, enemies)).toBeNull();
      expect(lengthOf(path.points)).toBeCloseTo(path.length, 9);
      expect(pathsFrom(table, from, enemies, path.length + 0.001).lengthTo(to)).toBeCloseTo(path.length, 9);
      expect(pathsFrom(table, from, enemies, path.length - 0.001).to(to)).toBeNull();
      expect(apart(pointAlong(path, path.length), to)).toBeLessThan(1e-9);
    }
    expect(bent).toBeGreaterThan(100);
  });
});

test('reach is a disc in the open, and has a hole round an enemy', () => {
  const [outer, hole, ...others] = reachOf(ground(), base(12, 12), [base(14, 12)], 8);
  expect(others).toEqual([]);
  const ranges = outer.map((point) => apart(point, base(12, 12)));
  expect(Math.max(...ranges)).toBeCloseTo(8, 2);
  expect(Math.min(...ranges)).toBeGreaterThan(7.5);
  for (const point of hole) expect(apart(point, base(14, 12))).toBeCloseTo(1, 1);
});

describe('automatic deployment', () => {
  test('spreads each side along the front of its zone', () => {
    const places = (side) => autoDeploy(ground(), zoneOf(ground(), side, 3), 2, 0.5);
    expect(places(0)).toEqual([8, 16].map((x) => ({ x, y: 21.5 })));
    expect(places(1)).toEqual([16, 8].map((x) => ({ x, y: 2.5 })));
  });

  test('is legal among any terrain', () => {
    for (const draw of draws(40)) {
      const table = groundOf(randomBoard(draw));
      const zone = zoneOf(table, draw(0, 1), 3);
      const bases = autoDeploy(table, zone, 10, 0.5).map(({ x, y }) => base(x, y));
      expect(bases.filter((each, n) => faultInDeploying(table, zone, each, bases.slice(0, n)))).toEqual([]);
    }
  });

  test('spills out of a zone that is built over', () => {
    const table = ground(piece('building', 12, 1.5, 24, 3));
    expect(autoDeploy(table, zoneOf(table, 1, 3), 1, 0.5)).toEqual([{ x: 12, y: 3.5 }]);
  });
});
