import { z } from 'zod';
import { heading, roundedPoint, type Point, type Polygon } from './point';

export const TERRAIN_KINDS = ['wood', 'hedge', 'wall', 'building', 'hill'] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** In inches. */
const LONGEST_TABLE = 240;
const THINNEST_PIECE = 0.1;
export const MOST_PIECES = 200;

const place = z.number().min(0).max(LONGEST_TABLE);
const size = z.number().min(THINNEST_PIECE).max(LONGEST_TABLE);

/** `x` and `y` are its centre. Before it is turned, by `turn` degrees clockwise, its width runs along x. */
export const pieceSchema = z.object({
  kind: z.enum(TERRAIN_KINDS),
  x: place,
  y: place,
  width: size,
  depth: size,
  turn: z.number(),
});
export type Piece = z.infer<typeof pieceSchema>;

const edge = z.number().min(6).max(LONGEST_TABLE);

export const boardSchema = z.object({
  width: edge,
  depth: edge,
  terrain: z.array(pieceSchema).max(MOST_PIECES),
});
export type Board = z.infer<typeof boardSchema>;

const OBLONG: Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
const OVAL: Point[] = Array.from({ length: 16 }, (_, corner) => heading(corner * 22.5));

/** The shape that is both drawn and played: an oval of 16 sides for a wood or a hill, otherwise an oblong. */
export function outlineOf({ kind, x, y, width, depth, turn }: Piece): Polygon {
  const along = heading(turn);
  return (kind === 'wood' || kind === 'hill' ? OVAL : OBLONG).map((corner) => {
    const [dx, dy] = [(corner.x * width) / 2, (corner.y * depth) / 2];
    return roundedPoint({ x: x + dx * along.x - dy * along.y, y: y + dx * along.y + dy * along.x });
  });
}
