import { InputError } from '../input-error';
import { duel } from './duel/duel';
import { ancients, horseAndMusket, hundredYearsWar, modern } from './featherstone/featherstone';
import { anyGame } from './home-made/any-game';
import { joust } from './joust/joust';
import { paraBellum } from './para-bellum/para-bellum';
import type { RuleSet } from './rule-set';
import { skirmash } from './skirmash/skirmash';

/** Every game that ships, in the order in which they are offered. */
export const RULE_SETS: readonly RuleSet[] = [
  duel,
  joust,
  skirmash,
  ancients,
  hundredYearsWar,
  horseAndMusket,
  modern,
  paraBellum,
  anyGame,
];

/** Of those that ship. For what is in a library, which has rule sets of its own, see `library/rule-sets.ts`. */
export function ruleSet(id: string): RuleSet {
  const found = RULE_SETS.find((rules) => rules.id === id);
  if (!found) {
    const known = RULE_SETS.map((rules) => rules.id).join(', ');
    throw new InputError(`There is no rule set "${id}". The rule sets are: ${known}.`);
  }
  return found;
}
