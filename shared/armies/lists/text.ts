import type { GameData } from '../../catalogues/entries/game-data';
import { summaryOf } from '../../catalogues/files/catalogue';
import type { Edition } from '../../catalogues/library/records';
import type { List } from '../../catalogues/list';
import { recordSetOf } from '../../records/record-set';
import type { Composition } from '../../records/records';
import { ruleSetIn } from '../../rules/rule-sets';
import { armyAsText } from '../army-text';
import { newListArmy } from './edits';

/** A list that is in no library, as the text that it would have in an empty one. */
export function listAsText(
  game: GameData,
  choices: List,
  name: string,
  { kinds, games }: Composition,
): string {
  const catalogues = game.files.map((whole, at) => ({ ...summaryOf(whole), file: String(at), bytes: 0 }));
  const { id: gameId, name: gameName } = game.system;
  const edition: Edition = { kind: 'gameData', id: 'data', name: gameName, gameId, addedAt: '', catalogues };
  let ids = 0;
  const library = { ...recordSetOf({ kinds, games }, [edition]), newId: () => String(++ids), now: () => '' };
  for (const [at, whole] of game.files.entries()) library.hold(String(at), whole);
  const { change, id } = newListArmy({ name, colour: '#000000', edition, game, choices }, library);
  library.apply(change);
  const army = library.get('army', id)!;
  return armyAsText(army, ruleSetIn(library, army.ruleSet), library);
}
