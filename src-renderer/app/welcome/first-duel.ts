import { ruleSet } from '#shared/app/games';
import { addArmy } from '#shared/armies/edits';
import { withInitials } from '#shared/base/fields';
import type { Force } from '#shared/engine/setup';
import { playable } from '#shared/rules/rule-sets';
import { candidatesFor } from '#shared/tracker/line-ups';
import type { Library } from '../../library/library';
import type { GoLater } from '../../navigation/routes';
import { startGame } from '../../parts/start-game';

/** Two of the published combatants who are evenly matched, and whose rules are quickly read. */
const PAIR = ['Albrecht', 'Wilhelm'];

/** Starts a duel, adding the published combatants if the library lacks them. */
export async function startFirstDuel(library: Library, go: GoLater): Promise<void> {
  const rules = playable(ruleSet('duel'));
  const pair = (): Force[] => {
    const forces = candidatesFor(rules, library).map(({ force }) => force);
    return PAIR.flatMap((wanted) => forces.find(({ name }) => name === wanted) ?? []);
  };
  if (pair().length < 2 && !(await library.apply(addArmy(rules.id, rules.samples[0]!, library).change)))
    return;
  await startGame(
    rules,
    { options: withInitials(rules.options), houseRules: null, sides: pair(), scenario: {} },
    library,
    { go },
  );
}
