import { z } from 'zod';
import { counted } from '../base/counted';
import { some } from '../base/words';
import type { Shareable } from '../records/sharing';
import { paintsIn } from './needs';
import { recipeSchema, type Recipe } from './records';
import { PAINTS } from './swatch';

const MOST_STEPS = 1000;

const idsIn = (parts: Recipe['parts']): string[] =>
  parts.flatMap((part) => [part, ...part.steps].map(({ id }) => id));

/** It holds no photos, and nothing of the rack or of what is painted with it. */
export const RECIPE_FILE: Shareable<Pick<Recipe, 'name' | 'notes' | 'parts'>> = {
  kind: 'recipe',
  noun: 'recipe',
  article: 'a',
  version: 1,
  contents: z.object({
    name: z.string(),
    notes: z.string().default(''),
    parts: recipeSchema.shape.parts
      .refine((parts) => idsIn(parts).length <= MOST_STEPS, `expected at most ${MOST_STEPS} parts and steps`)
      .refine((parts) => new Set(idsIn(parts)).size === idsIn(parts).length, 'expected no id to come twice'),
  }),
  describe(recipe) {
    const paints = paintsIn(recipe).map(({ name }) => name);
    const parts = recipe.parts.flatMap(({ name }) => name || []);
    return [
      ...(parts.length > 0 ? [`It is for: ${some(parts, 12)}.`] : []),
      `It uses ${counted(paints.length, PAINTS)}${paints.length > 0 ? `: ${some(paints, 12)}` : ''}.`,
    ];
  },
  place: (id) => `collection/recipes/${id}`,
};
