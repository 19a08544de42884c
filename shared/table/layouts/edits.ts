import { heading, rounded, type Point } from '../point';
import type { Board, Piece, TerrainKind } from '../terrain';
import { piece, standApart, type TableSize } from './pieces';

/** What each kind is called, what it does, and the size at which it is put down. */
export const TERRAIN: Record<TerrainKind, { name: string; does: string; width: number; depth: number }> = {
  wood: { name: 'Wood', does: 'Soft cover for a figure in it.', width: 5, depth: 4 },
  hedge: { name: 'Hedge', does: 'Soft cover for a figure close behind it.', width: 4, depth: 0.6 },
  wall: { name: 'Wall', does: 'Hard cover for a figure close behind it.', width: 4, depth: 0.4 },
  building: { name: 'Building', does: 'Blocks sight and movement.', width: 4, depth: 3 },
  hill: { name: 'Hill', does: 'Blocks sight, unless a figure is on it.', width: 6, depth: 4 },
};

/** In inches: the thinnest that can still be seen and picked up. */
export const THINNEST_EDITED = 0.3;
export const TURN_STEP = 15;

const STACKING: TerrainKind[] = ['hill', 'wood', 'hedge', 'wall', 'building'];

/** The indexes of the pieces, so that a wall lies on its hill whichever was put down first. */
export function bottomToTop(terrain: readonly Piece[]): number[] {
  return STACKING.flatMap((kind) => terrain.flatMap((each, index) => (each.kind === kind ? [index] : [])));
}

function within(value: number, least: number, most: number, step: number): number {
  return rounded(Math.min(Math.max(Math.round(value / step) * step, least), most));
}

/** With its centre on the table at a quarter of an inch, its sizes in tenths, and its turn in whole degrees. */
export function tidied({ kind, x, y, width, depth, turn }: Piece, table: TableSize): Piece {
  const longest = Math.max(table.width, table.depth);
  return {
    kind,
    x: within(x, 0, table.width, 0.25),
    y: within(y, 0, table.depth, 0.25),
    width: within(width, THINNEST_EDITED, longest, 0.1),
    depth: within(depth, THINNEST_EDITED, longest, 0.1),
    turn: ((Math.round(turn) % 360) + 360) % 360,
  };
}

/** A new piece, in the clear place nearest the centre. On a table with no such place, at the centre. */
export function newPiece(kind: TerrainKind, { width, depth, terrain }: Board): Piece {
  const at = (x: number, y: number): Piece => piece(kind, x, y, TERRAIN[kind].width, TERRAIN[kind].depth);
  const out = ({ x, y }: Piece): number => Math.abs(x - width / 2) + Math.abs(y - depth / 2);
  const places: Piece[] = [];
  for (let y = 2; y <= depth - 2; y++) for (let x = 3; x <= width - 3; x++) places.push(at(x, y));
  const isClear = (place: Piece): boolean => terrain.every((other) => standApart(place, other, 0));
  return places.sort((a, b) => out(a) - out(b)).find(isClear) ?? at(width / 2, depth / 2);
}

/** With one edge pulled to a point, and the opposite edge where it was. `way` is 1 or -1, for which of the two. */
export function stretched(shape: Piece, size: 'width' | 'depth', way: number, to: Point): Piece {
  const axis = heading(shape.turn + (size === 'depth' ? 90 : 0) + (way < 0 ? 180 : 0));
  const reach = (to.x - shape.x) * axis.x + (to.y - shape.y) * axis.y;
  const length = Math.max(reach + shape[size] / 2, THINNEST_EDITED);
  const shift = (length - shape[size]) / 2;
  return { ...shape, [size]: length, x: shape.x + axis.x * shift, y: shape.y + axis.y * shift };
}

/** Turned so that its top faces a point, to the nearest step. */
export function turnedTowards(shape: Piece, { x, y }: Point): Piece {
  const degrees = (Math.atan2(x - shape.x, shape.y - y) * 180) / Math.PI;
  return { ...shape, turn: Math.round(degrees / TURN_STEP) * TURN_STEP };
}
