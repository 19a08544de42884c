import { z } from 'zod';
import { jsonObjectSchema } from '../json';
import { idSchema } from '../library/ids';

const dated = {
  id: z.string(),
  at: z.string(),
  /** It stays in the journal, and does nothing. */
  undone: z.literal(true).optional(),
};

/** What the player did in a campaign. What came of its games is never stored, and so is never stale. */
const deedSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('note'), ...dated, text: z.string() }),
  /** The optional rules from then on or, with `throughout`, from the start. */
  z.object({ type: z.literal('rules'), ...dated, values: jsonObjectSchema, throughout: z.boolean() }),
  /** The stats that a combatant has in this campaign alone, bought with the points that it earned. */
  z.object({ type: z.literal('build'), ...dated, profileId: idSchema, stats: jsonObjectSchema }),
  /** It is rid of every injury. */
  z.object({ type: z.literal('healing'), ...dated, profileId: idSchema }),
  z.object({
    type: z.literal('replacements'),
    ...dated,
    /** Null for a side that is not in the library. */
    armyId: idSchema.nullable(),
    /** The key of its record. */
    side: z.string(),
    name: z.string(),
    given: z.array(z.object({ unit: z.string(), member: z.string(), count: z.int().min(1) })),
  }),
]);

/** Its games and events are those that have its id as their `campaignId`. */
export const campaignSchema = z.object({
  kind: z.literal('campaign'),
  id: idSchema,
  name: z.string(),
  startedAt: z.string(),
  /** Injuries are rolled from it. */
  seed: z.int(),
  deeds: z.array(deedSchema),
  /** The keys of the effects of optional rules that the player has undone. */
  waived: z.array(z.string()),
  deletedAt: z.string().optional(),
});

export type Campaign = z.infer<typeof campaignSchema>;
export type Deed = z.infer<typeof deedSchema>;
export type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>;

function idIn(deed: Deed, kind: 'profile' | 'army'): string | null {
  if (kind === 'profile') return 'profileId' in deed ? deed.profileId : null;
  return 'armyId' in deed ? deed.armyId : null;
}

export function idsIn({ deeds }: Campaign, kind: 'profile' | 'army'): (string | null)[] {
  return deeds.map((deed) => idIn(deed, kind));
}

export function withoutIds(campaign: Campaign, gone: ReadonlySet<string>): Campaign {
  const stays = (deed: Deed): boolean => !gone.has(idIn(deed, 'profile') ?? idIn(deed, 'army') ?? '');
  return { ...campaign, deeds: campaign.deeds.filter(stays) };
}
