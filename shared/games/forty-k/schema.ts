import { z } from 'zod';
import { amountSchema, faceSchema, testSchema } from '../../attacks/schemas';

/** One model, against an attack. */
const guardSchema = z.object({
  wounds: z.int().min(1).max(10_000),
  /** The natural roll that saves. */
  save: faceSchema,
  feelNoPain: faceSchema,
  lessDamage: z.int().min(0),
});

/** What the dice need: all that the procedure and the solver are told. */
export const numbersSchema = z.object({
  /** Of all the weapons together. */
  attacks: amountSchema,
  /** Null where every attack hits. */
  hit: testSchema.nullable(),
  sustained: amountSchema,
  lethal: z.boolean(),
  wound: testSchema,
  devastating: z.boolean(),
  damage: amountSchema,
  guards: z.array(guardSchema),
  /** The saves are thrown together and taken from the lowest up, which matters only where the models' saves differ. */
  lowestFirst: z.boolean(),
});

export type Guard = z.infer<typeof guardSchema>;
export type Numbers = z.infer<typeof numbersSchema>;
