import { z } from 'zod';
import { jsonObjectSchema } from '../base/json';
import { readingSchema } from '../dice/reading';

// Prompts and log lines hold ids and numbers, and are stored. A rule set adds the words for display.

const asked = {
  /** Which of the rule set's questions this is, such as `hit`. */
  id: z.string(),
  /** The side that answers, as an index into the set-up's sides; null when either player may. */
  side: z.int().nullable(),
  /** What the words need: who, against whom, with which modifiers. */
  about: jsonObjectSchema,
};

/** The unit that an option picks, or that a question is about. The tracker then takes that unit's letter for it. */
const unit = z.string().optional();

const optionSchema = z.object({ id: z.string(), unit, about: jsonObjectSchema.optional() });

const questioned = {
  id: z.string(),
  unit,
  about: jsonObjectSchema.optional(),
  /** Questions with the same key start from the answer last given to one of them, and not from `initial`. */
  remember: z.string().optional(),
};

const questionSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('number'),
    ...questioned,
    initial: z.number(),
    min: z.number(),
    max: z.number(),
    step: z.number().optional(),
  }),
  z.object({ type: z.literal('toggle'), ...questioned, initial: z.boolean() }),
  z.object({ type: z.literal('text'), ...questioned, initial: z.string() }),
  z.object({ type: z.literal('pick'), ...questioned, initial: z.string(), options: z.array(optionSchema) }),
]);

export const promptSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('dice'), ...asked, count: z.int(), sides: z.int(), reading: readingSchema }),
  z.object({
    type: z.literal('choice'),
    ...asked,
    options: z.array(optionSchema),
    /** Choices with the same key start from the option last picked at one of them, and not from the first. */
    remember: z.string().optional(),
  }),
  /** Things about the table that the app cannot see, asked together. */
  z.object({
    type: z.literal('facts'),
    ...asked,
    questions: z.array(questionSchema),
    /** Answered unseen by the other player, and left out of the log. The rules reveal it when it is time. */
    secret: z.literal(true).optional(),
  }),
]);

const factsSchema = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]));

export const answerSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('faces'), faces: z.array(z.int()) }),
  /** Just the reading, since nobody types sixty dice. */
  z.object({ type: z.literal('reading'), value: z.union([z.number(), z.record(z.string(), z.int())]) }),
  /** What a whole attempt came to, entered in place of its remaining dice. */
  z.object({ type: z.literal('result'), value: z.int() }),
  z.object({ type: z.literal('option'), id: z.string() }),
  z.object({ type: z.literal('facts'), facts: factsSchema }),
]);

export const noteSchema = z.object({ type: z.literal('note'), id: z.string(), about: jsonObjectSchema });

export type Prompt = z.infer<typeof promptSchema>;
export type DicePrompt = Extract<Prompt, { type: 'dice' }>;
export type ChoicePrompt = Extract<Prompt, { type: 'choice' }>;
export type FactsPrompt = Extract<Prompt, { type: 'facts' }>;
export type Option = z.infer<typeof optionSchema>;
export type Question = z.infer<typeof questionSchema>;
export type Facts = z.infer<typeof factsSchema>;
export type Answer = z.infer<typeof answerSchema>;
/** Something that happened, for the log. */
export type Note = z.infer<typeof noteSchema>;
