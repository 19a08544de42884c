import { optionsUnder } from '#shared/armies/muster';
import { same, type JsonObject } from '#shared/base/json';
import { nameOf } from '#shared/base/names';
import type { Records } from '#shared/records/records';
import type { HouseOption, RuleSet } from '#shared/rules/rule-set';
import type { Offer } from './parts/Pick.svelte';

export const STANDARD = 'Standard rules';

export interface Rival<Options> extends Offer {
  options: Options;
}

function valuesOf(option: HouseOption): { value: string | boolean; label: string }[] {
  if (option.type === 'toggle') return [true, false].map((value) => ({ value, label: value ? 'on' : 'off' }));
  return option.type === 'pick' ? option.choices.map(({ id, label }) => ({ value: id, label })) : [];
}

/** What some options can be compared with: the library's other rules, and themselves with one option changed. */
export function rivalsOf<Options extends JsonObject>(
  rules: RuleSet,
  options: Options,
  houseRulesId: string | null,
  records: Records,
): Rival<Options>[] {
  const houses = records.all('houseRules').filter(({ ruleSet }) => ruleSet === rules.id);
  const kept = [null, ...houses]
    .filter((house) => (house?.id ?? null) !== houseRulesId)
    .map((house) => ({
      id: house?.id ?? 'standard',
      label: house ? nameOf(house) : STANDARD,
      options: optionsUnder(rules, records, house?.id ?? null) as Options,
    }));
  const ruled = rules.options.flatMap((option) =>
    valuesOf(option).map(({ value, label }) => ({
      id: `${option.id}.${value}`,
      label: `${option.label}: ${label}`,
      group: 'The same, with one change',
      options: { ...options, [option.id]: value },
    })),
  );
  return [...kept, ...ruled.filter((rival) => !same(rival.options, options))];
}
