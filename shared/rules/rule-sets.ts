import type { Game, Opening } from '../engine/records';
import type { Composition, Records } from '../records/records';
import type { RuleSet } from './rule-set';

/** The rule sets to offer: those that ship, and then the library's own. */
export function ruleSetsIn(records: Records): RuleSet[] {
  return [...records.games.shipped, ...records.games.ownIn(records)];
}

export function ruleSetIn(records: Records, id: string): RuleSet {
  return records.games.find(records, id);
}

/** The rules that a game is played by: if they are home-made, as they were when it began. */
export function ruleSetOfGame(
  { ruleSet, name }: Game,
  opening: Opening | undefined,
  { games }: Composition,
): RuleSet {
  return games.from(ruleSet, opening?.definition, `The rule set of the game "${name}"`);
}
