import { isNearOutline, shapeOf, type Shape } from './shapes';
import { outlineOf, TERRAIN_KINDS, type Board, type Piece, type TerrainKind } from './terrain';

/** A board with its outlines worked out, by kind of terrain. The rest of the geometry takes this. */
export type Ground = Board & Record<TerrainKind, Shape[]>;

/** In inches: more than rounding can leave between two pieces that were put edge to edge. */
const SEAM = 0.002;

function abuts(one: Shape, other: Shape): boolean {
  return one.corners.some((corner) => isNearOutline(other, corner, SEAM));
}

/** A line that only grazes a piece passes it. So pieces that abut are made to overlap, or it would pass between them. */
function joined(pieces: readonly Piece[]): Shape[] {
  const shapes = pieces.map((piece) => shapeOf(outlineOf(piece)));
  return pieces.map((piece, index) => {
    const shape = shapes[index]!;
    if (!shapes.some((other) => other !== shape && abuts(shape, other))) return shape;
    return shapeOf(outlineOf({ ...piece, width: piece.width + 2 * SEAM, depth: piece.depth + 2 * SEAM }));
  });
}

/** Call it once for a board, and keep the result. */
export function groundOf({ width, depth, terrain }: Board): Ground {
  const ground: Ground = { width, depth, terrain, wood: [], hedge: [], wall: [], building: [], hill: [] };
  for (const kind of TERRAIN_KINDS) ground[kind] = joined(terrain.filter((piece) => piece.kind === kind));
  return ground;
}
