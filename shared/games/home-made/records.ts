import { z } from 'zod';
import { idSchema } from '../../records/ids';
import { deletedAt } from '../../records/kinds';
import { HOME_MADE } from '../../rules/games';
import { definitionSchema, type Definition } from './definition';

export const homeMadeSchema = definitionSchema.extend({
  kind: z.literal('ruleSet'),
  id: idSchema.startsWith(HOME_MADE),
  deletedAt,
});

export type HomeMade = z.infer<typeof homeMadeSchema>;

declare module '../../records/records' {
  interface RecordTypes {
    ruleSet: HomeMade;
  }
}

export function definitionOf(record: HomeMade): Definition {
  return Object.fromEntries(
    Object.entries(record).filter(([key]) => key in definitionSchema.shape),
  ) as Definition;
}
