import { muster } from '#shared/armies/muster';
import { nameOf } from '#shared/base/names';
import { modelSheet } from '#shared/engine/datasheet';
import type { Records } from '#shared/records/records';
import type { Figures, RuleSet } from '#shared/rules/rule-set';

/** An army, as a source of figures to study. */
export interface Roll {
  id: string;
  name: string;
  members: Figures[];
}

/** The library's armies of a rule set that have any figures, or its samples while there are none. */
export function rollsOf(rules: RuleSet, records: Records): Roll[] {
  const own = records
    .all('army')
    .filter(({ ruleSet }) => ruleSet === rules.id)
    .map((army) => ({
      id: army.id,
      name: nameOf(army),
      members: muster(army, records).units.flatMap((unit) =>
        unit.members.map((member) => ({ ...member, datasheet: modelSheet(member, unit) })),
      ),
    }))
    .filter(({ members }) => members.length > 0);
  return own.length > 0 ? own : sampleRolls(rules);
}

export function sampleRolls(rules: RuleSet): Roll[] {
  return rules.samples.map(({ name, units }, index) => ({
    id: `sample-${index}`,
    name: `${name} (sample)`,
    members: units.flatMap(({ members }) => members),
  }));
}
