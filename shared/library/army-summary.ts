import { withInitials } from '../fields';
import type { JsonObject } from '../json';
import type { Assessment, RuleSet } from '../rules/rule-set';
import { muster, optionsUnder } from './armies';
import type { Army, Records } from './records';

export function isIllegal({ warnings }: Assessment): boolean {
  return warnings.some(({ level }) => level === 'illegal');
}

/** A profile's stats, with the initial value of any that house rules have added since it was made. */
export function statsUnder(rules: RuleSet, stats: JsonObject, options: JsonObject): JsonObject {
  return withInitials(rules.profile.fields(options), stats);
}

/** How many figures an army has, and how many things are illegal. It is never stored, so it is never stale. */
export function summarise(
  army: Army,
  rules: RuleSet,
  records: Records,
): { figures: number; illegal: number } {
  const options = optionsUnder(rules, records, army.houseRulesId);
  const force = muster(army, records);
  const members = force.units.flatMap((unit) => unit.members);
  const assessments = [
    ...members.map(({ stats }) => rules.profile.assess(statsUnder(rules, stats, options), options)),
    ...force.units.map((unit) => rules.army.assessUnit?.(unit, options)),
    rules.army.assess?.(force, options),
  ];
  return {
    figures: members.reduce((sum, { count }) => sum + count, 0),
    illegal: assessments.filter((assessment) => assessment && isIllegal(assessment)).length,
  };
}
