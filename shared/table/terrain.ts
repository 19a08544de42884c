import { z } from 'zod';
import { heading, roundedPoint, type Point, type Polygon } from './point';

export const TERRAIN_KINDS = ['wood', 'hedge', 'wall', 'building', 'hill'] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];
/** The rest of what a map can have. None of it bears on sight, cover or movement on the virtual table. */
const DRAWN_KINDS = ['road', 'river', 'zone', 'label'] as const;
export const PIECE_KINDS = [...TERRAIN_KINDS, ...DRAWN_KINDS] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

/** In inches. */
export const LONGEST_TABLE = 240;
export const SHORTEST_TABLE = 6;
const THINNEST_PIECE = 0.1;
export const MOST_PIECES = 200;
export const LONGEST_LABEL = 40;

const place = z.number().min(0).max(LONGEST_TABLE);
const size = z.number().min(THINNEST_PIECE).max(LONGEST_TABLE);

/** `x` and `y` are its centre. Before it is turned, by `turn` degrees clockwise, its width runs along x. */
export const pieceSchema = z.object({
  kind: z.enum(PIECE_KINDS),
  x: place,
  y: place,
  width: size,
  depth: size,
  turn: z.number(),
  /** How far the middle of a road or a river lies from the straight line between its ends. */
  bend: z.number().min(-LONGEST_TABLE).max(LONGEST_TABLE).optional(),
  /** A label's words, or the name by which a scenario knows a zone. */
  name: z.string().max(LONGEST_LABEL).optional(),
  /** The side that deploys in a zone. */
  side: z.int().min(0).max(1).optional(),
});
export type Piece = z.infer<typeof pieceSchema>;

const edge = z.number().min(SHORTEST_TABLE).max(LONGEST_TABLE);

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

export const isWay = ({ kind }: Piece): boolean => kind === 'road' || kind === 'river';

/** Points along the middle of a road or a river, from one end to the other. */
export function courseOf({ kind, x, y, width, depth, turn, bend = 0 }: Piece): Point[] {
  const along = heading(turn);
  const meanders = Math.max(Math.round(width / (depth * 9)), 1);
  return Array.from({ length: 49 }, (_, step) => {
    const share = step / 48;
    const meander = kind === 'river' ? heading(share * meanders * 360).y * depth * 0.3 : 0;
    const [dx, dy] = [(share - 0.5) * width, 4 * bend * share * (1 - share) + meander];
    return roundedPoint({ x: x + dx * along.x - dy * along.y, y: y + dx * along.y + dy * along.x });
  });
}
