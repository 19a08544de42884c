import { seeded, type Draw } from '../../dice/roller';
import type { Board, Piece, TerrainKind } from '../terrain';
import { extentOf, piece, SMALL_TABLE, standApart, twinOf, type TableSize } from './pieces';

type Range = [least: number, most: number];

/** The sizes in inches that a kind comes in, and the angles at which it looks built or grown, not dropped. */
const MAKES: Record<TerrainKind, { width: Range; depth: Range; turns: number[] }> = {
  building: { width: [3, 4.5], depth: [2, 3], turns: [0, 0, 15, 90, 165] },
  hill: { width: [4.5, 6], depth: [3, 4], turns: [0, 15, 30, 150, 165] },
  wood: { width: [4, 5.5], depth: [3, 4], turns: [0, 30, 60, 120, 150] },
  wall: { width: [3, 4.5], depth: [0.4, 0.4], turns: [0, 0, 0, 15, 165] },
  hedge: { width: [3, 5], depth: [0.6, 0.6], turns: [0, 0, 15, 30, 150, 165] },
};

/** What each side gets: one of every line, largest first, while there is room. */
const SHARE: TerrainKind[][] = [
  ['building', 'building', 'hill'],
  ['wood'],
  ['building', 'hill', 'wood'],
  ['wall'],
  ['hedge'],
  ['wall', 'hedge'],
  ['wall', 'hedge', 'building'],
];
const CENTREPIECES: TerrainKind[] = ['building', 'building', 'hill', 'wood'];

/** Wider than a base, so that no way is ever shut. */
const LANE = 1.1;
/** The strip along each side's edge that is left clear to deploy in. */
const CLEAR_EDGE = 3.25;
const TRIES = 60;
/** Keeps these draws apart from the dice of a game with the same seed, whose steps count from 1. */
const TERRAIN_DRAWS = -7;

function oneOf<T>(draw: Draw, things: readonly T[]): T {
  return things[draw(0, things.length - 1)]!;
}

function make(draw: Draw, kind: TerrainKind, x: number, y: number): Piece {
  const halves = ([least, most]: Range): number => least + draw(0, (most - least) * 2) / 2;
  const { width, depth, turns } = MAKES[kind];
  return piece(kind, x, y, halves(width), halves(depth), oneOf(draw, turns));
}

function fits(candidate: Piece, board: Board): boolean {
  const { left, right, top, bottom } = extentOf(candidate);
  return (
    Math.min(left, board.width - right) >= 0 &&
    Math.min(top, board.depth - bottom) >= CLEAR_EDGE &&
    board.terrain.every((other) => standApart(candidate, other, LANE))
  );
}

/**
 * A table that favours neither the top edge nor the bottom: every piece has a twin half a turn round the centre.
 * Only whole numbers are drawn, so a seed gives the same table on any JavaScript engine.
 */
export function fairBoard(
  seed: number,
  { width, depth }: TableSize = SMALL_TABLE,
  allows: (piece: Piece) => boolean = () => true,
): Board {
  const draw = seeded(seed, TERRAIN_DRAWS);
  const board: Board = { width, depth, terrain: [] };
  const centrepiece = make(draw, oneOf(draw, CENTREPIECES), width / 2, depth / 2);
  if (fits(centrepiece, board) && allows(centrepiece)) board.terrain.push(centrepiece);

  for (const kinds of SHARE) {
    const kind = oneOf(draw, kinds);
    for (let tries = 0; tries < TRIES; tries++) {
      const one = make(draw, kind, draw(0, Math.floor(width * 2)) / 2, draw(0, Math.floor(depth)) / 2);
      const twin = twinOf(one, board);
      if (!fits(one, board) || !standApart(one, twin, LANE) || !allows(one) || !allows(twin)) continue;
      board.terrain.push(one, twin);
      break;
    }
  }
  return board;
}
