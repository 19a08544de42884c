import { InputError } from '../base/input-error';
import type { JsonObject } from '../base/json';
import { validate } from '../base/validate';
import { AGE_OF_SIGMAR } from '../games/age-of-sigmar/edition';
import { duel } from '../games/duel/duel';
import { ancients, horseAndMusket, hundredYearsWar, modern } from '../games/featherstone/featherstone';
import { FORTY_K } from '../games/forty-k/editions';
import { ANY_GAME, anyGame } from '../games/home-made/any-game';
import { definitionSchema, type Definition } from '../games/home-made/definition';
import { ruleSetFrom } from '../games/home-made/home-made';
import { adoptRuleSet, ruleSetOf } from '../games/home-made/in-library';
import { giveRuleSet } from '../games/home-made/systems';
import { joust } from '../games/joust/joust';
import { paraBellum } from '../games/para-bellum/para-bellum';
import { skirmash } from '../games/skirmash/skirmash';
import { isHomeMade, SCORED_ID, type Games } from '../rules/games';
import type { RuleSet } from '../rules/rule-set';
import { staged } from '../scenarios/play/staged';
import { attackAction } from '../tracker/attacks/action';
import { scoredRules } from '../tracker/scored/rules';
import type { TableAction } from '../tracker/scored/state';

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

const ATTACK_GAMES = [...FORTY_K, AGE_OF_SIGMAR];

/** What games add to the score sheet. */
const TABLE_ACTIONS: readonly TableAction[] = [attackAction(ATTACK_GAMES)];

const scored: RuleSet = scoredRules(anyGame, TABLE_ACTIONS);

/** Of those that ship. For what is in a library, which has rule sets of its own, see `ruleSetIn`. */
export function ruleSet(id: string): RuleSet {
  const found = id === SCORED_ID ? scored : RULE_SETS.find((rules) => rules.id === id);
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
  attacks: ATTACK_GAMES,
  ownIn: (records) => records.all('ruleSet').map(ruleSetOf),
  find(records, id) {
    if (!isHomeMade(id)) return ruleSet(id);
    const record = records.get('ruleSet', id);
    return record ? ruleSetOf(record) : ruleSetFrom(id, { ...ANY_GAME, name: 'A deleted rule set' });
  },
  from: ruleSetWith,
  staged,
  assign: giveRuleSet,
  adopt: (definition, library) =>
    adoptRuleSet(validate(definitionSchema, definition, 'The rule set'), library),
};
