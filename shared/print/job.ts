import { z } from 'zod';
import { colourSchema, pieceSchema, statSchema } from '../rules/pieces';
import type { CardFace } from '../rules/rule-set';
import { bracketSchema } from './bracket';
import { sheetSchema } from './datasheets/sheet';
import { mapSchema } from './map';
import { photoSchema } from './photo';
import { recipePartsSchema } from './recipe';
import { MAX_COPIES, printSettingsSchema } from './settings';

const cells = z.array(z.string());
const sourceSchema = z.enum(['plain', 'author', 'ruling', 'variant', 'own']);

const ruleSchema = z.object({
  term: z.string(),
  text: z.string(),
  source: sourceSchema,
  /** For one that is not the unit's own, and that a glossary takes in. */
  scope: z.enum(['army', 'core', 'weapon']).optional(),
});

const faceSchema = z.object({
  name: z.string(),
  subtitle: z.string(),
  cost: z.string().nullable(),
  flags: cells,
  stats: z.array(statSchema),
  tables: z.array(z.object({ title: z.string(), head: cells, rows: z.array(cells) })),
  ranges: z.array(z.object({ title: z.string(), bands: z.array(statSchema) })).optional(),
  rules: z.array(ruleSchema),
  tracks: z.array(z.object({ label: z.string(), boxes: z.number() })),
}) satisfies z.ZodType<CardFace>;

const cardSchema = z.object({
  /** Its unit's id, by which the user chooses it. */
  id: z.string(),
  face: faceSchema,
  /** For one that is set as a datasheet. */
  sheet: sheetSchema.optional(),
  /** What tells it from its twins ("B"), or how many units it stands for ("×3"). */
  tag: z.string().optional(),
  army: z.string(),
  /** The rules that gave its numbers, where they may not be the job's. */
  rules: z.string().optional(),
  colour: colourSchema,
  photo: photoSchema.optional(),
  /** Drawn with a name to be read from afar, and its picture to one side. */
  boxLabel: z.boolean().optional(),
  /** It has only a few sentences, which are set large. */
  chance: z.boolean().optional(),
  recipe: recipePartsSchema.optional(),
});

/** A photo, or a drawing as a whole SVG file, over its caption. Saved as a picture, it is called `file`. */
const figureSchema = z.object({
  type: z.literal('figure'),
  file: z.string(),
  caption: z.string(),
  width: z.number().positive(),
  height: z.number().positive(),
  photo: photoSchema.optional(),
  svg: z.string().optional(),
  /** Its photo is saved small. */
  forPhone: z.boolean().optional(),
});

const blockSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('heading'), text: z.string() }),
  z.object({
    type: z.literal('paragraph'),
    term: z.string().optional(),
    text: z.string(),
    source: sourceSchema.optional(),
  }),
  z.object({
    type: z.literal('ability'),
    name: z.string(),
    /** The units that have it. */
    holders: z.string(),
    timing: z.string(),
    onceAGame: z.boolean(),
    text: z.string(),
  }),
  z.object({ type: z.literal('warning'), text: z.string() }),
  /** A line with a box to tick. */
  z.object({ type: z.literal('errand'), text: z.string() }),
  /** An entry of a catalogue, beside its photo or emblem. */
  z.object({
    type: z.literal('item'),
    name: z.string(),
    value: z.string(),
    lines: cells,
    photo: photoSchema.optional(),
  }),
  z.object({
    type: z.literal('table'),
    title: z.string().optional(),
    head: cells,
    rows: z.array(cells),
    /** Tall, ruled rows to write in. */
    form: z.boolean().optional(),
    /** The columns' widths, in proportion, where their contents should not decide them. */
    shares: z.array(z.number().positive()).optional(),
    /** Shades every other row, for one that is read across many columns. */
    striped: z.boolean().optional(),
    /** A lesser line beneath any cell, by row and column. */
    under: z.array(cells).optional(),
  }),
  /** A result slip, to be cut out. `results` are the boxes that each side may tick. */
  z.object({
    type: z.literal('slip'),
    title: z.string(),
    event: z.string(),
    sides: z.array(z.object({ name: z.string(), about: z.string() })),
    results: cells,
  }),
  bracketSchema,
  mapSchema,
  figureSchema,
]);

const documentSchema = z.object({
  title: z.string(),
  subtitle: z.string(),
  /** Figures for the head of the first page, such as totals. */
  facts: z.array(statSchema),
  colour: colourSchema.optional(),
  columns: z.int().min(1).max(3),
  /** Whether to set the type as large as will keep it to one page. */
  onePage: z.boolean(),
  /** The size of its type, where the usual does not suit. It is set no smaller to keep it to one page. */
  points: z.number().min(6).max(16).optional(),
  blocks: z.array(blockSchema),
});

/** What is printed, in the terms of one of the ways of filling a page. */
const contentSchema = z.discriminatedUnion('layout', [
  z.object({
    layout: z.literal('cards'),
    /** A datasheet with no copies is not printed, but counts towards the size of its deck. */
    cards: z.array(cardSchema.extend({ copies: z.int().min(0).max(MAX_COPIES) })),
  }),
  z.object({ layout: z.literal('documents'), documents: z.array(documentSchema) }),
  z.object({ layout: z.literal('pieces'), pieces: z.array(pieceSchema) }),
  z.object({ layout: z.literal('test-page') }),
]);

/** All that the print page needs: it reads nothing from the library. */
export const printJobSchema = z.object({
  title: z.string(),
  /** The rules that gave the numbers, for the foot of each card and page. */
  rules: z.string(),
  settings: printSettingsSchema,
  content: contentSchema,
});

export type Photo = z.infer<typeof photoSchema>;
export type Card = z.infer<typeof cardSchema>;
export type Block = z.infer<typeof blockSchema>;
export type FigureBlock = z.infer<typeof figureSchema>;
export type PrintDocument = z.infer<typeof documentSchema>;
export type Content = z.infer<typeof contentSchema>;
export type PrintJob = z.infer<typeof printJobSchema>;
