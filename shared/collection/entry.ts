import { z } from 'zod';
import { idSchema } from '../records/ids';
import type { Link, RecordKind } from '../records/kinds';
import { PHOTO_TYPES, photoFilesOf } from './photos/files';

/** The fields of an entry that are plain text, in the order in which they are shown. */
export const TEXT_FIELDS = [
  'maker',
  'range',
  'code',
  'scale',
  'period',
  'army',
  'basing',
  'location',
  'notes',
  'recipe',
] as const;

export const OWNERSHIPS = ['owned', 'wished', 'ordered', 'sold'] as const;

/** A day, or as much of one as is known: `2021-03-14`, `2021-03` or `2021`. These sort as text. */
export const dateSchema = z.string().regex(/^\d{4}(-\d\d){0,2}$/);
const fraction = z.number().min(0).max(1);
const text = z.string().optional();

/** A file's SHA-256 and its media type, which make its name in the library. */
const photoFileSchema = z.object({ hash: z.string().regex(/^[\da-f]{64}$/), type: z.enum(PHOTO_TYPES) });

export const photoSchema = photoFileSchema.extend({
  /** In pixels, the right way up. */
  width: z.int().positive(),
  height: z.int().positive(),
  /** The part that goes on a card, in fractions of the width and height. */
  crop: z.object({ x: fraction, y: fraction, width: fraction.gt(0), height: fraction.gt(0) }).optional(),
  /** The file as it was given, where it had to be converted to be shown, as HEIC has. */
  original: photoFileSchema.optional(),
  caption: text,
  /** As much as is known of when, by the clock on the wall: from `2021` to `2021-03-14T18:22:01`. These sort as text. */
  taken: z
    .string()
    .regex(/^\d{4}(-\d\d(-\d\d(T\d\d:\d\d:\d\d)?)?)?$/)
    .optional(),
});

/** Figures that went from one stage to another. `from` is null where a spreadsheet gave only the date. */
const moveSchema = z.object({
  on: dateSchema,
  from: idSchema.nullable(),
  to: idSchema,
  count: z.int().positive(),
  /** The painting session in which they moved, which may since have been deleted. */
  session: idSchema.optional(),
});

/** A line of the collection. What is empty is left out, which keeps a large collection quick to open. */
export const entrySchema = z.object({
  kind: z.literal('entry'),
  id: idSchema,
  name: z.string(),
  ownership: z.enum(OWNERSHIPS),
  /** How many figures are at each stage, by the stage's id. The quantity is their sum, and may be 0. */
  counts: z.record(idSchema, z.int().positive()),
  /** The dated part of its history, oldest first. Figures that came with no date are in `counts` alone. */
  moves: z.array(moveSchema).optional(),
  maker: text,
  range: text,
  code: text,
  scale: text,
  period: text,
  army: text,
  basing: text,
  /** Where it is kept. */
  location: text,
  notes: text,
  /** How it was painted. */
  recipe: text,
  /** The recipe that it shares with others. */
  recipeId: idSchema.optional(),
  /** What the whole entry cost, not one figure of it, in the library's currency: 12.5 is £12.50. */
  price: z.number().min(0).optional(),
  bought: dateSchema.optional(),
  tags: z.array(z.string()).optional(),
  /** The user's own fields, by their names. */
  fields: z.record(z.string(), z.string()).optional(),
  /** The first is the one on cards and in play. */
  photos: z.array(photoSchema).optional(),
  /** The id of its profile under each rule set, by the rule set's id. */
  profiles: z.record(z.string(), idSchema).optional(),
  /** The keys of the units of game data that it has stood for. */
  datasheets: z.array(z.string()).optional(),
  /** The splits and merges that its figures came through, each from one entry's id to another's. A sheet's rows follow them. */
  lineage: z.array(z.tuple([idSchema, idSchema])).optional(),
  deletedAt: text,
});

export type Entry = z.infer<typeof entrySchema>;
export type Photo = z.infer<typeof photoSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Ownership = Entry['ownership'];
export type TextField = (typeof TEXT_FIELDS)[number];

export const TEXT_LABELS: Record<TextField, string> = {
  maker: 'Maker',
  range: 'Range',
  code: 'Code',
  scale: 'Scale',
  period: 'Period',
  army: 'Army',
  basing: 'Basing',
  location: 'Location',
  notes: 'Notes',
  recipe: 'Paint recipe',
};

export const OWNERSHIP_LABELS: Record<Ownership, string> = {
  owned: 'Owned',
  wished: 'Wished for',
  ordered: 'On order',
  sold: 'Sold',
};

export function quantityOf(entry: Pick<Entry, 'counts'>): number {
  let quantity = 0;
  for (const stage in entry.counts) quantity += entry.counts[stage]!;
  return quantity;
}

/** The value of a field of the user's own, whose name may be anything, `constructor` included. */
export function ownField({ fields }: Entry, name: string): string {
  return fields && Object.hasOwn(fields, name) ? fields[name]! : '';
}

declare module '../records/records' {
  interface RecordTypes {
    entry: Entry;
  }
}

export function toRecipe<From extends { recipeId?: string }>(): Link<From> {
  return {
    to: 'recipe',
    ids: ({ recipeId }) => [recipeId ?? null],
    without: (record) => ({ ...record, recipeId: undefined }),
  };
}

export const entryKind: RecordKind<Entry> = {
  noun: 'entry',
  files: { noun: 'photo', names: photoFilesOf },
  links: [
    {
      to: 'profile',
      ids: (entry) => Object.values(entry.profiles ?? {}),
      without: (entry, gone) => ({
        ...entry,
        profiles: Object.fromEntries(Object.entries(entry.profiles ?? {}).filter(([, id]) => !gone.has(id))),
      }),
    },
    toRecipe(),
  ],
};
