import { z } from 'zod';

/** Ids are unique across kinds. Some name a file, so they hold no other characters. */
export const idSchema = z.string().regex(/^[\w-]{1,64}$/);
