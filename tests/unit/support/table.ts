import { skirmash } from '#shared/games/skirmash/skirmash';
import { onTable } from '#shared/games/skirmash/table/setting';
import { outlineOf, TERRAIN_KINDS } from '#shared/table/terrain';
import { oneOf, randomSetup } from './random-play';
import { scripted, setupOf } from './script';

export const piece = (kind, x, y, width, depth, turn = 0) => ({ kind, x, y, width, depth, turn });
export const boardOf = (...terrain) => ({ width: 24, depth: 24, terrain });

/** Pieces anywhere, on top of each other and over the edges too. */
export function randomBoard(draw) {
  const inches = (most) => draw(1, most * 10) / 10;
  const any = () =>
    piece(oneOf(draw, TERRAIN_KINDS), inches(24), inches(24), inches(7), inches(4), draw(0, 359));
  return boardOf(...Array.from({ length: draw(0, 20) }, any));
}

export function randomTableSetup(draw) {
  const setup = randomSetup(draw, skirmash);
  return onTable(setup, { board: randomBoard(draw), places: {}, players: ['person', 'person'] });
}

const statsOf = (figure) => Object.fromEntries(Object.entries(figure).filter(([key]) => key !== 'at'));

/** A scripted game on a table, at Red's go. Each figure is its stats with `at: [x, y]`. */
export function tableGame(red, blue, terrain = [], options = {}, from = () => {}) {
  const plain = setupOf(
    skirmash,
    [red, blue].map((side) => side.map(statsOf)),
    options,
  );
  const places = Object.fromEntries(
    [red, blue].flatMap((side, index) =>
      side.map(({ at: [x, y] }, n) => [`${'ab'[index]}${n + 1}`, { x, y }]),
    ),
  );
  const setup = onTable(plain, { board: boardOf(...terrain), places, players: ['person', 'person'] });
  const game = scripted(skirmash, setup, (state) => {
    state.active = 'first';
    from(state);
  });
  return Object.assign(game, { setup, offered: () => game.prompt.options.map(({ id }) => id) });
}

// The checks below share nothing with the geometry that they check, but the outline of a piece.

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** How far a point is outside an oblong piece, measured in the piece's own frame. */
function outside({ x, y, width, depth, turn }, point) {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const [along, across] = [
    (point.x - x) * cos + (point.y - y) * sin,
    (point.y - y) * cos - (point.x - x) * sin,
  ];
  return Math.hypot(Math.max(Math.abs(along) - width / 2, 0), Math.max(Math.abs(across) - depth / 2, 0));
}

/** By counting the sides that a ray crosses. */
export function isIn(terrain, { x, y }) {
  const crossed = outlineOf(terrain).filter((a, index, corners) => {
    const b = corners.at(index - 1);
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

/** Points along a path, a twentieth of an inch apart or less. */
export function along(points) {
  return points.slice(1).flatMap((b, index) => {
    const a = points[index];
    const steps = Math.ceil(apart(a, b) * 20) || 1;
    return Array.from({ length: steps + 1 }, (_, n) => ({
      x: a.x + ((b.x - a.x) * n) / steps,
      y: a.y + ((b.y - a.y) * n) / steps,
    }));
  });
}

export const lengthOf = (points) =>
  points.slice(1).reduce((sum, point, n) => sum + apart(point, points[n]), 0);

/** What is wrong with a base of this radius going along a path, or null. Outlines are rounded, hence the hair. */
export function faultInPath(points, radius, board, enemies) {
  const least = radius - 0.002;
  const buildings = board.terrain.filter(({ kind }) => kind === 'building');
  for (const point of along(points)) {
    if (Math.min(point.x, point.y, board.width - point.x, board.depth - point.y) < least)
      return 'leaves the table';
    if (buildings.some((building) => outside(building, point) < least)) return 'crosses a building';
    if (enemies.some((enemy) => apart(enemy, point) < radius + least)) return 'crosses an enemy';
  }
  return null;
}
