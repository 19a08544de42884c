import { z } from 'zod';
import { idSchema } from '../../records/ids';

/** What an army keeps of the roster that it came from. */
export const rosterOriginSchema = z.object({
  /** The roster's own, which a newer copy shares. */
  id: z.string(),
  name: z.string(),
  system: z.string(),
  notes: z.string(),
  costs: z.array(
    z.object({
      name: z.string(),
      declared: z.number().nullable(),
      counted: z.number(),
      limit: z.number().nullable(),
    }),
  ),
  forces: z.array(z.object({ name: z.string(), catalogue: z.string(), depth: z.int().min(0) })),
  fileId: idSchema,
});

/** A unit as the roster had it, so that the player's own changes can be told from the roster's. */
export const unitOriginSchema = z.object({
  id: z.string(),
  entryId: z.string(),
  name: z.string(),
  /** A place in the roster's `forces`. */
  force: z.int().min(0),
});

/** A member's name in the roster, and the count that was guessed for it. */
export const memberOriginSchema = z.object({ name: z.string(), count: z.int().min(0) });

export const rosterFileSchema = z.object({
  kind: z.literal('rosterFile'),
  id: idSchema,
  ending: z.enum(['ros', 'rosz', 'json']),
  /** Its bytes, compressed and in base 64. */
  gzip: z.string(),
});

export type RosterOrigin = z.infer<typeof rosterOriginSchema>;

export function forceName({ name, catalogue }: RosterOrigin['forces'][number]): string {
  return [name, catalogue].filter(Boolean).join(' · ') || 'Unnamed force';
}
