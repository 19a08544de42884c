import { z } from 'zod';
import { region } from '../base/locale';
import type { Setting } from './settings';

/** Where a tape measure has inches on it. */
const IN_INCHES = ['US', 'GB', 'IE', 'CA'];

export const LENGTHS: Setting<'inches' | 'both'> = {
  id: 'lengths',
  schema: z.enum(['inches', 'both']),
  get initial() {
    return IN_INCHES.includes(region()) ? 'inches' : 'both';
  },
};

/** From 1 for Monday to 7 for Sunday. */
export const WEEK_START: Setting<number> = { id: 'week-start', schema: z.int().min(1).max(7), initial: 1 };
