import { accepts, describeAccepted, withInitials, type Field } from '../../base/fields';
import { InputError } from '../../base/input-error';
import type { Json, JsonObject } from '../../base/json';
import { nameOf } from '../../base/names';
import { validate } from '../../base/validate';
import { quote } from '../../base/words';
import { ASK_AGAIN, readOwnFile } from '../../files/own-file';
import { recordSetOf } from '../../records/record-set';
import type { Composition } from '../../records/records';
import type { Games } from '../../rules/games';
import type { RuleSet } from '../../rules/rule-set';
import { ruleSetIn } from '../../rules/rule-sets';
import { reviewArmy, type ArmyReview } from '../review';
import { checkSelections } from '../rosters/reading/freeze';
import { ARMY_FORMAT, ARMY_VERSION, armyFileSchema, checkArmySize, importArmy, type ArmyFile } from './file';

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

function faultIn(
  { selection, members }: ArmyFile['units'][number],
  file: ArmyFile,
  rules: RuleSet,
): string | false {
  const places = members.flatMap(({ profile }) => profile ?? []);
  if (places.some((place) => place >= file.profiles.length)) return 'has a profile that is not in the file';
  if (new Set(places).size < places.length) return 'lists a profile twice';
  if (selection !== undefined && !file.tree?.selections[selection])
    return 'has a selection that is not in the file';
  if (
    members.some(({ profile, origin }) =>
      profile === undefined ? !origin || selection === undefined : origin,
    )
  )
    return 'has a member that is neither one profile nor one line of its selection';
  return rules.army.shape === 'stable' && places.length !== 1 && `must be one ${rules.nouns.profile[0]}`;
}

function checkUnits(file: ArmyFile, rules: RuleSet): void {
  if (!rules.definition && (file.tree || file.profiles.some(({ datasheet }) => datasheet)))
    throw new InputError(`It has datasheets, which ${rules.name} does not use. ${ASK_AGAIN}`);
  checkSelections(file.tree?.selections ?? []);
  for (const [index, unit] of file.units.entries()) {
    const fault = faultIn(unit, file, rules);
    if (fault) throw new InputError(`Unit ${index + 1} ${fault}. ${ASK_AGAIN}`);
  }
}

/**
 * Reads an army file, whatever it is called. It gives null for a file of any other kind. `upgrade` gives an older
 * file's contents their present shape.
 */
export function readArmyFile(
  text: string,
  games: Games,
  upgrade: (json: JsonObject) => JsonObject,
): ReadArmy | null {
  const json = readOwnFile(text, {
    format: ARMY_FORMAT,
    version: ARMY_VERSION,
    noun: 'army',
    article: 'an',
  });
  if (!json) return null;
  checkArmySize(json);
  const file = validate(armyFileSchema, upgrade(json), 'The army file');
  const rules = file.definition
    ? games.from(file.ruleSet, file.definition, "The army file's rule set")
    : games.shipped.find(({ id }) => id === file.ruleSet);
  if (!rules) {
    throw new InputError(
      `It is an army for the rule set ${quote(file.ruleSet)}, which this Sandtable does not have. Update Sandtable to import it.`,
    );
  }
  checkUnits(file, rules);
  const ofHouse = checkValues('The house rules', file.houseRules?.values ?? {}, rules.options, accepts);
  const options = withInitials(rules.options, file.houseRules?.values);
  const fields = rules.profile.fields(options);
  const warnings = [
    ...ofHouse,
    ...checkValues('The army', file.traits, rules.army.traits?.(options) ?? []),
    ...file.units.flatMap(({ traits }, at) =>
      checkValues(`Unit ${at + 1}`, traits, rules.army.unitTraits?.(options) ?? []),
    ),
    ...file.profiles.flatMap((profile) =>
      checkValues(`The profile ${quote(nameOf(profile))}`, profile.stats, fields),
    ),
  ];
  return { file, warnings };
}

/** The army's rule set, totals and checks, as they would be in an empty library. */
export function reviewArmyFile(
  file: ArmyFile,
  { kinds, games }: Composition,
): ArmyReview & { rules: RuleSet } {
  let ids = 0;
  const library = { ...recordSetOf({ kinds, games }, []), newId: () => String(++ids), now: () => '' };
  library.hold('tree', file.tree ?? null);
  const { change, id } = importArmy(file, library, 'tree');
  library.apply(change);
  const army = library.get('army', id)!;
  const rules = ruleSetIn(library, army.ruleSet);
  return { ...reviewArmy(army, rules, library), rules };
}
