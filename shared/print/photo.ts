import { z } from 'zod';

const fraction = z.number().min(0).max(1);

export const photoSchema = z.object({
  url: z.string().regex(/^\/photos\/[\w./?=&-]+$/),
  /** The only part that may show, in fractions of the photo's width and height. */
  crop: z.object({ x: fraction, y: fraction, width: fraction.gt(0), height: fraction.gt(0) }).optional(),
});
