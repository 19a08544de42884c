import { z } from 'zod';
import type { Field } from '../../base/fields';
import { InputError } from '../../base/input-error';
import { copy, jsonObjectSchema, type JsonObject } from '../../base/json';
import { freeName, nameOf } from '../../base/names';
import { datasheetSchema } from '../../engine/datasheet';
import { fileStem } from '../../files/file-name';
import { checkJson } from '../../files/json-limits';
import { checkSize, LIMITS, REMEDIES, tooMany } from '../../files/limits';
import type { Making } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { ANY_GAME_ID, isHomeMade } from '../../rules/games';
import { profilesOf } from '../edits';
import { inventionsFor } from '../inventions';
import { optionsUnder, selectionOf } from '../muster';
import {
  armyUnitSchema,
  memberSchema,
  type Army,
  type ArmyUnit,
  type HouseRules,
  type Profile,
} from '../records';
import { ruleSetForGame } from '../rosters/games';
import { treeSchema, withoutBlanks, type RosterTree } from '../rosters/reading/tree';
import { asItIsShown } from './shown';

/** The value of a file's `format`, and the ending of its name. */
export const ARMY_FORMAT = 'sandtable-army';
export const ARMY_VERSION = 2;
/** Of one profile in one unit: as many as an imported table can give. */
const MOST_FIGURES = 999_999;

const notes = z.string().default('');
const traits = jsonObjectSchema.default({});

/** It holds no id of the library that it came from, and no links: a friend's collection is their own. */
export const armyFileSchema = z.object({
  format: z.literal(ARMY_FORMAT),
  version: z.literal([1, ARMY_VERSION]),
  ruleSet: z.string(),
  /** A home-made rule set, which travels with its army. `ruleSet` is then `home-made`. */
  definition: jsonObjectSchema.optional(),
  game: z.string().optional(),
  faction: z.string().optional(),
  name: z.string(),
  colour: z
    .string()
    .toLowerCase()
    .regex(/^#[0-9a-f]{6}$/, 'expected a colour such as #9c2f24'),
  notes,
  traits,
  houseRules: z.object({ name: z.string(), values: jsonObjectSchema }).nullable(),
  profiles: z.array(
    z.object({ name: z.string(), stats: jsonObjectSchema, notes, datasheet: datasheetSchema.optional() }),
  ),
  /** The selections of the units that came from a roster. */
  tree: treeSchema.optional(),
  units: z.array(
    armyUnitSchema.pick({ name: true, setting: true, corrections: true }).extend({
      traits,
      /** A place in the tree's selections, counted from 0. */
      selection: z.int().min(0).optional(),
      /** Each has a `profile`, which is a place in `profiles`, or else an `origin` in its unit's selection. */
      members: z.array(
        memberSchema
          .omit({ profileId: true })
          .extend({ profile: z.int().min(0).optional(), count: z.int().min(0).max(MOST_FIGURES) }),
      ),
    }),
  ),
});

export type ArmyFile = z.infer<typeof armyFileSchema>;

/** One tree of the selections that an army's units are, and of nothing else that their rosters hold. */
function treeFor(
  army: Army,
  records: Records,
): { tree: RosterTree; places: Map<ArmyUnit, number>; units: ArmyUnit[] } {
  const found = army.units.flatMap((unit) => {
    const selection = selectionOf(unit, records, army);
    if (selection) return { tree: selection.tree, ...asItIsShown(unit, selection.top) };
    if (!unit.origin && !unit.choice) return [];
    const lost = unit.choice ? 'game data. Add the same data again' : 'roster. Import the roster again';
    throw new InputError(`${nameOf(army)} was not saved, since the library has lost its ${lost}.`);
  });
  const shown = new Map(found.map(({ unit }) => [unit.id, unit]));
  return {
    tree: {
      currencies: [...new Set(found.flatMap(({ tree }) => tree.currencies))],
      selections: found.map(({ top }) => top),
    },
    places: new Map(found.map(({ unit }, place) => [unit, place])),
    units: army.units.map((given) => shown.get(given.id) ?? given),
  };
}

/** Without the values of fields that the rules no longer have, which nobody can see. */
function declared(values: JsonObject, fields: readonly Field[] = []): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([id]) => fields.some((field) => field.id === id)));
}

