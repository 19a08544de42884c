import { z } from 'zod';
import { idSchema } from '../../library/ids';
import { deletedAt } from '../../library/kinds';
import { HOME_MADE } from '../games';
import { definitionSchema, type Definition } from './definition';

export const homeMadeSchema = definitionSchema.extend({
  kind: z.literal('ruleSet'),
  id: idSchema.startsWith(HOME_MADE),
  deletedAt,
});

export type HomeMade = z.infer<typeof homeMadeSchema>;

declare module '../../library/records' {
  interface RecordTypes {
    ruleSet: HomeMade;
  }
}

export function definitionOf(record: HomeMade): Definition {
  return Object.fromEntries(
    Object.entries(record).filter(([key]) => key in definitionSchema.shape),
  ) as Definition;
}
