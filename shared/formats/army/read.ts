import { reviewForce, type ArmyReview } from '../../armies/review';
import { accepts, describeAccepted, withInitials, type Field } from '../../fields';
import { InputError } from '../../input-error';
import type { Json, JsonObject } from '../../json';
import { nameOf } from '../../library/names';
import { RULE_SETS, ruleSet } from '../../rules/registry';
import type { RuleSet } from '../../rules/rule-set';
import { validate } from '../../validate';
import { decodeText } from '../encoding';
import { checkSize, LIMITS, tooMany } from '../limits';
import type { Content } from '../sheets/read-sheets';
import { quote } from '../words';
import { ARMY_FORMAT, ARMY_VERSION, armyFileSchema, type ArmyFile } from './file';

export interface ReadArmy {
  file: ArmyFile;
  /** What the file holds that these rules have no use for. */
  warnings: string[];
}

const ASK_AGAIN = 'Ask for it to be saved and sent again.';
const SIGNATURE = new RegExp(`"format"\\s*:\\s*"${ARMY_FORMAT}"`);

/** The JSON of an army file, or null for anything else. A long file of another kind is not decoded. */
function textOf(content: Content): string | null {
  const opening =
    typeof content === 'string' ? content.slice(0, 1000) : String.fromCharCode(...content.subarray(0, 1000));
  const start = opening.replaceAll('\0', '');
  if (!/^[\sï»¿þÿ]*\{/.test(start) && !SIGNATURE.test(start)) return null;
  checkSize(content.length);
  const text = typeof content === 'string' ? content : decodeText(content);
  if (!SIGNATURE.test(text)) return null;
  // One that came in a message may have a greeting above it, or a code fence round it. Its lines keep their numbers.
  return text
    .replace(/^[^{]*/, (above) => above.replace(/[^\n]/g, ''))
    .trimEnd()
    .replace(/```$/, '');
}

function parse(text: string): JsonObject {
  let depth = 0;
  const bare = text.replace(/\\./g, '').replace(/"[^"\n]*("|$)/g, '');
  for (const [mark] of bare.matchAll(/[[\]{}]/g)) {
    depth += '[{'.includes(mark) ? 1 : -1;
    if (depth > LIMITS.nesting) throw tooMany('levels of nesting', LIMITS.nesting);
  }
  try {
    return JSON.parse(text) as JsonObject;
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new InputError(
      `It is an army file, but ${depth > 0 ? 'it is cut off before its end' : `its text is damaged${where}`}. ${ASK_AGAIN}`,
    );
  }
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
  return withInitials(ruleSet(file.ruleSet).options, file.houseRules?.values);
}

/** Reads an army file, whatever it is called. It gives null for a file of any other kind. */
export function readArmyFile(content: Content): ReadArmy | null {
  const text = textOf(content);
  if (!text) return null;
  const json = parse(text);
  if (json.format !== ARMY_FORMAT) return null;
  if (typeof json.version === 'number' && json.version > ARMY_VERSION) {
    throw new InputError(
      `It was saved by a newer Sandtable (army format ${json.version}; this reads ${ARMY_VERSION}). Update Sandtable to import it.`,
    );
  }
  const file = validate(armyFileSchema, json, 'The army file');
  const rules = RULE_SETS.find(({ id }) => id === file.ruleSet);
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
      checkValues(`The profile ${quote(nameOf(profile))}`, profile.stats, fields),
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
  return reviewForce({ ...file, armyId: null, units }, ruleSet(file.ruleSet), optionsOf(file));
}
