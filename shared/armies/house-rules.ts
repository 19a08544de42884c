import { copy, same, type Json } from '../base/json';
import { freeName, nameOf } from '../base/names';
import type { Making, Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { OWN_TROOPS, OWN_WEAPONS } from '../rules/inventions';
import type { HouseOption, RuleSet } from '../rules/rule-set';
import type { HouseRules } from './records';

/** New house rules: a copy of the original if there is one, and otherwise the same as the standard rules. */
export function addHouseRules(rules: RuleSet, library: Records & Stamps, original?: HouseRules): Making {
  const others = library.all('houseRules').filter(({ ruleSet }) => ruleSet === rules.id);
  const made: HouseRules = {
    kind: 'houseRules',
    id: library.newId(),
    ruleSet: rules.id,
    name: freeName(original?.name ?? 'My house rules', others),
    values: copy(original?.values ?? {}),
  };
  const label = original ? `Duplicate ${nameOf(original)}` : 'Add house rules';
  return { id: made.id, change: { label, put: [made], remove: [] } };
}

/** Sets an option. One that is back at its default is no longer stored. */
export function setOption(house: HouseRules, option: HouseOption, value: Json): Change {
  const values = { ...house.values, [option.id]: value };
  if (same(value, option.initial)) delete values[option.id];
  return { label: `Change ${option.label} in ${nameOf(house)}`, put: [{ ...house, values }], remove: [] };
}

/** The user's own troops and weapons stay, since they have no default to go back to. */
export function resetOptions(house: HouseRules): Change {
  const kept = Object.entries(house.values).filter(([id]) => id === OWN_TROOPS.id || id === OWN_WEAPONS.id);
  return {
    label: `Reset ${nameOf(house)}`,
    put: [{ ...house, values: Object.fromEntries(kept) }],
    remove: [],
  };
}

/** The options that these house rules set to something other than the default. */
export function departures(rules: RuleSet, house: HouseRules | undefined): HouseOption[] {
  return rules.options.filter(
    ({ id, initial }) => house && id in house.values && !same(house.values[id], initial),
  );
}
