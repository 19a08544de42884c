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
  /** The army-wide and core rules that a leader on the card has, and its unit does not. */
  lent: z.array(z.object({ term: z.string(), whose: z.string() })).optional(),
  /** Its wargear and keywords, each under a label. */
  lists: z.array(z.object({ label: z.string(), items: words })),
  /** Those that are `spent` are not wounds but other points that are ticked off, as a hero's might is. */
  wounds: z.array(
    z.object({ name: z.string(), models: z.number(), each: z.number(), spent: z.boolean().optional() }),
  ),
  /** Of the like units that share the card, each of which has wound boxes of its own. */
  letters: words.optional(),
  /** It is of the army and of no unit, so a glossary takes it in. */
  armyWide: z.boolean().optional(),
});

export type Sheet = z.infer<typeof sheetSchema>;

/** A rule's name on a card, with whose it is if only a leader has it. */
export function termOn({ lent = [] }: Sheet, term: string): string {
  const leaders = lent.filter((each) => each.term === term).map(({ whose }) => whose);
  return leaders.length > 0 ? `${term} (${leaders.join(', ')})` : term;
}

/** Whether a card has neither stats nor rules, as a list that was pasted without its game data has none. */
export function isBare({ face, sheet }: { face: { rules: readonly unknown[] }; sheet?: Sheet }): boolean {
  return (
    !!sheet && [sheet.profiles, sheet.lines, sheet.weapons, face.rules].every(({ length }) => length === 0)
  );
}
