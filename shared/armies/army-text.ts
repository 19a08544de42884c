import { showValue, type Field } from '../base/fields';
import { same, type JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import type { Member } from '../engine/setup';
import type { Records } from '../records/records';
import type { RuleSet } from '../rules/rule-set';
import { departures } from './house-rules';
import { optionsUnder, profileOf, selectionOf } from './muster';
import type { Army } from './records';
import { pointsOf, reviewArmy, type UnitReview } from './review';
import { choicesIn } from './rosters/reading/datasheets';
import type { Selection } from './rosters/reading/tree';

function joined(parts: (string | false | undefined)[], between = ', '): string {
  return parts.filter(Boolean).join(between);
}

/** What is off, empty or nought is left out, as is a pick at its default, unless it is the first field. */
export function valuesInWords(fields: readonly Field[], values: JsonObject): string {
  const words = fields.map((field, place) => {
    const value = values[field.id] ?? field.initial;
    const shown = showValue(field, value);
    const untouched = same(value, field.initial);
    if (field.type === 'toggle') return value === true && field.label;
    if (shown === '' || (untouched && (value === 0 || (field.type === 'pick' && place > 0)))) return false;
    const bare = field.type === 'set' || (field.type === 'pick' && /\p{L}/u.test(shown));
    return bare ? shown : `${field.short ?? field.label} ${shown}`;
  });
  return joined(words);
}

function unitLines(
  review: UnitReview,
  rules: RuleSet,
  options: JsonObject,
  notes: Map<string, string>,
  chosen?: Selection,
): string[] {
  const { unit, illegal } = review;
  const traits = valuesInWords(rules.army.unitTraits?.(options, unit) ?? [], unit.traits);
  const details = joined([pointsOf(review), traits]);
  const ending = joined([details && ` (${details})`, illegal && ' [ILLEGAL]'], '');
  if (chosen) {
    const title = chosen.customName ? `${chosen.name} “${chosen.customName}”` : chosen.name;
    const lines = [...choicesIn(chosen, () => false), ...chosen.notes.split('\n').filter(Boolean)];
    return [title + ending, ...lines.map((line) => `  ${line}`), ''];
  }
  const lineOf = ({ count, name, stats, datasheet }: Member): string =>
    joined(
      [
        `${rules.army.shape === 'stable' ? '' : `${count} × `}${nameOf({ name })}`,
        valuesInWords(rules.profile.fields(options, stats, datasheet), stats),
      ],
      ': ',
    );
  const notesOn = ({ profileId }: Member): string[] =>
    (notes.get(profileId) ?? '')
      .split('\n')
      .filter(Boolean)
      .map((line) => `    ${line}`);

  const [first, ...others] = unit.members;
  if (rules.army.shape !== 'units' && first?.name === unit.name && others.length === 0) {
    return [lineOf(first) + ending, ...notesOn(first)];
  }
  return [
    nameOf(unit) + ending,
    ...unit.members.flatMap((member) => [`  ${lineOf(member)}`, ...notesOn(member)]),
    '',
  ];
}

/** An army as plain text, for a message or a forum. One that is illegal says so at the top, and why. */
export function armyAsText(army: Army, rules: RuleSet, records: Records): string {
  const review = reviewArmy(army, rules, records);
  const options = optionsUnder(rules, records, army.houseRulesId);
  const house = records.get('houseRules', army.houseRulesId ?? '');
  const changes = departures(rules, house).map(
    (option) => `${option.label} = ${showValue(option, options[option.id])}`,
  );
  const faults = review.findings.filter(({ level }) => level === 'illegal').map(({ text }) => `- ${text}`);
  const notes = new Map(
    army.units.flatMap(({ members }) =>
      members.map((each) => [each.profileId, profileOf(each, records)?.notes ?? ''] as const),
    ),
  );
  // A list is told by its choices, from which a friend can build the same.
  const chosen = new Map(
    army.units.flatMap((unit) => (unit.choice ? [[unit.id, selectionOf(unit, records, army)?.top]] : [])),
  );
  const settings = review.armyRules.filter(({ unit }) => chosen.get(unit.id));
  const paidRules = review.armyRules
    .filter((each) => each.cost && !settings.includes(each))
    .map((each) => `${nameOf(each.unit)} (${pointsOf(each)})`);
  const heading = [
    nameOf(army),
    joined([army.game || rules.name, army.faction, review.size, pointsOf(review)]),
    valuesInWords(rules.army.traits?.(options) ?? [], army.traits),
    house && `House rules: ${nameOf(house)}${changes.length > 0 ? ` (${changes.join('; ')})` : ''}`,
  ];
  const paragraphs = [
    joined(heading, '\n'),
    faults.length > 0 && ['ILLEGAL', ...faults].join('\n'),
    [...settings, ...review.units]
      .flatMap((each) => unitLines(each, rules, options, notes, chosen.get(each.unit.id)))
      .join('\n')
      .trimEnd(),
    joined(paidRules, '\n'),
    army.notes.trim(),
  ];
  return `${joined(paragraphs, '\n\n')}\n`;
}
