import { z } from 'zod';
import { jsonObjectSchema, type JsonObject } from '../base/json';
import { datasheetSchema, type Datasheet } from './datasheet';
import { sheetSetupSchema, type SheetSetup } from './sheet/mission';

/** Some figures of one profile. */
export interface Member<Stats = JsonObject> {
  profileId: string;
  name: string;
  stats: Stats;
  count: number;
  /** For models that are described by their game's own data, and not by the rule set's stats. */
  datasheet?: Datasheet;
}

export interface Unit<Stats = JsonObject> {
  /** Unique within a game, even when both sides field the same army. */
  id: string;
  name: string;
  /** In a game, the id that it has in its army. */
  from?: string;
  /** The id of the unit in its force that it has joined, as a leader does its bodyguard. */
  leads?: string;
  /** What belongs to the unit as a whole, and not to a profile. */
  traits: JsonObject;
  members: Member<Stats>[];
  /** Where any of its members has one. */
  datasheet?: Datasheet;
  /** What it has gained in a campaign. */
  veteran?: z.infer<typeof veteranSchema>;
  /** What its source leaves in doubt, a sentence each. */
  problems?: string[];
  /** The rules of its game's data that it breaks. */
  errors?: string[];
}

/** An army with all worked out that can be: what a rule set checks, prints and plays. */
export interface Force<Stats = JsonObject> {
  armyId: string | null;
  name: string;
  colour: string;
  traits: JsonObject;
  units: Unit<Stats>[];
  /** Rules and settings of the army as a whole. They have cards and may have costs, but are never fielded. */
  armyRules?: Unit<Stats>[];
  /** The name of its game, where that is not its rule set's. */
  game?: string;
  /** As a unit's, for what is no one unit's. */
  problems?: string[];
  errors?: string[];
}

/** All that a game is played with, frozen when it starts. */
export interface Setup<Stats = JsonObject, Options = JsonObject> {
  /** A value for every option of the rule set. */
  options: Options;
  /** The name of the house rules that gave those values, if any. */
  houseRules: string | null;
  /** Where they are in the library, which may since have changed or lost them. */
  houseRulesId?: string;
  sides: Force<Stats>[];
  /** What the players agreed for this game alone, such as its objective. */
  scenario: JsonObject;
  /** A score sheet, which a game of any rule set may have. */
  sheet?: SheetSetup;
}

const faults = { problems: z.array(z.string()).optional(), errors: z.array(z.string()).optional() };
const marksSchema = z.array(z.object({ name: z.string(), text: z.string() }));
const veteranSchema = z.object({
  campaign: z.string(),
  experience: z.int(),
  rank: z.string(),
  honours: marksSchema,
  scars: marksSchema,
});
const memberSchema = z.object({
  profileId: z.string(),
  name: z.string(),
  stats: jsonObjectSchema,
  count: z.int().min(0),
  datasheet: datasheetSchema.optional(),
});
export const unitSchema = z.object({
  id: z.string(),
  name: z.string(),
  from: z.string().optional(),
  leads: z.string().optional(),
  traits: jsonObjectSchema,
  members: z.array(memberSchema),
  veteran: veteranSchema.optional(),
  datasheet: datasheetSchema.optional(),
  ...faults,
});
export const forceSchema = z.object({
  armyId: z.string().nullable(),
  name: z.string(),
  colour: z.string(),
  traits: jsonObjectSchema,
  units: z.array(unitSchema),
  armyRules: z.array(unitSchema).optional(),
  game: z.string().optional(),
  ...faults,
});

export const setupSchema: z.ZodType<Setup> = z.object({
  options: jsonObjectSchema,
  houseRules: z.string().nullable(),
  houseRulesId: z.string().optional(),
  sides: z.array(forceSchema),
  scenario: jsonObjectSchema,
  sheet: sheetSetupSchema.optional(),
});
