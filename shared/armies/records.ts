import { z } from 'zod';
import { jsonObjectSchema } from '../base/json';
import { listSchema } from '../catalogues/list';
import { toRecipe } from '../collection/entry';
import { datasheetSchema } from '../engine/datasheet';
import { idSchema } from '../records/ids';
import { deletedAt, type Link, type RecordKind } from '../records/kinds';
import { ANY_GAME_ID, isHomeMade } from '../rules/games';
import { memberOriginSchema, rosterOriginSchema, unitOriginSchema } from './rosters/origin';

/** See `armies/corrections.ts`. */
const corrections = z.record(z.string(), z.string()).optional();

export const memberSchema = z.object({
  /** A line of a roster has no profile, and this is then an id of its own. */
  profileId: idSchema,
  count: z.int().min(0),
  origin: memberOriginSchema.optional(),
  /** What the player has given a line of a roster, of all that a profile would hold. */
  own: z.object({ name: z.string(), stats: jsonObjectSchema, notes: z.string() }).partial().optional(),
  corrections,
});

export const armyUnitSchema = z.object({
  id: idSchema,
  /** Empty for a unit that goes by its first profile's name. */
  name: z.string(),
  traits: jsonObjectSchema,
  members: z.array(memberSchema),
  /** The entries of the collection that stand for it, and how many figures of each. */
  links: z.array(z.object({ entryId: idSchema, count: z.int().min(0) })).optional(),
  origin: unitOriginSchema.optional(),
  /** Which choice of its army's list it is, and the key of its datasheet. Its name and members follow that choice. */
  choice: z.object({ id: z.string(), sheet: z.string() }).optional(),
  /** Its roster gives it no figures, as with a force's rules or the size of the game. */
  setting: z.literal(true).optional(),
  corrections,
});

export const profileSchema = z.object({
  kind: z.literal('profile'),
  id: idSchema,
  ruleSet: z.string(),
  name: z.string(),
  /** By the ids of the rule set's stat fields. A value outside the rules is kept, and flagged. */
  stats: jsonObjectSchema,
  notes: z.string(),
  /** For one that came from a roster, or has outlived its rule set. It takes the place of the rule set's stat line. */
  datasheet: datasheetSchema.optional(),
  deletedAt,
  /** In the bin: the army that it was taken out of, and rejoins when restored. */
  deletedFrom: idSchema.optional(),
  /** In the bin: the unit that it left, and what it was there. */
  deletedAs: z
    .object({
      unit: armyUnitSchema.omit({ members: true }),
      member: memberSchema.pick({ count: true, corrections: true }),
    })
    .optional(),
});

