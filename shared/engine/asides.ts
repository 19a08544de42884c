import { z } from 'zod';

// What players do beside the rules. An aside holds its own words, so the log outlives the tables that it came from.

const throwSchema = z.object({
  /** As an expression: `2D6+1`. */
  dice: z.string(),
  /** None, if only the total of real dice was entered. */
  faces: z.array(z.object({ face: z.int(), sides: z.int(), lit: z.boolean() })),
  total: z.number(),
  by: z.enum(['player', 'app']),
});

/** What one table or deck gave. `from` is its name. */
const findingSchema = z.discriminatedUnion('is', [
  z.object({ is: z.literal('row'), from: z.string(), text: z.string(), thrown: throwSchema, plus: z.int() }),
  z.object({
    is: z.literal('card'),
    from: z.string(),
    text: z.string(),
    deck: z.string(),
    card: z.string(),
    /** Whether the deck is shuffled after it. */
    shuffles: z.boolean(),
  }),
  /** Tables that led to each other for too long. */
  z.object({ is: z.literal('stop'), from: z.string(), text: z.string() }),
]);

const side = z.int().min(0);
const factorSchema = z.object({ name: z.string(), plus: z.int() });
/** A unit of the game, by its id, or anything else by its name alone. */
const thingSchema = z.object({ unit: z.string().nullable(), name: z.string() });

export const asideSchema = z.discriminatedUnion('is', [
  /** Dice that show `from` or more are counted. */
  z.object({ is: z.literal('roll'), thrown: throwSchema, from: z.int().nullable() }),
  z.object({ is: z.literal('lookup'), findings: z.array(findingSchema).min(1) }),
  z.object({ is: z.literal('shuffle'), deck: z.string(), name: z.string() }),
  z.object({
    is: z.literal('general'),
    side,
    /** The id of the set whose opponent it is. */
    set: z.string(),
    temper: factorSchema.extend({ text: z.string() }),
    /** Null for a temper that was chosen. */
    thrown: throwSchema.nullable(),
  }),
  z.object({
    is: z.literal('order'),
    side,
    to: thingSchema,
    /** The name of its kind of troops. */
    troops: z.string(),
    factors: z.array(factorSchema),
    findings: z.array(findingSchema).min(1),
  }),
  /** Which marker is which is never stored: it is dealt from the game's seed when one is spotted. */
  z.object({
    is: z.literal('hide'),
    side,
    things: z.array(thingSchema),
    dummies: z.int().min(0),
    /** The number of its first marker. */
    first: z.int().min(1),
  }),
  /** `found` is null for a dummy. */
  z.object({ is: z.literal('spot'), side, marker: z.int(), found: thingSchema.nullable() }),
]);

export type Aside = z.infer<typeof asideSchema>;
export type AsideOf<Is extends Aside['is']> = Extract<Aside, { is: Is }>;
export type Throw = z.infer<typeof throwSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Factor = z.infer<typeof factorSchema>;
export type Thing = z.infer<typeof thingSchema>;
