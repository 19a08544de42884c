import { freeName } from '../../base/names';
import { between, distance, heading, rounded, type Point } from '../point';
import { courseOf, isWay, type Board, type Piece, type PieceKind } from '../terrain';
import { zoneNames } from '../zones';
import { piece, standApart, type TableSize } from './pieces';

/** What each kind is called, what it does, and the size at which it is put down. */
export const TERRAIN: Record<PieceKind, { name: string; does: string; width: number; depth: number }> = {
  wood: { name: 'Wood', does: 'Soft cover for a figure in it.', width: 5, depth: 4 },
  hedge: { name: 'Hedge', does: 'Soft cover for a figure close behind it.', width: 4, depth: 0.6 },
  wall: { name: 'Wall', does: 'Hard cover for a figure close behind it.', width: 4, depth: 0.4 },
  building: { name: 'Building', does: 'Blocks sight and movement.', width: 4, depth: 3 },
  hill: { name: 'Hill', does: 'Blocks sight, unless a figure is on it.', width: 6, depth: 4 },
  road: { name: 'Road', does: 'On the virtual table it is only scenery.', width: 12, depth: 1.2 },
  river: { name: 'River', does: 'On the virtual table it is only scenery.', width: 12, depth: 1.5 },
  zone: { name: 'Zone', does: 'A place to deploy in, to arrive at or to fight for.', width: 6, depth: 5 },
  label: { name: 'Label', does: 'Words on the map.', width: 5, depth: 1 },
};

/** In inches: the thinnest that can still be seen and picked up. */
export const THINNEST_EDITED = 0.3;
export const TURN_STEP = 15;

const STACKING: PieceKind[] = ['zone', 'hill', 'river', 'road', 'wood', 'hedge', 'wall', 'building', 'label'];

/** How many times larger than on a two-foot table things must be drawn, to look the same size. */
export function scaleOf({ width, depth }: TableSize): number {
  return Math.max(width / 36, depth / 24, 1);
}

/** The indexes of the pieces, so that a wall lies on its hill whichever was put down first. */
export function bottomToTop(terrain: readonly Piece[]): number[] {
  return STACKING.flatMap((kind) => terrain.flatMap((each, index) => (each.kind === kind ? [index] : [])));
}

function within(value: number, least: number, most: number, step: number): number {
  return rounded(Math.min(Math.max(Math.round(value / step) * step, least), most));
}

/** With its centre on the table at a quarter of an inch, its sizes in tenths, and its turn in whole degrees. */
export function tidied({ kind, x, y, width, depth, turn, bend, name, side }: Piece, table: TableSize): Piece {
  const longest = Math.max(table.width, table.depth);
  return {
    kind,
    x: within(x, 0, table.width, 0.25),
    y: within(y, 0, table.depth, 0.25),
    width: within(width, THINNEST_EDITED, longest, 0.1),
    depth: within(depth, THINNEST_EDITED, longest, 0.1),
    turn: kind === 'zone' ? 0 : ((Math.round(turn) % 360) + 360) % 360,
    ...(bend && { bend: within(bend, -longest, longest, 0.25) }),
    ...(name && { name }),
    ...(side !== undefined && { side }),
  };
}

/** A new piece, in the clear place nearest the centre. On a table with no such place, at the centre. */
export function newPiece(kind: PieceKind, board: Board): Piece {
  const { width, depth } = board;
  // Zones, roads and rivers lie across whatever else there is.
  const liesAcross = (each: PieceKind): boolean => ['zone', 'road', 'river'].includes(each);
  const terrain = liesAcross(kind) ? [] : board.terrain.filter((other) => !liesAcross(other.kind));
  const size = (inches: number): number => rounded(Math.round(inches * scaleOf(board) * 10) / 10);
  const names = zoneNames(board).map((name) => ({ name }));
  const named = { zone: { name: freeName('Objective', names) }, label: { name: 'Label' } }[kind as string];
  const at = (x: number, y: number): Piece => ({
    ...piece(kind, x, y, size(TERRAIN[kind].width), size(TERRAIN[kind].depth)),
    ...named,
  });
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

/** The next length of a road or a river, which starts where it ends and goes on the way that it was heading. */
export function continuing(way: Piece, table: TableSize): Piece {
  const end = courseOf(way).at(-1)!;
  const turn = way.turn - (Math.atan2(4 * (way.bend ?? 0), way.width) * 180) / Math.PI;
  const [along, width] = [heading(turn), Math.min(way.width, 8 * scaleOf(table))];
  const middle = { x: end.x + (along.x * width) / 2, y: end.y + (along.y * width) / 2 };
  return tidied({ ...way, ...middle, width, turn, bend: 0 }, table);
}

/** With one end of a road or a river pulled to a point, and the other where it was. `end` is 1 or -1. */
export function rerouted(way: Piece, end: number, to: Point): Piece {
  const other = courseOf(way).at(end > 0 ? 0 : -1)!;
  const [dx, dy] = [(to.x - other.x) * end, (to.y - other.y) * end];
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  return { ...way, ...between(other, to, 0.5), width: distance(other, to), turn };
}

/** With the middle of a road or a river pulled out to a point. */
export function bentTowards(way: Piece, { x, y }: Point): Piece {
  const out = heading(way.turn + 90);
  return { ...way, bend: (x - way.x) * out.x + (y - way.y) * out.y };
}

/** The same map on a table of another size. Roads, rivers and zones stretch with it, and the rest only moves. */
export function resized(board: Board, table: TableSize): Board {
  const [across, down] = [table.width / board.width, table.depth / board.depth];
  const moved = ({ x, y }: Point): Point => ({ x: x * across, y: y * down });
  const terrain = board.terrain.map((each) => {
    if (each.kind === 'zone')
      return { ...each, ...moved(each), width: each.width * across, depth: each.depth * down };
    if (!isWay(each)) return { ...each, ...moved(each) };
    const course = courseOf(each).map(moved);
    return rerouted(rerouted(each, -1, course[0]!), 1, course.at(-1)!);
  });
  return { width: table.width, depth: table.depth, terrain: terrain.map((each) => tidied(each, table)) };
}
