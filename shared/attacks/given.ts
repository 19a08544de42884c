import { noteRule, type OfGame } from '../armies/rule-notes';
import { sameGame } from '../armies/rosters/games';
import type { Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { ANY_GAME_ID } from '../rules/games';
import { abilityKey, type Given } from './abilities';

/** The effects that the user has given to the abilities of a game, by the name that its data has. */
export function givenIn(game: string, records: Records): Given {
  const notes = records.all('ruleNote').filter((note) => note.effect && sameGame(note.game, game));
  return Object.fromEntries(notes.map(({ rule, effect }) => [abilityKey(rule), effect!]));
}

/** For every army of the game. With no words, the ability is again not applied. */
export function giveEffect(game: string, ability: string, words: string, library: Records & Stamps): Change {
  const of: OfGame = { game, ruleSet: ANY_GAME_ID };
  return noteRule(
    of,
    ability,
    { effect: words.trim() || undefined },
    `Set the effect of ${ability}`,
    library,
  );
}
