import { z } from 'zod';
import { dateSchema, photoSchema } from '../collection/entry';
import { photoFilesOf } from '../collection/photos/files';
import { idSchema } from '../records/ids';
import { deletedAt, type Link, type RecordKind } from '../records/kinds';

export const MOST_SIDES = 6;

const text = z.string().optional();

const sideSchema = z.object({
  /** The player's name, or empty for a side that is known only by its army. */
  name: z.string(),
  army: text,
  faction: text,
  score: z.number().optional(),
  /** Allies win together. If no side won, it was a draw. */
  won: z.literal(true).optional(),
});

/** A game as a person or a sheet tells it. */
const accountSchema = z.object({
  date: dateSchema.optional(),
  game: text,
  mission: text,
  /** The event or the round, in words. */
  occasion: text,
  notes: text,
  sides: z.array(sideSchema).min(2).max(MOST_SIDES),
});

/** A game that was played without the tracker. */
export const resultSchema = accountSchema.extend({
  kind: z.literal('result'),
  id: idSchema,
  /** Made from its sides. */
  name: z.string(),
  sides: z
    .array(sideSchema.extend({ playerId: idSchema.optional(), armyId: idSchema.optional() }))
    .min(2)
    .max(MOST_SIDES),
  /** It orders the games of one day. */
  loggedAt: z.string(),
  photos: z.array(photoSchema).optional(),
  /** What its row last said, and an id that the rows of one sheet share. So a second import undoes no edit. */
  imported: z.object({ sheet: idSchema, said: accountSchema }).optional(),
  deletedAt,
});

export type Account = z.infer<typeof accountSchema>;
export type Result = z.infer<typeof resultSchema>;
export type ResultSide = Result['sides'][number];

declare module '../records/records' {
  interface RecordTypes {
    result: Result;
  }
}

function linkOfSides(to: 'player' | 'army'): Link<Result> {
  const field = `${to}Id` as const;
  return {
    to,
    ids: ({ sides }) => sides.map((side) => side[field] ?? null),
    without: (result, gone) => ({
      ...result,
      sides: result.sides.map((side) =>
        gone.has(side[field] ?? '') ? { ...side, [field]: undefined } : side,
      ),
    }),
  };
}

export const resultKind: RecordKind<Result> = {
  noun: 'result',
  files: { noun: 'photo', names: photoFilesOf },
  links: [linkOfSides('player'), linkOfSides('army')],
};
