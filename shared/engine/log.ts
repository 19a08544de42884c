import { z } from 'zod';
import { asideSchema } from './asides';
import { answerSchema, noteSchema, promptSchema } from './prompts';
import { unitSchema } from './setup';
import { sheetEditSchema } from './sheet/mission';

/** Set on the first input that one action of a person made. Undo goes back to just before it. */
const opens = z.literal(true).optional();

const correctedSchema = z.object({
  /** The keys that lead from the state to the value. */
  path: z.array(z.union([z.string(), z.int()])),
  from: z.json(),
  to: z.json(),
});

export const inputSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('answered'),
    /** Of a choice, only the option picked is kept. */
    prompt: promptSchema,
    answer: answerSchema,
    /** With the answer `result`, what the attempt counted. */
    counts: z.string().optional(),
    by: z.enum(['player', 'app']),
    opens,
  }),
  z.object({
    type: z.literal('correction'),
    /** All that a player set at once, which the rules see together: two knock-outs are a draw. */
    values: z.array(correctedSchema).min(1),
    opens,
  }),
  z.object({ type: z.literal('reinforcement'), side: z.int(), unit: unitSchema, opens }),
  z.object({ type: z.literal('aside'), aside: asideSchema, opens }),
  z.object({ type: z.literal('sheet'), edit: sheetEditSchema, opens }),
  /** The players' own markers and note on a unit, in place of those that it had. */
  z.object({
    type: z.literal('marks'),
    unit: z.string(),
    markers: z.array(z.string()),
    note: z.string(),
    opens,
  }),
]);

export const lineSchema = z.discriminatedUnion('type', [...inputSchema.options, noteSchema]);

/** What went into a step from outside the rules. */
export type Input = z.infer<typeof inputSchema>;
export type Corrected = z.infer<typeof correctedSchema>;
export type Answered = Extract<Input, { type: 'answered' }>;
/** What a player does as the umpire, at any prompt, without answering it. */
export type Intervention = Exclude<Input, Answered>;
/** A step's log is its inputs and its notes, in the order in which they happened. */
export type Line = z.infer<typeof lineSchema>;

export function inputsOf(log: readonly Line[]): Input[] {
  return log.filter((line) => line.type !== 'note');
}
