import { z } from 'zod';
import { idSchema } from '../../records/ids';
import { boardSchema } from '../terrain';

/** A table that a player has laid out and kept. A game holds a copy, so nothing refers to it. */
export const layoutSchema = z.object({
  kind: z.literal('layout'),
  id: idSchema,
  name: z.string(),
  board: boardSchema,
  deletedAt: z.string().optional(),
});

export type Layout = z.infer<typeof layoutSchema>;

declare module '../../records/records' {
  interface RecordTypes {
    layout: Layout;
  }
}
