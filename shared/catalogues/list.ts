import { z } from 'zod';

// Types and not interfaces, so that a list counts as JSON.
export type Labels = { customName?: string; notes?: string };

type Named = Labels & {
  /** Unique in its list, and never changed. */
  id: string;
  /** The key of what was chosen, among the options of its parent. */
  entry: string;
  /** As it was called when chosen, to be shown if later data no longer has it. */
  name: string;
  choices?: Choice[];
};

export type Choice = Named & {
  /** For each one of its parent, if that is not 1. Only an imported roster can make it a fraction. */
  amount?: number;
  /** The selections that it points at, as a leader does at the unit that it joins. */
  attached?: { association: string; to: string }[];
};

export type ForceChoice = Named & {
  catalogue: { id: string; name: string };
  /** What the player calls its roles, by category. */
  roles?: Record<string, Labels>;
  forces?: ForceChoice[];
};

/** What a player chose from game data, and nothing that can be worked out from it. */
export type List = {
  /** The most that may be spent, by currency. One that is not here has no limit. */
  limits: Record<string, number>;
  forces: ForceChoice[];
  /** How many ids have been given out, so that one that was removed is never used again. */
  made: number;
};

const labels = { customName: z.string().optional(), notes: z.string().optional() };
const named = { id: z.string().min(1), entry: z.string(), name: z.string(), ...labels };

export const choiceSchema: z.ZodType<Choice, Choice> = z.object({
  ...named,
  amount: z.number().positive().optional(),
  attached: z.array(z.object({ association: z.string(), to: z.string() })).optional(),
  choices: z.array(z.lazy(() => choiceSchema)).optional(),
});

const forceSchema: z.ZodType<ForceChoice, ForceChoice> = z.object({
  ...named,
  catalogue: z.object({ id: z.string(), name: z.string() }),
  roles: z.record(z.string(), z.object(labels)).optional(),
  choices: z.array(choiceSchema).optional(),
  forces: z.array(z.lazy(() => forceSchema)).optional(),
});

export const listSchema: z.ZodType<List, List> = z.object({
  limits: z.record(z.string(), z.number()),
  forces: z.array(forceSchema),
  made: z.int().min(0),
});

/** The ids of the catalogues that its forces are drawn from, for `neededFor`. */
export function cataloguesOf({ forces = [] }: { forces?: ForceChoice[] }): string[] {
  return [...new Set(forces.flatMap((force) => [force.catalogue.id, ...cataloguesOf(force)]))];
}
