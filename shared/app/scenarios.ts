import { ANCIENT_SCENARIOS } from '../games/featherstone/scenarios/ancients';
import { MUSKET_SCENARIOS } from '../games/featherstone/scenarios/horse-and-musket';
import { HUNDRED_YEARS_SCENARIOS } from '../games/featherstone/scenarios/hundred-years-war';
import { MODERN_SCENARIOS } from '../games/featherstone/scenarios/modern';
import { PARA_BELLUM_SCENARIOS } from '../games/para-bellum/scenarios';
import { SKIRMASH_SCENARIOS } from '../games/skirmash/scenarios';
import type { Records } from '../records/records';
import { gamesOffered } from '../rules/picked';
import type { ListedScenario } from '../scenarios/scenario';

/** Not part of the rule sets, which are loaded at launch. */
export const SHIPPED_SCENARIOS: readonly ListedScenario[] = [
  ...SKIRMASH_SCENARIOS,
  ...ANCIENT_SCENARIOS,
  ...HUNDRED_YEARS_SCENARIOS,
  ...MUSKET_SCENARIOS,
  ...MODERN_SCENARIOS,
  ...PARA_BELLUM_SCENARIOS,
];

/** The library's own, and then those that ship. */
export function scenariosIn(records: Records): ListedScenario[] {
  return [...records.all('scenario'), ...SHIPPED_SCENARIOS];
}

/** The library's own, and those that ship for the games that are offered. */
export function scenariosOffered(records: Records): ListedScenario[] {
  const isOffered = gamesOffered(records);
  return scenariosIn(records).filter(({ ruleSet }) => isOffered(ruleSet));
}

export function scenarioIn(records: Records, id: string | null | undefined): ListedScenario | undefined {
  return scenariosIn(records).find((scenario) => scenario.id === id);
}
