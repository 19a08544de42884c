import { z } from 'zod';

/** Ids are unique across kinds. Some name a file, so they hold no other characters. */
export const idSchema = z.string().regex(/^[\w-]{1,64}$/);

/** Begins the id of every rule set that is a record, which tells it from those that ship. */
export const HOME_MADE = 'home-';

export function isHomeMade(ruleSetId: string): boolean {
  return ruleSetId.startsWith(HOME_MADE);
}
