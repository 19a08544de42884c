import type { JsonObject } from '../base/json';
import type { Change, Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import type { AttackGame } from './attacks';
import type { Playable, RuleSet } from './rule-set';

/** Every game, for code that names none. A library has it as `games`. */
export interface Games {
  /** In the order in which they are offered. */
  shipped: readonly RuleSet[];
  /** The games of game data whose attacks are worked out from their datasheets. */
  attacks: readonly AttackGame[];
  /** The library's own rule sets, but for those in the bin. */
  ownIn(records: Records): RuleSet[];
  /** Finds one in the bin too. Only a game outlives its rule set, and lists of games then get a stand-in. */
  find(records: Records, id: string): RuleSet;
  /**
   * For what carries its own definition, if its rules are home-made, and so needs no library. With a `subject`, such
   * as `The rule set of the game "X"`, the definition is checked first.
   */
  from(id: string, definition: JsonObject | undefined, subject?: string): RuleSet;
  /** The same rules, with a scenario's part played around their steps. */
  staged(rules: Playable): Playable;
  /** Puts a game's armies under a rule set, and its later imports too. Null makes a new one, to be edited. */
  assign(game: string, ruleSetId: string | null, library: Records & Stamps): Change;
  /** The library's rule set that is the same as this definition but for its name, or else a new one. */
  adopt(definition: JsonObject, library: Records & Stamps): Making;
}

declare module '../records/records' {
  interface Composition {
    readonly games: Games;
  }
}

/** The rule set of whatever has no rules of its own. */
export const ANY_GAME_ID = 'any-game';

/** What a game is played by when only its score is kept. It has no armies of its own. */
export const SCORED_ID = 'score-sheet';

/** Begins the id of every rule set that is a record, which tells it from those that ship. */
export const HOME_MADE = 'home-';

export function isHomeMade(ruleSetId: string): boolean {
  return ruleSetId.startsWith(HOME_MADE);
}
