import { z } from 'zod';
import type { Setting } from '../records/settings';
import { CARD_SIZES, OWN_SIZE_LIMITS, type Size } from '../rules/paper';

export const LOOKS = { heraldic: 'Heraldic', manual: 'Field manual', ink: 'Ink saver' } as const;
export const SIDES = { fronts: 'Fronts only', fold: 'Fold-over', duplex: 'Duplex' } as const;
export const FLIPS = { long: 'Long edge', short: 'Short edge' } as const;
/** The sizes among which one is chosen for datasheets, from the smallest. Each gets the most from both papers. */
export const SHEET_SIZES = ['standard', 'tarot', 'quarter', 'half'] as const;
export const MAX_BLEED = 3;
export const MAX_OFFSET = 10;
export const MAX_COPIES = 99;

const keyOf = <Key extends string>(table: Record<Key, unknown>): z.ZodEnum<{ [K in Key]: K }> =>
  z.enum(Object.keys(table) as Key[]);
const between = ({ min, max }: { min: number; max: number }): z.ZodNumber => z.number().min(min).max(max);
const offset = between({ min: -MAX_OFFSET, max: MAX_OFFSET });

const size = z.union([keyOf(CARD_SIZES), z.literal('own')]);

export const printSettingsSchema = z.object({
  paper: z.enum(['a4', 'letter']),
  size,
  ownSize: z.object({ width: between(OWN_SIZE_LIMITS.width), height: between(OWN_SIZE_LIMITS.height) }),
  look: keyOf(LOOKS),
  cutMarks: z.boolean(),
  bleed: between({ min: 0, max: MAX_BLEED }),
  sides: keyOf(SIDES),
  /** The edge of the paper about which a duplex printer turns it. */
  flip: keyOf(FLIPS),
  /** How far the backs are moved, right and down on their own page, to make up for the printer. */
  offset: z.object({ x: offset, y: offset }),
  /** One card for identical units, with a row of boxes for each. */
  merge: z.boolean(),
  /** Rules that different units share go on a page after the cards. */
  sharedRules: z.boolean(),
  /** Datasheets have a size and a merging of their own, since what suits a duel does not suit them. */
  sheetSize: z.union([z.literal('auto'), size]).default('auto'),
  sheetMerge: z.boolean().default(true),
  /** Their army-wide and core rules are printed once, after the cards. */
  glossary: z.boolean().default(true),
  /** A leader shares the card of the unit that it has joined. */
  leaders: z.boolean().default(true),
});

export type PrintSettings = z.infer<typeof printSettingsSchema>;

export const PRINT_SETTINGS: Setting<PrintSettings> = {
  id: 'print',
  schema: printSettingsSchema,
  initial: {
    paper: 'a4',
    size: 'standard',
    ownSize: { width: 80, height: 110 },
    look: 'heraldic',
    cutMarks: true,
    bleed: 0,
    sides: 'fronts',
    flip: 'long',
    offset: { x: 0, y: 0 },
    merge: false,
    sharedRules: false,
    sheetSize: 'auto',
    sheetMerge: true,
    glossary: true,
    leaders: true,
  },
};

export function cardSize({ size, ownSize }: PrintSettings): Size {
  const { width, height } = size === 'own' ? ownSize : CARD_SIZES[size];
  return { width, height };
}