export const armySchema = z.object({
  kind: z.literal('army'),
  id: idSchema,
  ruleSet: z.string(),
  name: z.string(),
  colour: z.string().regex(/^#[0-9a-f]{6}$/),
  houseRulesId: idSchema.nullable(),
  traits: jsonObjectSchema,
  units: z.array(armyUnitSchema),
  notes: z.string(),
  /** The name of its game, where that is not its rule set's. */
  game: z.string().optional(),
  faction: z.string().optional(),
  /** How it is painted, where an entry has no recipe of its own. */
  recipeId: idSchema.optional(),
  roster: rosterOriginSchema.optional(),
  /** For one that is built from game data. Only `withList` sets it. */
  list: z
    .object({
      dataId: idSchema,
      choices: listSchema,
      /** What it came to when last edited, so that armies can be listed without reading their games. */
      points: z.number().nullable(),
      errors: z.int().min(0),
    })
    .optional(),
  deletedAt,
});

/** Lines of a roster that were taken out of an army. It is only ever in the bin. */
export const binnedUnitSchema = z.object({
  kind: z.literal('unit'),
  id: idSchema,
  name: z.string(),
  armyId: idSchema,
  unit: armyUnitSchema,
  deletedAt: z.string(),
});

export const houseRulesSchema = z.object({
  kind: z.literal('houseRules'),
  id: idSchema,
  ruleSet: z.string(),
  name: z.string(),
  /** Only the options that differ from the rule set's defaults. */
  values: jsonObjectSchema,
  deletedAt,
});

export type Profile = z.infer<typeof profileSchema>;
export type Army = z.infer<typeof armySchema>;
export type ArmyUnit = z.infer<typeof armyUnitSchema>;
export type ArmyMember = z.infer<typeof memberSchema>;
export type BinnedUnit = z.infer<typeof binnedUnitSchema>;
export type HouseRules = z.infer<typeof houseRulesSchema>;

declare module '../records/records' {
  interface RecordTypes {
    profile: Profile;
    army: Army;
    houseRules: HouseRules;
    unit: BinnedUnit;
  }
}

/** What was made under a home-made rule set outlives it, whole, under "Any game". */
function toRuleSet<From extends { ruleSet: string }>(): Link<From> {
  return {
    to: 'ruleSet',
    ids: ({ ruleSet }) => (isHomeMade(ruleSet) ? [ruleSet] : []),
    without: (record) => ({ ...record, ruleSet: ANY_GAME_ID }),
  };
}

function unlinked<Unit extends Pick<ArmyUnit, 'links'>>(unit: Unit, gone: ReadonlySet<string>): Unit {
  return unit.links ? { ...unit, links: unit.links.filter(({ entryId }) => !gone.has(entryId)) } : unit;
}

/** The files that hold these units' selections. */
export function treesOf(units: readonly Pick<ArmyUnit, 'origin'>[]): string[] {
  return [...new Set(units.flatMap(({ origin }) => origin?.tree ?? []))];
}

export function profileIdsIn(units: readonly ArmyUnit[]): string[] {
  return units.flatMap(({ members }) =>
    members.flatMap(({ profileId, origin }) => (origin ? [] : profileId)),
  );
}

export function withoutHome(profile: Profile): Profile {
  const homeless = { ...profile };
  delete homeless.deletedFrom;
  delete homeless.deletedAs;
  return homeless;
}

export const profileKind: RecordKind<Profile> = {
  noun: 'profile',
  files: { noun: 'roster', names: ({ deletedAs }) => treesOf(deletedAs ? [deletedAs.unit] : []) },
  links: [
    { to: 'army', ids: ({ deletedFrom }) => [deletedFrom ?? null], without: withoutHome },
    {
      to: 'entry',
      ids: ({ deletedAs }) => deletedAs?.unit.links?.map(({ entryId }) => entryId) ?? [],
      without: ({ deletedAs, ...profile }, gone) => ({
        ...profile,
        deletedAs: deletedAs && { ...deletedAs, unit: unlinked(deletedAs.unit, gone) },
      }),
    },
    toRuleSet(),
  ],
};

export const armyKind: RecordKind<Army> = {
  noun: 'army',
  files: {
    noun: 'roster',
    names: ({ units, roster }) => [...treesOf(units), ...(roster ? [roster.original] : [])],
  },
  links: [
    {
      to: 'profile',
      ids: (army) => profileIdsIn(army.units),
      without: (army, gone) => ({
        ...army,
        units: army.units.flatMap((unit) => {
          const members = unit.members.filter(({ profileId, origin }) => origin || !gone.has(profileId));
          return members.length === 0 && unit.members.length > 0 ? [] : [{ ...unit, members }];
        }),
      }),
    },
    {
      to: 'entry',
      ids: (army) => army.units.flatMap(({ links = [] }) => links.map(({ entryId }) => entryId)),
      without: (army, gone) => ({ ...army, units: army.units.map((unit) => unlinked(unit, gone)) }),
    },
    {
      to: 'houseRules',
      ids: (army) => [army.houseRulesId],
      without: (army) => ({ ...army, houseRulesId: null }),
    },
    toRecipe(),
    { to: 'gameData', ids: ({ list }) => (list ? [list.dataId] : []) },
    toRuleSet(),
  ],
};

export const binnedUnitKind: RecordKind<BinnedUnit> = {
  noun: 'unit',
  files: { noun: 'roster', names: ({ unit }) => treesOf([unit]) },
  links: [
    { to: 'army', ids: ({ armyId }) => [armyId] },
    {
      to: 'entry',
      ids: ({ unit }) => unit.links?.map(({ entryId }) => entryId) ?? [],
      without: (binned, gone) => ({ ...binned, unit: unlinked(binned.unit, gone) }),
    },
  ],
};
