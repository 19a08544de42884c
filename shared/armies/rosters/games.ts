import { fold } from '../../base/words';
import type { Records } from '../../records/records';
import { ANY_GAME_ID } from '../../rules/games';
import { usualGameName } from '../../rules/picked';
import type { RuleSet } from '../../rules/rule-set';
import type { Army } from '../records';

/** As much of a game's name as a rule set can hold. */
export const LONGEST_GAME = 200;

/** What two spellings of one game's name share. */
export const gameKey = (name: string): string => fold(name.slice(0, LONGEST_GAME).toLowerCase());

export const sameGame = (a: string, b: string): boolean => gameKey(a) === gameKey(b);

/** A list as text seldom names its game. It is then of its older copy's, or of the only one that the user picked. */
export function gameOfImport(named: string, older: Army | undefined, records: Records): string {
  return named || (older ? (older.game ?? '') : usualGameName(records));
}

/** The id of the rule set that a game's rosters are played under. */
export function ruleSetForGame(game: string, records: Records): string {
  const own = records.games.ownIn(records).find(({ system }) => system && sameGame(system, game));
  return own?.id ?? ANY_GAME_ID;
}

/** The library's own rule sets that a game could be given: its own, and those that are for none. */
export function ruleSetsOpenTo(game: string, records: Records): RuleSet[] {
  return records.games.ownIn(records).filter(({ system }) => !system || sameGame(system, game));
}

export function armiesOfGame(game: string, records: Records): Army[] {
  return records.all('army').filter((army) => army.game !== undefined && sameGame(army.game, game));
}
