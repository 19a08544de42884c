import { z } from 'zod';
import { answerSchema, noteSchema, promptSchema } from './prompts';

/** Set on the first entry that one action of a person made. Undo goes back to just before it. */
const opens = z.literal(true).optional();

const answeredSchema = z.object({
  type: z.literal('answered'),
  /** Of a choice, only the option picked is kept. */
  prompt: promptSchema,
  answer: answerSchema,
  by: z.enum(['player', 'app']),
  opens,
});

const correctionSchema = z.object({
  type: z.literal('correction'),
  /** The keys that lead from the state to the value. */
  path: z.array(z.union([z.string(), z.int()])),
  from: z.json(),
  to: z.json(),
  opens,
});

export const inputSchema = z.discriminatedUnion('type', [answeredSchema, correctionSchema]);
export const lineSchema = z.discriminatedUnion('type', [answeredSchema, correctionSchema, noteSchema]);

export type Answered = z.infer<typeof answeredSchema>;
export type Correction = z.infer<typeof correctionSchema>;
/** What went into a step from outside the rules. */
export type Input = Answered | Correction;
/** A step's log is its inputs and its notes, in the order in which they happened. */
export type Line = z.infer<typeof lineSchema>;

export function inputsOf(log: readonly Line[]): Input[] {
  return log.filter((line) => line.type !== 'note');
}
