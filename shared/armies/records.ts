import { z } from 'zod';
import { jsonObjectSchema } from '../base/json';
import { idSchema } from '../records/ids';
import { deletedAt, type Link, type RecordKind } from '../records/kinds';
import { ANY_GAME_ID, isHomeMade } from '../rules/games';
import {
  memberOriginSchema,
  type rosterFileSchema,
  rosterOriginSchema,
  unitOriginSchema,
} from './rosters/origin';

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

export const profileSchema = z.object({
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
      unit: armyUnitSchema.omit({ members: true }),
      member: memberSchema.omit({ profileId: true }),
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
  roster: rosterOriginSchema.optional(),
  deletedAt,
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
export type HouseRules = z.infer<typeof houseRulesSchema>;

declare module '../records/records' {
  interface RecordTypes {
    profile: Profile;
    army: Army;
    houseRules: HouseRules;
    rosterFile: z.infer<typeof rosterFileSchema>;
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

export function withoutHome(profile: Profile): Profile {
  const homeless = { ...profile };
  delete homeless.deletedFrom;
  delete homeless.deletedAs;
  return homeless;
}

export const profileKind: RecordKind<Profile> = {
  noun: 'profile',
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
  links: [
    {
      to: 'profile',
      ids: (army) => army.units.flatMap((unit) => unit.members.map(({ profileId }) => profileId)),
      without: (army, gone) => ({
        ...army,
        units: army.units.flatMap((unit) => {
          const members = unit.members.filter(({ profileId }) => !gone.has(profileId));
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
    {
      to: 'rosterFile',
      ids: ({ roster }) => (roster ? [roster.fileId] : []),
      without: (army) => ({ ...army, roster: undefined }),
    },
    toRuleSet(),
  ],
};
