import { z } from 'zod';
import { idSchema } from '../records/ids';
import { deletedAt } from '../records/kinds';

export const LONGEST_PLAYER_NAME = 80;

/** A person, known by name alone. */
export const playerSchema = z.object({
  kind: z.literal('player'),
  id: idSchema,
  name: z.string(),
  /** Names that they had before a renaming or a merge, which a club's sheet may still use. */
  aliases: z.array(z.string()).optional(),
  deletedAt,
});

export type Player = z.infer<typeof playerSchema>;

declare module '../records/records' {
  interface RecordTypes {
    player: Player;
  }
}
