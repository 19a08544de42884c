import { InputError } from '../input-error';
import { duel } from './duel/duel';
import { ancients, horseAndMusket, hundredYearsWar, modern } from './featherstone/featherstone';
import { ANY_GAME, anyGame } from './home-made/any-game';
import { joust } from './joust/joust';
import { paraBellum } from './para-bellum/para-bellum';
import type { RuleSet } from './rule-set';
import { skirmash } from './skirmash/skirmash';
import type { JsonObject } from '../json';
import { validate } from '../validate';
import { isHomeMade, type Games } from './games';
import { definitionSchema, type Definition } from './home-made/definition';
import { ruleSetFrom } from './home-made/home-made';
import { adoptRuleSet, ruleSetOf } from './home-made/in-library';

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

/** Of those that ship. For what is in a library, which has rule sets of its own, see `ruleSetIn`. */
export function ruleSet(id: string): RuleSet {
  const found = RULE_SETS.find((rules) => rules.id === id);
  if (!found) {
    const known = RULE_SETS.map((rules) => rules.id).join(', ');
    throw new InputError(`There is no rule set "${id}". The rule sets are: ${known}.`);
  }
  return found;
}

export function ruleSetWith(id: string, definition: JsonObject | undefined, subject?: string): RuleSet {
  if (!definition) return ruleSet(id);
  return ruleSetFrom(
    id,
    subject ? validate(definitionSchema, definition, subject) : (definition as Definition),
  );
}

export const GAMES: Games = {
  shipped: RULE_SETS,
  ownIn: (records) => records.all('ruleSet').map(ruleSetOf),
  find(records, id) {
    if (!isHomeMade(id)) return ruleSet(id);
    const record = records.get('ruleSet', id);
    return record ? ruleSetOf(record) : ruleSetFrom(id, { ...ANY_GAME, name: 'A deleted rule set' });
  },
  from: ruleSetWith,
  adopt: (definition, library) =>
    adoptRuleSet(validate(definitionSchema, definition, 'The rule set'), library),
};
