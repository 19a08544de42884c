import { z } from 'zod';
import { campaignSchema } from '../campaigns/records';
import { entrySchema } from '../collection/entry';
import { gameSchema, openingSchema, stepSchema } from '../engine/records';
import { boutSheetSchema, eventSchema } from '../events/records';
import { jsonObjectSchema } from '../json';
import {
  memberOriginSchema,
  rosterFileSchema,
  rosterOriginSchema,
  unitOriginSchema,
} from '../rosters/origin';
import { definitionSchema } from '../rules/home-made/definition';
import { layoutSchema } from '../table/layouts/saved';
import { HOME_MADE, idSchema } from './ids';
import { MIGRATIONS } from './migrations';

/** The version of the library's format. A library of a higher one is refused untouched. */
export const FORMAT_VERSION = 1 + MIGRATIONS.length;

export { idSchema };

/** When it was moved to the bin. Whatever refers to it keeps it, marked as deleted. */
const deletedAt = z.string().optional();

const memberSchema = z.object({
  profileId: idSchema,
  count: z.int().min(0),
  origin: memberOriginSchema.optional(),
});

const armyUnitSchema = z.object({
  id: idSchema,
  /** Empty for a unit that goes by its first profile's name. */
  name: z.string(),
  traits: jsonObjectSchema,
  members: z.array(memberSchema),
  /** The entries of the collection that stand for it, and how many figures of each. */
  links: z.array(z.object({ entryId: idSchema, count: z.int().min(0) })).optional(),
  origin: unitOriginSchema.optional(),
});

const profileSchema = z.object({
  kind: z.literal('profile'),
  id: idSchema,
  ruleSet: z.string(),
  name: z.string(),
  /** By the ids of the rule set's stat fields. A value outside the rules is kept, and flagged. */
  stats: jsonObjectSchema,
  notes: z.string(),
  deletedAt,
  /** In the bin: the army that it was taken out of, and rejoins when restored. */
  deletedFrom: idSchema.optional(),
  /** In the bin: the unit that it left, and what it was there. */
  deletedAs: z
    .object({
      unit: armyUnitSchema.omit({ members: true, links: true }),
      member: memberSchema.omit({ profileId: true }),
    })
    .optional(),
});

const armySchema = z.object({
  kind: z.literal('army'),
  id: idSchema,
  ruleSet: z.string(),
  name: z.string(),
  colour: z.string().regex(/^#[0-9a-f]{6}$/),
  houseRulesId: idSchema.nullable(),
  traits: jsonObjectSchema,
  units: z.array(armyUnitSchema),
  notes: z.string(),
  roster: rosterOriginSchema.optional(),
  deletedAt,
});

const houseRulesSchema = z.object({
  kind: z.literal('houseRules'),
  id: idSchema,
  ruleSet: z.string(),
  name: z.string(),
  /** Only the options that differ from the rule set's defaults. */
  values: jsonObjectSchema,
  deletedAt,
});

const homeMadeSchema = definitionSchema.extend({
  kind: z.literal('ruleSet'),
  id: idSchema.startsWith(HOME_MADE),
  deletedAt,
});

/** One remembered choice, such as the paper size. See `settings.ts`. */
const settingSchema = z.object({ kind: z.literal('setting'), id: idSchema, value: z.json() });

export const recordSchema = z.discriminatedUnion('kind', [
  entrySchema,
  profileSchema,
  armySchema,
  houseRulesSchema,
  homeMadeSchema,
  rosterFileSchema,
  layoutSchema,
  settingSchema,
  gameSchema,
  openingSchema,
  stepSchema,
  eventSchema,
  boutSheetSchema,
  campaignSchema,
]);

export type LibraryRecord = z.infer<typeof recordSchema>;
export type Kind = LibraryRecord['kind'];
export type RecordOf<K extends Kind> = Extract<LibraryRecord, { kind: K }>;
export type Profile = RecordOf<'profile'>;
export type Army = RecordOf<'army'>;
export type ArmyUnit = z.infer<typeof armyUnitSchema>;
export type HomeMade = RecordOf<'ruleSet'>;
export type HouseRules = RecordOf<'houseRules'>;

/** The records that are read only when their game is opened, so that years of play don't slow the start. */
export type GamePart = RecordOf<'opening' | 'step'>;

export function isGamePart(record: LibraryRecord): record is GamePart {
  return record.kind === 'opening' || record.kind === 'step';
}

/** Read access to a library's records, in the window or in main. */
export interface Records {
  /** A record, even one in the bin. */
  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined;
  /** Every record of a kind that is not in the bin, oldest first. */
  all<K extends Kind>(kind: K): readonly RecordOf<K>[];
  /** Every record of a kind that is in the bin. */
  binned<K extends Kind>(kind: K): readonly RecordOf<K>[];
}

/** What pure code cannot make for itself. */
export interface Stamps {
  newId(): string;
  /** The time, in ISO 8601. */
  now(): string;
}
