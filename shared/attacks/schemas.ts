import { z } from 'zod';

// A game stores the numbers of an attack that is under way, so they are checked like anything else in a library.

export const faceSchema = z.int().min(2).max(1000);

export const testSchema = z.object({
  needs: faceSchema,
  critical: faceSchema,
  reroll: z.enum(['none', 'ones', 'failed']),
});

const many = z.int().min(0).max(10_000);

export const amountSchema = z.object({
  dice: z.array(z.object({ count: many, sides: faceSchema })),
  plus: many,
});
