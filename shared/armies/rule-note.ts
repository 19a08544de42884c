import { z } from 'zod';
import { idSchema } from '../records/ids';

/** What the player has made of one rule, for every army of its game. */
export const ruleNoteSchema = z.object({
  kind: z.literal('ruleNote'),
  id: idSchema,
  /** The game's name, or the id of the rule set of an army that names no game. */
  game: z.string(),
  rule: z.string(),
  leftOff: z.literal(true).optional(),
  /** Shown in place of the rule's own words. */
  text: z.string().optional(),
  /** The names of the phases that it is listed under, in place of those that its words give. */
  phases: z.array(z.string()).optional(),
  /** What it does to an attack, in words that its game's attacks read. */
  effect: z.string().optional(),
});

export type RuleNote = z.infer<typeof ruleNoteSchema>;

declare module '../records/records' {
  interface RecordTypes {
    ruleNote: RuleNote;
  }
}
