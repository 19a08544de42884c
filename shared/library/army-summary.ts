import { withInitials } from '../fields';
import type { JsonObject } from '../json';
import type { Assessment, RuleSet } from '../rules/rule-set';

export function isIllegal({ warnings }: Assessment): boolean {
  return warnings.some(({ level }) => level === 'illegal');
}

/** A profile's stats, with the initial value of any that house rules have added since it was made. */
export function statsUnder(rules: RuleSet, stats: JsonObject, options: JsonObject): JsonObject {
  return withInitials(rules.profile.fields(options), stats);
}
