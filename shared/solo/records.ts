import { z } from 'zod';
import { idSchema } from '../records/ids';
import { deletedAt } from '../records/kinds';

export const MOST = {
  name: 80,
  text: 1000,
  tables: 100,
  rows: 1000,
  columns: 8,
  decks: 30,
  cards: 300,
  copies: 99,
  /** Of an opponent's tempers, kinds of troops or factors. */
  parts: 20,
  /** Each has a digit for its key. */
  situations: 9,
  plus: 99,
};

const name = z.string().max(MOST.name).default('');
const text = z.string().max(MOST.text).default('');
const plus = z.int().min(-MOST.plus).max(MOST.plus).default(0);
const id = idSchema;

function listOf<Part extends z.ZodType<{ id: string }>>(
  part: Part,
  most: number,
): z.ZodDefault<z.ZodArray<Part>> {
  const distinct = (parts: { id: string }[]): boolean =>
    new Set(parts.map((each) => each.id)).size === parts.length;
  return z.array(part).max(most).refine(distinct, 'two of them have the same id').default([]);
}

/** `roll` is as it was typed: `1-3`, `6+`. There is a cell for each column, or one if there are no columns. */
const rowSchema = z.object({ id, roll: name, cells: z.array(text).max(MOST.columns).default([]) });

const tableSchema = z.object({
  id,
  name,
  dice: name,
  columns: z.array(name).max(MOST.columns).default([]),
  rows: listOf(rowSchema, MOST.rows),
});

const cardSchema = z.object({
  id,
  name,
  text,
  copies: z.int().min(1).max(MOST.copies).default(1),
  /** Once it is drawn, the whole deck is shuffled. */
  shuffles: z.boolean().default(false),
});

const deckSchema = z.object({ id, name, cards: listOf(cardSchema, MOST.cards) });

export const OPPONENT_PARTS = {
  tempers: z.object({ id, name, plus, text }),
  /** Each reads the column of its own name. `words`, with commas between, tell which units are of it. */
  troops: z.object({ id, name, words: text }),
  /** `table` is an id. A unit that the tracker describes with one of the `words` is known to be in it. */
  situations: z.object({ id, name, table: z.string().max(64).default(''), words: text }),
  /** One that is not asked applies once that `share`, in percent, has been lost. */
  factors: z.object({
    id,
    name,
    plus,
    when: z.enum(['asked', 'unit', 'army', 'enemy']).default('asked'),
    share: z.int().min(1).max(100).default(50),
  }),
};

/** Tables and decks that may lead to each other, and a programmed opponent if it has any situations. */
export const soloSetSchema = z.object({
  name: z.string().max(MOST.name),
  text,
  tables: listOf(tableSchema, MOST.tables),
  decks: listOf(deckSchema, MOST.decks),
  tempers: listOf(OPPONENT_PARTS.tempers, MOST.parts),
  troops: listOf(OPPONENT_PARTS.troops, MOST.parts),
  situations: listOf(OPPONENT_PARTS.situations, MOST.situations),
  factors: listOf(OPPONENT_PARTS.factors, MOST.parts),
});

/** A game's log holds what it took from a set, so nothing refers to one. */
export const ownSoloSetSchema = soloSetSchema.extend({ kind: z.literal('solo'), id, deletedAt });

export type SoloContents = z.infer<typeof soloSetSchema>;
export type SoloSet = SoloContents & { id: string };
export type OwnSoloSet = z.infer<typeof ownSoloSetSchema>;
export type Table = z.infer<typeof tableSchema>;
export type Row = z.infer<typeof rowSchema>;
export type Deck = z.infer<typeof deckSchema>;
export type Card = z.infer<typeof cardSchema>;
export type OpponentPart<List extends keyof typeof OPPONENT_PARTS> = SoloContents[List][number];

declare module '../records/records' {
  interface RecordTypes {
    solo: OwnSoloSet;
  }
}
