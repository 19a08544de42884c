import { z } from 'zod';
import { photoSchema } from './photo';

/** As many as stay readable across and down a page. */
export const MOST_COLUMNS = 5;
export const MOST_ROWS = 16;

const sideSchema = z.object({
  /** Missing while the side is not known. `name` then says where it will come from. */
  seed: z.int().optional(),
  name: z.string(),
  photo: photoSchema.optional(),
  /** Its score, or how it won. */
  mark: z.string(),
  won: z.boolean(),
});

const boutSchema = z.object({
  number: z.int(),
  /** The height of its middle, as a share of the drawing's, and that of the bout that it feeds in the next column. */
  at: z.number(),
  feeds: z.number().optional(),
  /** Where its winner goes, if that is on another page. */
  onward: z.string().optional(),
  sides: z.array(sideSchema),
});

/** One page's share of a bracket. */
export const bracketSchema = z.object({
  type: z.literal('bracket'),
  rows: z.int().min(1).max(MOST_ROWS),
  columns: z.array(z.object({ name: z.string(), bouts: z.array(boutSchema) })).max(MOST_COLUMNS),
});

export type BracketBlock = z.infer<typeof bracketSchema>;
