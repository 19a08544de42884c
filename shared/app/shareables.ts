import { accepts } from '../base/fields';
import { InputError } from '../base/input-error';
import { RECIPE_FILE } from '../paints/recipe-file';
import type { Kind } from '../records/records';
import type { Shareable } from '../records/sharing';
import { isHomeMade } from '../rules/games';
import { isPlayable } from '../rules/rule-sets';
import { SCENARIO_FILE } from '../scenarios/file';
import { scenarioSchema, type Scenario } from '../scenarios/scenario';
import { SHARED_SOLO_SET } from '../solo/sets';
import { SHARED_MISSION } from '../tracker/missions/missions';
import { ruleSetWith } from './games';

function hasRulesToPlay({ ruleSet, definition }: Scenario): boolean {
  try {
    return isHomeMade(ruleSet) === !!definition && isPlayable(ruleSetWith(ruleSet, definition, 'It'));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function hasSoundInventions(scenario: Scenario): boolean {
  const { ruleSet, definition, inventions = {} } = scenario;
  if (!hasRulesToPlay(scenario)) return true;
  const { inventables = [] } = ruleSetWith(ruleSet, definition, 'It');
  return inventables.every(({ option }) => accepts(option, inventions[option.id] ?? []));
}

const PLAYABLE_SCENARIO: Shareable<Scenario> = {
  ...SCENARIO_FILE,
  contents: scenarioSchema
    .refine(hasRulesToPlay, {
      path: ['ruleSet'],
      error: 'it is not one of Sandtable’s rule sets, and the file has no sound copy of it',
    })
    .refine(hasSoundInventions, {
      path: ['inventions'],
      error: 'a troop type or a weapon has a value that the rules do not allow',
    }),
};

/** Every kind of record that is shared as a file of its own. */
export const SHAREABLES: readonly Shareable[] = [
  SHARED_MISSION,
  RECIPE_FILE,
  SHARED_SOLO_SET,
  PLAYABLE_SCENARIO,
];

export function shareableOf(kind: Kind): Shareable {
  return SHAREABLES.find((shareable) => shareable.kind === kind)!;
}
