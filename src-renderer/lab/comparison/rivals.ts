import { same } from '#shared/json';
import { optionsUnder } from '#shared/library/armies';
import { nameOf } from '#shared/library/names';
import type { Records } from '#shared/library/records';
import { duel } from '#shared/rules/duel/duel';
import type { DuelOptions } from '#shared/rules/duel/options';
import type { Offer } from '../parts/Pick.svelte';

export const STANDARD = 'Standard rules';

export interface Rival extends Offer {
  options: DuelOptions;
}

/** What some options can be compared with: the library's other rules, and themselves with one ruling changed. */
export function rivalsOf(options: DuelOptions, houseRulesId: string | null, records: Records): Rival[] {
  const houses = records.all('houseRules').filter(({ ruleSet }) => ruleSet === duel.id);
  const kept = [null, ...houses]
    .filter((house) => (house?.id ?? null) !== houseRulesId)
    .map((house) => ({
      id: house?.id ?? 'standard',
      label: house ? nameOf(house) : STANDARD,
      options: optionsUnder(duel, records, house?.id ?? null) as DuelOptions,
    }));
  const ruled = duel.options.flatMap((option) =>
    (option.type === 'pick' ? option.choices : []).map(({ id, label }) => ({
      id: `${option.id}.${id}`,
      label: `${option.label}: ${label}`,
      group: 'The same, with one ruling changed',
      options: { ...options, [option.id]: id },
    })),
  );
  return [...kept, ...ruled.filter((rival) => !same(rival.options, options))];
}
