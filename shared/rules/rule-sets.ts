import { InputError } from '../base/input-error';
import type { Game, Opening } from '../engine/records';
import type { Composition, Records } from '../records/records';
import type { Playable, RuleSet } from './rule-set';

/** The rule sets to offer: those that ship, and then the library's own. */
export function ruleSetsIn(records: Records): RuleSet[] {
  return [...records.games.shipped, ...records.games.ownIn(records)];
}

export function ruleSetIn(records: Records, id: string): RuleSet {
  return records.games.find(records, id);
}

export function isPlayable(rules: RuleSet): rules is Playable {
  return rules.game !== undefined;
}

export function playable(rules: RuleSet): Playable {
  if (isPlayable(rules)) return rules;
  throw new InputError(`${rules.name} has lists and cards, but no rules of play.`);
}

/** The rules that a game is played by: if they are home-made, as they were when it began. */
export function ruleSetOfGame(
  { ruleSet, name }: Game,
  opening: Opening | undefined,
  { games }: Composition,
): Playable {
  const rules = playable(games.from(ruleSet, opening?.definition, `The rule set of the game "${name}"`));
  return opening?.setup.scenario.script ? games.staged(rules) : rules;
}
