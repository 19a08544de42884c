import { ruleSetWith, RULE_SETS } from '../../app/games';
import { accepts, describeAccepted, withInitials, type Field } from '../../base/fields';
import { InputError } from '../../base/input-error';
import type { Json, JsonObject } from '../../base/json';
import { nameOf } from '../../base/names';
import { validate } from '../../base/validate';
import { quote } from '../../base/words';
import { ASK_AGAIN, readOwnFile } from '../../files/own-file';
import { freeFormOf } from '../../games/home-made/free-form';
import type { RuleSet } from '../../rules/rule-set';
import { reviewForce, type ArmyReview } from '../review';
import { ARMY_FORMAT, ARMY_VERSION, armyFileSchema, checkArmySize, type ArmyFile } from './file';

export interface ReadArmy {
  file: ArmyFile;
  /** What the file holds that these rules have no use for. */
  warnings: string[];
}

/** Whether a value is of its field's type. Being outside the rules is another matter: that is kept, and flagged. */
function isOfType(field: Field, value: Json): boolean {
  if (field.type === 'set') return Array.isArray(value) && value.every((id) => typeof id === 'string');
  if (field.type !== 'list') return typeof value === typeof field.initial;
  const isItem = (item: Json): boolean =>
    typeof item === 'object' &&
    item !== null &&
    !Array.isArray(item) &&
    field.item.every((part) => item[part.id] === undefined || isOfType(part, item[part.id]!));
  return Array.isArray(value) && value.every(isItem);
}

/** Throws at a value that fails the test, and gives a warning for each that no field declares. */
function checkValues(owner: string, values: JsonObject, fields: readonly Field[], test = isOfType): string[] {
  return Object.entries(values).flatMap(([id, value]) => {
    const field = fields.find((field) => field.id === id);
    if (!field) return [`${owner}: ${quote(id)} means nothing in these rules, and has no effect.`];
    if (test(field, value)) return [];
    const shown = typeof value === 'string' ? `the text ${quote(value)}` : JSON.stringify(value).slice(0, 60);
    throw new InputError(
      `${owner}: ${field.label} is ${shown}, and must be ${describeAccepted(field)}. ${ASK_AGAIN}`,
    );
  });
}

/** A profile's stats without their free-form part, which is no field. */
function declared(stats: JsonObject, rules: RuleSet): JsonObject {
  if (!rules.definition || !freeFormOf(stats)) return stats;
  return Object.fromEntries(Object.entries(stats).filter(([id]) => id !== 'freeForm'));
}

function checkMembers({ profiles, units }: ArmyFile, rules: RuleSet): void {
  for (const [index, { members }] of units.entries()) {
    const places = members.map(({ profile }) => profile);
    const fault = places.some((place) => place >= profiles.length)
      ? 'has a profile that is not in the file'
      : new Set(places).size < places.length
        ? 'lists a profile twice'
        : rules.army.shape === 'stable' && places.length !== 1 && `must be one ${rules.nouns.profile[0]}`;
    if (fault) throw new InputError(`Unit ${index + 1} ${fault}. ${ASK_AGAIN}`);
  }
}

function optionsOf(file: ArmyFile): JsonObject {
  return withInitials(ruleSetWith(file.ruleSet, file.definition).options, file.houseRules?.values);
}

/** Reads an army file, whatever it is called. It gives null for a file of any other kind. */
export function readArmyFile(text: string): ReadArmy | null {
  const json = readOwnFile(text, {
    format: ARMY_FORMAT,
    version: ARMY_VERSION,
    noun: 'army',
    article: 'an',
  });
  if (!json) return null;
  checkArmySize(json);
  const file = validate(armyFileSchema, json, 'The army file');
  const rules = file.definition
    ? ruleSetWith(file.ruleSet, file.definition)
    : RULE_SETS.find(({ id }) => id === file.ruleSet);
  if (!rules) {
    throw new InputError(
      `It is an army for the rule set ${quote(file.ruleSet)}, which this Sandtable does not have. Update Sandtable to import it.`,
    );
  }
  checkMembers(file, rules);
  const ofHouse = checkValues('The house rules', file.houseRules?.values ?? {}, rules.options, accepts);
  const options = optionsOf(file);
  const fields = rules.profile.fields(options);
  const warnings = [
    ...ofHouse,
    ...checkValues('The army', file.traits, rules.army.traits?.(options) ?? []),
    ...file.units.flatMap(({ traits }, at) =>
      checkValues(`Unit ${at + 1}`, traits, rules.army.unitTraits?.(options) ?? []),
    ),
    ...file.profiles.flatMap((profile) =>
      checkValues(`The profile ${quote(nameOf(profile))}`, declared(profile.stats, rules), fields),
    ),
  ];
  return { file, warnings };
}

/** The army's totals and checks, under the house rules that came with it. */
export function reviewArmyFile(file: ArmyFile): ArmyReview {
  const units = file.units.map(({ name, traits, members }, index) => {
    const filled = members.map(({ profile, count }) => ({
      ...file.profiles[profile]!,
      profileId: String(profile),
      count,
    }));
    return { id: String(index), name: name || (filled[0]?.name ?? ''), traits, members: filled };
  });
  return reviewForce(
    { ...file, armyId: null, units },
    ruleSetWith(file.ruleSet, file.definition),
    optionsOf(file),
  );
}
