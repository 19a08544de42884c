import { z } from 'zod';
import { colourSchema } from '../rules/pieces';

const paintSchema = z.object({ name: z.string(), origin: z.string(), colour: colourSchema.nullable() });

/** The parts of a paint recipe, as its card has them. */
export const recipePartsSchema = z.array(
  z.object({
    name: z.string(),
    steps: z.array(z.object({ technique: z.string(), paints: z.array(paintSchema), note: z.string() })),
  }),
);
