import { z } from 'zod';
import { dateSchema, photoSchema } from '../collection/entry';
import { photoFilesOf } from '../collection/photos/files';
import { idSchema } from '../records/ids';
import { deletedAt, type RecordKind } from '../records/kinds';

export const FINISHES = ['plain', 'metallic', 'wash', 'primer', 'effect'] as const;
export const STOCKS = ['owned', 'low', 'wanted'] as const;

/** A paint, whoever has it. The rack and recipes each hold the whole of it, so that no later list can change them. */
const swatchSchema = z.object({
  name: z.string(),
  brand: z.string(),
  range: z.string(),
  code: z.string(),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/)
    .nullable(),
  /** Only where the user has said. Otherwise `finishOf` reads it from the range and the name. */
  finish: z.enum(FINISHES).optional(),
});

/** A paint on the rack. */
export const paintSchema = swatchSchema.extend({
  kind: z.literal('paint'),
  id: idSchema,
  stock: z.enum(STOCKS),
  /** One, if it is left out. */
  pots: z.int().positive().optional(),
  /** What all its pots cost, in the library's currency. */
  price: z.number().min(0).optional(),
  bought: dateSchema.optional(),
  notes: z.string().optional(),
  /** What each sheet last said of it, by field, so that importing that sheet again undoes no edit. */
  imported: z.record(z.string(), z.record(z.string(), z.union([z.string(), z.number()]))).optional(),
  deletedAt,
});

const recipeStepSchema = z.object({
  id: idSchema,
  technique: z.string(),
  paints: z.array(swatchSchema),
  note: z.string(),
});

export const recipeSchema = z.object({
  kind: z.literal('recipe'),
  id: idSchema,
  name: z.string(),
  notes: z.string(),
  parts: z.array(z.object({ id: idSchema, name: z.string(), steps: z.array(recipeStepSchema) })),
  photos: z.array(photoSchema).optional(),
  deletedAt,
});

export type Swatch = z.infer<typeof swatchSchema>;
export type Paint = z.infer<typeof paintSchema>;
export type Finish = (typeof FINISHES)[number];
export type Stock = Paint['stock'];
export type Recipe = z.infer<typeof recipeSchema>;
export type RecipePart = Recipe['parts'][number];
export type RecipeStep = z.infer<typeof recipeStepSchema>;

declare module '../records/records' {
  interface RecordTypes {
    paint: Paint;
    recipe: Recipe;
  }
}

export const recipeKind: RecordKind<Recipe> = {
  noun: 'recipe',
  files: { noun: 'photo', names: photoFilesOf },
  links: [],
};
