import { z } from 'zod';

/** The most that fits across both papers. */
export const LARGEST_PIECE = 190;

const length = z.number().min(5).max(LARGEST_PIECE);
export const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i);
export const statSchema = z.object({ label: z.string(), value: z.string() });

/** A row of squares to stand figures on. One that is longer than the paper is printed in parts. */
const stripSchema = z.object({
  type: z.literal('strip'),
  title: z.string(),
  square: length,
  squares: z.array(z.object({ label: z.string(), note: z.string().optional() })).min(1),
});

/** A cardboard square that stands in for a figure. */
const counterSchema = z.object({
  type: z.literal('counter'),
  side: length,
  name: z.string(),
  stats: z.array(statSchema),
  /** Boxes to tick, for wounds. */
  boxes: z.int().min(0).max(10).optional(),
  colour: colourSchema,
});

/** A round marker: a number or a word, and what it is for. */
const tokenSchema = z.object({
  type: z.literal('token'),
  diameter: length,
  text: z.string(),
  caption: z.string().optional(),
  colour: colourSchema.optional(),
});

/** A template to hold over the figures. */
const discSchema = z.object({
  type: z.literal('disc'),
  diameter: length,
  text: z.string(),
  caption: z.string().optional(),
});

/** A measuring stick, as long as its last band. One that is longer than the paper is printed in parts. */
const rulerSchema = z.object({
  type: z.literal('ruler'),
  title: z.string(),
  unit: z.enum(['in', 'cm']),
  /** It has centimetres along its other edge. */
  twoEdged: z.boolean().optional(),
  bands: z.array(z.object({ upTo: z.number().positive().max(300), label: z.string() })).min(1),
});

export const pieceSchema = z.discriminatedUnion('type', [
  stripSchema,
  counterSchema,
  tokenSchema,
  discSchema,
  rulerSchema,
]);

/** Something to cut out and play with, at true size. */
export type Piece = z.infer<typeof pieceSchema>;
export type PieceOf<Type extends Piece['type']> = Extract<Piece, { type: Type }>;

export const colourOf = (piece: Piece): string | undefined => ('colour' in piece ? piece.colour : undefined);
