import { z } from 'zod';

const labels = { customName: z.string().optional(), notes: z.string().optional() };

const named = {
  /** Unique in its list, and never changed. */
  id: z.string().min(1),
  /** The key of what was chosen, among the options of its parent. */
  entry: z.string(),
  /** As it was called when chosen, to be shown if later data no longer has it. */
  name: z.string(),
  ...labels,
};

export const choiceSchema = z.object({
  ...named,
  /** For each one of its parent, if that is not 1. Only an imported roster can make it a fraction. */
  amount: z.number().positive().optional(),
  /** The selections that it points at, as a leader does at the unit that it joins. */
  attached: z.array(z.object({ association: z.string(), to: z.string() })).optional(),
  get choices(): z.ZodOptional<z.ZodArray<typeof choiceSchema>> {
    return z.array(choiceSchema).optional();
  },
});

const forceSchema = z.object({
  ...named,
  catalogue: z.object({ id: z.string(), name: z.string() }),
  /** What the player calls its roles, by category. */
  roles: z.record(z.string(), z.object(labels)).optional(),
  choices: z.array(choiceSchema).optional(),
  get forces(): z.ZodOptional<z.ZodArray<typeof forceSchema>> {
    return z.array(forceSchema).optional();
  },
});

/** What a player chose from game data, and nothing that can be worked out from it. */
export const listSchema = z.object({
  /** The most that may be spent, by currency. One that is not here has no limit. */
  limits: z.record(z.string(), z.number()),
  forces: z.array(forceSchema),
  /** How many ids have been given out, so that one that was removed is never used again. */
  made: z.int().min(0),
});

export type Choice = z.infer<typeof choiceSchema>;
export type ForceChoice = z.infer<typeof forceSchema>;
export type List = z.infer<typeof listSchema>;
export type Labels = Pick<Choice, 'customName' | 'notes'>;

/** The ids of the catalogues that its forces are drawn from, for `neededFor`. */
export function cataloguesOf({ forces = [] }: { forces?: ForceChoice[] }): string[] {
  return [...new Set(forces.flatMap((force) => [force.catalogue.id, ...cataloguesOf(force)]))];
}
