import { statsUnder } from '../armies/review';
import { accepts, describeAccepted, showValue, withInitials, type Field } from '../base/fields';
import type { Json, JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import { distribution } from '../engine/odds';
import type { AttackGame } from '../rules/attacks';
import type { Calculation, Figures, RuleSet } from '../rules/rule-set';

/** As much of a game as its odds need. */
export type Calculating = Pick<RuleSet, 'id' | 'name' | 'options' | 'calculations' | 'definition'>;

export async function calculatingOf({ id, name, load }: AttackGame): Promise<Calculating> {
  return { id, name, options: [], calculations: [(await load()).calculation] };
}

/** `list[n]` is the chance that it comes to exactly `n`. */
export function calculate(calculation: Calculation, values: JsonObject, options: JsonObject): number[] {
  return calculation.chances?.(values, options) ?? distribution(() => calculation.run(values, options));
}

/** A value for every field: the given one, the nearest that a number allows, or else the initial one. */
export function fitted(fields: readonly Field[], given: JsonObject): JsonObject {
  const fit = (field: Field, value: Json | undefined): Json | undefined => {
    if (field.type === 'number' && typeof value === 'number')
      return Math.min(Math.max(value, field.min), field.max);
    if (field.type === 'set' && Array.isArray(value)) return value.filter((id) => accepts(field, [id]));
    return value;
  };
  const kept = fields.flatMap((field) => {
    const value = fit(field, given[field.id]);
    return value !== undefined && accepts(field, value) ? [[field.id, value]] : [];
  });
  return withInitials(fields, Object.fromEntries(kept));
}

/** A sentence for each given value that `fitted` has to change. */
export function misfitsAmong(fields: readonly Field[], given: JsonObject): string[] {
  const used = fitted(fields, given);
  return fields.flatMap((field) => {
    const value = given[field.id];
    if (value === undefined || accepts(field, value)) return [];
    const is = Number.isNaN(value) ? 'no number' : String(value) || 'blank';
    const instead = showValue(field, used[field.id]) || 'none';
    return `${field.label} is ${is}, and must be ${describeAccepted(field)}. These odds are for ${instead}.`;
  });
}

/** An argument from the text that `String` makes of it, as a link holds it. */
export function readArgument({ type }: Field, text: string): Json {
  if (type === 'number') return text.trim() === '' ? text : Number(text);
  return type === 'toggle' ? text === 'true' : type === 'set' ? text.split(',').filter(Boolean) : text;
}

export type Role = 'asAttacker' | 'asTarget';

/** The arguments that some figures of an army would give. */
export interface Preset {
  label: string;
  values: JsonObject;
}

/** What an army's figures offer to a calculation in one role, without repeats. */
export function presetsOf(
  rules: RuleSet,
  calculation: Calculation,
  role: Role,
  members: Figures[],
  options: JsonObject,
): Preset[] {
  const fields = calculation.arguments(options);
  const presets = members.flatMap((member) => {
    const ways =
      calculation[role]?.({ ...member, stats: statsUnder(rules, member.stats, options) }, options) ?? [];
    return ways.map(({ weapon, values }) => {
      const many = role === 'asAttacker' && member.count > 1 ? `${member.count} × ` : '';
      // A figure has rules that are nothing to this attack. Its numbers stay as they are, so that a misfit is seen.
      const own = fields.filter(({ id }) => id in values);
      const numbers = own.filter(({ type }) => type === 'number').map(({ id }) => [id, values[id]]);
      return {
        label: `${many}${nameOf(member)}${weapon ? `, ${weapon}` : ''}`,
        values: { ...fitted(own, values), ...Object.fromEntries(numbers) },
      };
    });
  });
  return [...new Map(presets.map((preset) => [JSON.stringify(preset), preset])).values()];
}
