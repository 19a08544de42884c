// Leads a new user from what they have to an army of their own, printed.
import { z } from 'zod';
import type { Records } from '../records/records';
import type { Setting } from '../records/settings';
import type { Army } from './records';

const guideSchema = z.object({
  have: z.enum(['sheet', 'list', 'data', 'nothing']),
  /** The armies that were there before it began. */
  known: z.array(z.string()),
});

export type Guide = z.infer<typeof guideSchema>;

/** Null before it begins, and once it is done or dismissed. */
export const FIRST_ARMY: Setting<Guide | null> = {
  id: 'first-army',
  schema: guideSchema.nullable(),
  initial: null,
};

export function guideFrom(have: Guide['have'], records: Records): Guide {
  return { have, known: records.all('army').map(({ id }) => id) };
}

export type NextStep =
  { to: 'fill' | 'print'; army: Army } | { to: 'bring' | 'enrol' | 'build-from-data' | 'build-from-rules' };

/** It goes by what the library holds, so it follows a user who takes another way, and an undo. */
export function nextStep({ have, known }: Guide, records: Records): NextStep {
  const army = records.all('army').findLast(({ id }) => !known.includes(id));
  if (army) return { to: army.units.some(({ setting }) => !setting) ? 'print' : 'fill', army };
  if (records.all('gameData').length > 0) return { to: 'build-from-data' };
  if (records.all('entry').length > 0) return { to: 'enrol' };
  return { to: have === 'nothing' && records.all('ruleSet').length > 0 ? 'build-from-rules' : 'bring' };
}