/** The army must have been read. */
export function writeArmyFile(army: Army, records: Records): { name: string; text: string } {
  const profiles = profilesOf(army.units, records);
  const numbers = new Map(profiles.map(({ id }, place) => [id, place]));
  const house = records.get('houseRules', army.houseRulesId ?? '');
  const { ruleSet, game, faction, name, colour, notes, traits } = army;
  const { tree, places, units } = treeFor(army, records);
  const rules = records.games.find(records, ruleSet);
  const options = optionsUnder(rules, records, army.houseRulesId);
  const fields = rules.profile.fields(options);
  const hasTree = places.size > 0;
  const invented = inventionsFor(rules, options, profiles);
  const inventing = Object.keys(invented).length > 0;
  const unowned = rules.options.filter(({ source }) => source !== 'own');
  const file: ArmyFile = {
    format: ARMY_FORMAT,
    // The lowest that can hold it, so that a friend who has not updated can still read most armies.
    version: hasTree || inventing || profiles.some(({ datasheet }) => datasheet) ? ARMY_VERSION : 1,
    ...(isHomeMade(ruleSet) ? { ruleSet: 'home-made', definition: rules.definition } : { ruleSet }),
    game,
    faction,
    name,
    colour,
    notes,
    traits: declared(traits, rules.army.traits?.(options)),
    houseRules:
      house || inventing
        ? {
            name: house?.name ?? `Troops of ${nameOf(army)}`,
            values: { ...declared(house?.values ?? {}, unowned), ...invented },
          }
        : null,
    profiles: profiles.map(({ name, stats, notes, datasheet }) => ({
      name,
      stats: declared(stats, fields),
      notes,
      datasheet,
    })),
    units: units.map((unit) => ({
      name: unit.name,
      traits: declared(unit.traits, rules.army.unitTraits?.(options)),
      selection: places.get(unit),
      setting: unit.setting,
      corrections: unit.corrections,
      members: unit.members.map(({ profileId, count, origin, own, corrections }) => ({
        profile: origin ? undefined : numbers.get(profileId),
        count,
        origin,
        own: own && { ...own, stats: own.stats && declared(own.stats, fields) },
        corrections,
      })),
    })),
    tree: hasTree ? (JSON.parse(JSON.stringify(tree, withoutBlanks)) as RosterTree) : undefined,
  };
  return { name: `${fileStem(name)}.${ARMY_FORMAT}`, text: importableText(file) };
}

export function checkArmySize(json: Record<string, unknown>): void {
  for (const [list, most] of Object.entries({ units: LIMITS.armyUnits, profiles: LIMITS.armyProfiles })) {
    if (Array.isArray(json[list]) && json[list].length > most) throw tooMany(list, most, REMEDIES.smaller);
  }
}

/** It is laid out to be read unless that makes it too long, and refused if an import would refuse it even so. */
function importableText(file: ArmyFile): string {
  const bytesIn = (text: string): number => new Blob([text]).size;
  const laidOut = `${JSON.stringify(file, null, 2)}\n`;
  const text = bytesIn(laidOut) > LIMITS.fileBytes ? JSON.stringify(file) : laidOut;
  try {
    checkArmySize(file);
    checkSize(bytesIn(text));
    checkJson(text, LIMITS.values);
  } catch (cause) {
    throw new InputError(
      `${nameOf(file)} was not saved, since the file would be too large to import. Split it into smaller armies, or export the whole library from Settings.`,
      { cause },
    );
  }
  return text;
}

/**
 * Every record is new, house rules too, so the army shares nothing with what is in the library. `tree` names the file in
 * which its tree is kept, if it has one.
 */
export function importArmy(given: ArmyFile, library: Records & Stamps, tree = ''): Making {
  const file = copy({ ...given, tree: undefined });
  const { colour, notes, traits, game, faction } = file;
  const homeMade = file.definition && library.games.adopt(file.definition, library);
  const ruleSet =
    homeMade?.id ?? (game && file.ruleSet === ANY_GAME_ID ? ruleSetForGame(game, library) : file.ruleSet);
  const house: HouseRules | null = file.houseRules && {
    kind: 'houseRules',
    id: library.newId(),
    ruleSet,
    name: freeName(
      file.houseRules.name,
      library.all('houseRules').filter((other) => other.ruleSet === ruleSet),
    ),
    values: file.houseRules.values,
  };
  const profiles = file.profiles.map((profile): Profile => ({
    kind: 'profile',
    id: library.newId(),
    ruleSet,
    ...profile,
  }));
  const army: Army = {
    kind: 'army',
    id: library.newId(),
    ruleSet,
    name: freeName(file.name, library.all('army')),
    colour,
    notes,
    traits,
    houseRulesId: house?.id ?? null,
    game,
    faction,
    units: file.units.map(({ selection: place, ...unit }) => ({
      ...unit,
      id: library.newId(),
      ...(place !== undefined && { origin: { tree, place, name: unit.name } }),
      members: unit.members.map(({ profile, ...member }) => ({
        ...member,
        profileId: profile === undefined ? library.newId() : profiles[profile]!.id,
      })),
    })),
  };
  const put = [...(homeMade?.change.put ?? []), ...(house ? [house] : []), ...profiles, army];
  return { id: army.id, change: { label: `Import ${nameOf(army)}`, put, remove: [] } };
}
