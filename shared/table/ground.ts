import { shapeOf, type Shape } from './shapes';
import { outlineOf, type Board, type TerrainKind } from './terrain';

/** A board with its outlines worked out, by kind of terrain. The rest of the geometry takes this. */
export type Ground = { width: number; depth: number } & Record<TerrainKind, Shape[]>;

/** Call it once for a board, and keep the result. */
export function groundOf({ width, depth, terrain }: Board): Ground {
  const ground: Ground = { width, depth, wood: [], hedge: [], wall: [], building: [], hill: [] };
  for (const piece of terrain) ground[piece.kind].push(shapeOf(outlineOf(piece)));
  return ground;
}
