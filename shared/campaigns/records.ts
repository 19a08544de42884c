import { z } from 'zod';
import { jsonObjectSchema } from '../base/json';
import { idSchema } from '../records/ids';

const dated = {
  id: z.string(),
  at: z.iso.datetime(),
  /** It stays in the journal, and does nothing. */
  undone: z.literal(true).optional(),
};

/** Whom it was done for, as a frozen copy: an entrant fights on after its profile or army is deleted. */
const doneFor = {
  /** The key of its record. */
  who: z.string(),
  name: z.string(),
};

const mark = z.object({ name: z.string(), text: z.string() });

/** What the player did in a campaign. What came of its games is never stored, and so is never stale. */
const deedSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('note'), ...dated, text: z.string() }),
  /** The optional rules from then on or, with `throughout`, from the start. */
  z.object({ type: z.literal('rules'), ...dated, values: jsonObjectSchema, throughout: z.boolean() }),
  /** The stats that a combatant has in this campaign alone, bought with the points that it earned. */
  z.object({ type: z.literal('build'), ...dated, ...doneFor, ruleSet: z.string(), stats: jsonObjectSchema }),
  /** It is rid of every injury and scar, or `only` of the one that this effect or deed gave it. */
  z.object({
    type: z.literal('healing'),
    ...dated,
    ...doneFor,
    only: z.object({ key: z.string(), name: z.string() }).optional(),
  }),
  z.object({ type: z.literal('experience'), ...dated, ...doneFor, points: z.int() }),
  /** A copy of a row of the table, or the player's own words. An `extra` honour was due for no rank. */
  z.object({ type: z.literal('honour'), ...dated, ...doneFor, mark, extra: z.literal(true).optional() }),
  z.object({ type: z.literal('scar'), ...dated, ...doneFor, mark }),
  z.object({
    type: z.literal('replacements'),
    ...dated,
    ...doneFor,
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
  /** The effects of optional rules that the player has undone, and when. */
  waived: z.array(z.object({ key: z.string(), at: z.iso.datetime() })),
  deletedAt: z.string().optional(),
});

export type Campaign = z.infer<typeof campaignSchema>;
export type Deed = z.infer<typeof deedSchema>;
/** An honour or a scar. */
export type Mark = z.infer<typeof mark>;
export type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>;

declare module '../records/records' {
  interface RecordTypes {
    campaign: Campaign;
  }
}
