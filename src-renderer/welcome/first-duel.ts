import { withInitials } from '#shared/fields';
import { addArmy } from '#shared/library/army-edits';
import { ruleSet } from '#shared/rules/registry';
import { candidatesFor } from '#shared/tracker/line-ups';
import type { Library } from '../library/library';
import { startGame } from '../play/start-game';

/** Starts a duel between the library's first two combatants. A library that has fewer gets the published ones. */
export async function startFirstDuel(library: Library): Promise<void> {
  const rules = ruleSet('duel');
  if (candidatesFor(rules, library).length < 2) {
    if (!(await library.apply(addArmy(rules.id, rules.samples[0]!, library).change))) return;
  }
  const sides = candidatesFor(rules, library)
    .slice(0, 2)
    .map(({ force }) => force);
  await startGame(
    rules,
    { options: withInitials(rules.options), houseRules: null, sides, scenario: {} },
    library,
  );
}
