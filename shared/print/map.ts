import { z } from 'zod';
import { inches, inchesJoined } from '../base/lengths';
import { letterFor } from '../rules/line-up';
import { INCH } from '../rules/paper';
import { colourSchema } from '../rules/pieces';
import { TERRAIN } from '../table/layouts/edits';
import type { Point } from '../table/point';
import { boardSchema, courseOf, isWay, PIECE_KINDS, type Board, type Piece } from '../table/terrain';

export const mapSchema = z.object({
  type: z.literal('map'),
  board: boardSchema,
  /** Those of the sides, for their deployment zones. */
  colours: z.array(colourSchema),
  /** It is printed at one to this. */
  scale: z.number().positive(),
  /** The side of a square of its grid, in inches on the table. */
  square: z.number().min(1),
  caption: z.string(),
});

export type PrintedMap = z.infer<typeof mapSchema>;

/** In millimetres: what both papers hold, beside the grid's letters and above a briefing. */
const ROOM = { width: 175, height: 125 };

/** At the largest whole scale that fits. */
export function mapOf(board: Board, colours: string[]): PrintedMap {
  const scale = Math.ceil(Math.max(board.width / ROOM.width, board.depth / ROOM.height) * INCH);
  const square = Math.max(board.width, board.depth) > 36 ? 12 : 6;
  const size = inchesJoined([board.width, board.depth], ' by ');
  const caption = `The table is ${size}, with north at the top. Each square is ${inches(square)}. Scale 1:${scale}.`;
  return { type: 'map', board, colours, scale, square, caption };
}

const taped = (lengths: number[], between = ''): string =>
  inchesJoined(
    lengths.map((length) => Math.round(length * 2) / 2),
    between,
  );

/** A row for each piece, for whoever has the tape measure. */
export function layingOut({ board, square }: PrintedMap): { head: string[]; rows: string[][] } {
  const onTable = ({ x, y }: Point): Point => ({
    x: Math.min(Math.max(x, 0), board.width - 0.01),
    y: Math.min(Math.max(y, 0), board.depth - 0.01),
  });
  const squareOf = ({ x, y }: Point): string =>
    `${letterFor(Math.floor(x / square))}${Math.floor(y / square) + 1}`;

  function rowOf(piece: Piece): string[] {
    const { kind, name, width, depth } = piece;
    const course = courseOf(piece);
    const places = (isWay(piece) ? [course[0]!, course[course.length >> 1]!, course.at(-1)!] : [piece]).map(
      onTable,
    );
    return [
      [TERRAIN[kind].name, name].filter(Boolean).join(': '),
      places.map(squareOf).join(' to '),
      taped(
        places.map(({ x }) => x),
        ' to ',
      ),
      taped(
        places.map(({ y }) => y),
        ' to ',
      ),
      isWay(piece)
        ? `${taped([depth])} wide`
        : kind === 'wall' || kind === 'hedge'
          ? `${taped([Math.max(width, depth)])} long`
          : taped([width, depth], ' × '),
    ];
  }

  const kinds = PIECE_KINDS.filter((kind) => kind !== 'label');
  return {
    head: ['Piece', 'Square', 'Centre, from the west edge', 'From the north edge', 'Size'],
    rows: kinds.flatMap((kind) => board.terrain.filter((piece) => piece.kind === kind).map(rowOf)),
  };
}
