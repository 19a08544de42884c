import { accepts, type Field } from '../../../base/fields';
import type { JsonObject } from '../../../base/json';
import { nameOf } from '../../../base/names';
import type { Datasheet } from '../../../engine/datasheet';
import type { Assessment, Warning } from '../../../rules/rule-set';
import { several } from '../../../rules/wording';
import { byId, type Definition, type Part } from '../definition';
import { keysIn } from '../formula/evaluate';
import { divisionsByZero, modelOf, pickedIn, shortName, statOf, workOut, type Model } from '../model';

function statField(stat: Part<'stat'>): Field & { type: 'number' } {
  const { id, initial, suffix } = stat;
  const [min, max] = [Math.min(stat.min, stat.max), Math.max(stat.min, stat.max)];
  return { id, label: nameOf(stat), short: shortName(stat), type: 'number', initial, min, max, suffix };
}

/** An imported profile's stats are its roster's, and so are no fields. */
export function profileFields(
  { stats, specials }: Definition,
  given: JsonObject = {},
  sheet?: Datasheet,
): Field[] {
  const choices = specials.map((special) => {
    const price =
      special.cost.trim() && keysIn(special.cost).length === 0 ? `Costs ${special.cost.trim()}.` : '';
    return { id: special.id, label: nameOf(special), meaning: `${special.text} ${price}`.trim() };
  });
  const picks: Field = {
    id: 'specials',
    label: 'Rules and equipment',
    aliases: ['Special rules', 'Rules', 'Equipment', 'Weapons'],
    type: 'set',
    initial: [],
    choices,
  };
  return [
    ...(sheet ? [] : stats.map(statField)),
    ...(choices.length + pickedIn(given).length > 0 ? [picks] : []),
  ];
}

export function hasPoints({ points, specials }: Definition): boolean {
  return [points, ...specials.map(({ cost }) => cost)].some((formula) => formula.trim() !== '');
}

/** What one model costs, part by part, each to the nearest point. */
export function pricesOf(definition: Definition, model: Model): { name: string; cost: number }[] {
  return [{ name: 'Stat line', cost: definition.points }, ...model.specials]
    .filter(({ cost }) => cost.trim() !== '')
    .map((part) => ({ name: nameOf(part), cost: Math.round(workOut(definition, model, part.cost)) || 0 }));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/** Where a profile does not fit the rule set, as after the rule set is edited. Its values are kept. */
export function misfitsOf(definition: Definition, model: Model): (Warning & { flag: string })[] {
  const { stats, sheet } = model;
  const fields = sheet
    ? []
    : definition.stats.map((stat) => ({ ...statField(stat), value: statOf(stats, stat) }));
  const outside = fields
    .filter((field) => !accepts(field, field.value))
    .map(({ label, value, min, max }) => ({
      flag: `${label} out of range`,
      text: `${label} is ${value}. Set it to a whole number from ${min} to ${max}.`,
    }));
  const lost = pickedIn(stats).filter((id) => !byId(definition.specials, id)).length;
  const gone = {
    flag: 'Has something that was removed',
    text: `It has ${several(lost, 'choice')} of rules or equipment that the rule set no longer offers, which ${lost === 1 ? 'does' : 'do'} nothing. Take ${lost === 1 ? 'it' : 'them'} off.`,
  };
  const divisions = divisionsByZero(definition, model).map(({ name, text }) => ({
    flag: `${name}: division by zero`,
    text,
  }));
  return [...outside, ...divisions, ...(lost > 0 ? [gone] : [])].map((misfit) => ({
    ...misfit,
    level: 'illegal',
    rule: 'stats',
  }));
}

export function assessProfile(definition: Definition, stats: JsonObject, sheet?: Datasheet): Assessment {
  const model = modelOf(definition, stats, sheet);
  const warnings = misfitsOf(definition, model);
  if (sheet || !hasPoints(definition)) return { cost: null, budget: null, working: [], warnings };
  const prices = pricesOf(definition, model);
  const working = prices.map(({ name, cost }) => `${name}: ${cost}`);
  return { cost: sum(prices.map(({ cost }) => cost)), budget: null, working, warnings };
}
