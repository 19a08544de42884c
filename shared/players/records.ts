import { z } from 'zod';
import { idSchema } from '../records/ids';
import { deletedAt } from '../records/kinds';

export const LONGEST_PLAYER_NAME = 80;

/** A person, known by name alone. */
export const playerSchema = z.object({
  kind: z.literal('player'),
  id: idSchema,
  name: z.string(),
  deletedAt,
});

export type Player = z.infer<typeof playerSchema>;

declare module '../records/records' {
  interface RecordTypes {
    player: Player;
  }
}
