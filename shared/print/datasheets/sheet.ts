import { z } from 'zod';
import { datasheetSchema } from '../../engine/datasheet';

const { lines, weapons } = datasheetSchema.shape;
const words = z.array(z.string());

/** What a card that is set as a datasheet has in place of its face's stats, tables and tracks. */
export const sheetSchema = z.object({
  /** Its models' stat lines, which are set large. */
  profiles: lines,
  /** Any other tables, such as what a monster loses with its wounds. */
  lines,
  /** `whose` names the leader, on a card that is shared. */
  weapons: z.array(weapons.element.extend({ whose: z.string().optional() })),
  /** The names of its rules that have no words here. */
  named: words,
  /** Its wargear and keywords, each under a label. */
  lists: z.array(z.object({ label: z.string(), items: words })),
  wounds: z.array(z.object({ name: z.string(), models: z.number(), each: z.number() })),
  /** Of the like units that share the card, each of which has wound boxes of its own. */
  letters: words.optional(),
  /** It is of the army and of no unit, so a glossary takes it in. */
  armyWide: z.boolean().optional(),
});

export type Sheet = z.infer<typeof sheetSchema>;
