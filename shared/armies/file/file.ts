import { z } from 'zod';
import { InputError } from '../../base/input-error';
import { copy, jsonObjectSchema } from '../../base/json';
import { freeName, nameOf } from '../../base/names';
import { fileStem } from '../../files/file-name';
import { checkJson } from '../../files/json-limits';
import { checkSize, LIMITS, REMEDIES, tooMany } from '../../files/limits';
import { definitionSchema } from '../../games/home-made/definition';
import { adoptRuleSet } from '../../games/home-made/in-library';
import { definitionOf } from '../../games/home-made/records';
import type { Making } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { profilesOf } from '../edits';
import type { Army, HouseRules, Profile } from '../records';

/** The value of a file's `format`, and the ending of its name. */
export const ARMY_FORMAT = 'sandtable-army';
export const ARMY_VERSION = 1;
/** Of one profile in one unit: as many as an imported table can give. */
const MOST_FIGURES = 999_999;

const notes = z.string().default('');
const traits = jsonObjectSchema.default({});

/** It holds no id of the library that it came from, and no links: a friend's collection is their own. */
export const armyFileSchema = z.object({
  format: z.literal(ARMY_FORMAT),
  version: z.literal(ARMY_VERSION),
  ruleSet: z.string(),
  /** A home-made rule set, which travels with its army. `ruleSet` is then `home-made`. */
  definition: definitionSchema.optional(),
  name: z.string(),
  colour: z
    .string()
    .toLowerCase()
    .regex(/^#[0-9a-f]{6}$/, 'expected a colour such as #9c2f24'),
  notes,
  traits,
  houseRules: z.object({ name: z.string(), values: jsonObjectSchema }).nullable(),
  profiles: z.array(z.object({ name: z.string(), stats: jsonObjectSchema, notes })),
  units: z.array(
    z.object({
      name: z.string(),
      traits,
      /** `profile` is a place in `profiles`, counted from 0. */
      members: z.array(z.object({ profile: z.int().min(0), count: z.int().min(0).max(MOST_FIGURES) })),
    }),
  ),
});

export type ArmyFile = z.infer<typeof armyFileSchema>;

export function writeArmyFile(army: Army, records: Records): { name: string; text: string } {
  const profiles = profilesOf(army.units, records);
  const places = new Map(profiles.map(({ id }, place) => [id, place]));
  const house = records.get('houseRules', army.houseRulesId ?? '');
  const { ruleSet, name, colour, notes, traits } = army;
  const homeMade = records.get('ruleSet', ruleSet);
  const file: ArmyFile = {
    format: ARMY_FORMAT,
    version: ARMY_VERSION,
    ...(homeMade ? { ruleSet: 'home-made', definition: definitionOf(homeMade) } : { ruleSet }),
    name,
    colour,
    notes,
    traits,
    houseRules: house ? { name: house.name, values: house.values } : null,
    profiles: profiles.map(({ name, stats, notes }) => ({ name, stats, notes })),
    units: army.units.map(({ name, traits, members }) => ({
      name,
      traits,
      members: members.map(({ profileId, count }) => ({ profile: places.get(profileId)!, count })),
    })),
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

/** Every record is new, house rules too, so the army shares nothing with what is in the library. */
export function importArmy(given: ArmyFile, library: Records & Stamps): Making {
  const file = copy(given);
  const { colour, notes, traits } = file;
  const homeMade = file.definition && adoptRuleSet(file.definition, library);
  const ruleSet = homeMade?.id ?? file.ruleSet;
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
    units: file.units.map((unit) => ({
      ...unit,
      id: library.newId(),
      members: unit.members.map(({ profile, count }) => ({ profileId: profiles[profile]!.id, count })),
    })),
  };
  const put = [...(homeMade?.change.put ?? []), ...(house ? [house] : []), ...profiles, army];
  return { id: army.id, change: { label: `Import ${nameOf(army)}`, put, remove: [] } };
}
