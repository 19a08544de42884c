import { counted } from '../../base/counted';
import { groupsOf } from '../../base/groups';
import { playerKey, playersNamed } from '../../players/players';
import type { Player } from '../../players/records';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { armyCalled, nameFor } from '../log';
import type { Account, Result, ResultSide } from '../records';
import { GAMES, PLAYERS } from '../words';
import { matchRows } from './match';

export type Fate = 'added' | 'corrected' | 'known' | 'binned';

export interface ResultsImport {
  change: Change;
  rows: { game: Account; fate: Fate }[];
  /** How many people the sheet names. */
  players: number;
  newPlayers: Player[];
}

const FIELDS = ['date', 'game', 'mission', 'occasion', 'notes'] as const;

/** By key. A name that a player used to have counts, unless someone else has it now. */
function playersKnown(records: Records): Map<string, Player> {
  const players = records.all('player').toReversed();
  return new Map([
    ...players.flatMap((player) => (player.aliases ?? []).map((name) => [playerKey(name), player] as const)),
    ...players.map((player) => [playerKey(player.name), player] as const),
  ]);
}

/** The ids of the library's armies, by key. "Orks" that several people play are a faction, and nobody's army. */
function armiesIn(games: readonly Account[], records: Records): Map<string, string | undefined> {
  const sides = games.flatMap(({ sides }) => sides.filter(({ army }) => army));
  return new Map(
    groupsOf(sides, ({ army }) => playerKey(army!))
      .filter((group) => new Set(group.map(({ name }) => playerKey(name))).size === 1)
      .map(([side]) => [playerKey(side!.army!), armyCalled(side!.army!, records)?.id]),
  );
}

/** Only what has changed in a row since it was last imported changes its game. Without `match`, every row is new. */
export function importResults(
  games: readonly Account[],
  library: Records & Stamps,
  match = true,
): ResultsImport {
  const known = playersKnown(library);
  const who = (name: string): string => known.get(playerKey(name))?.id ?? playerKey(name);
  const matches = match ? matchRows(games, library, who) : [];
  const told = ({ sides }: Account): string =>
    JSON.stringify(
      sides
        .map(({ name, army = '', faction = '', score, won }) => [
          who(name),
          playerKey(army),
          playerKey(faction),
          score,
          won,
        ])
        .sort(),
    );
  const changes = games.map((game, at) => {
    const said = matches[at]?.result?.imported?.said;
    const fields = FIELDS.filter((field) => said && game[field] !== undefined && game[field] !== said[field]);
    return { fields, sides: !matches[at] || (!!said && told(said) !== told(game)) };
  });

  const namesIn = (some: readonly Account[]): string[] =>
    some.flatMap(({ sides }) => sides.flatMap(({ name }) => name || []));
  const players = new Set(namesIn(games).map(who)).size;
  const strangers = namesIn(games.filter((_, at) => changes[at]!.sides)).filter(
    (name) => !known.has(playerKey(name)),
  );
  const newPlayers = playersNamed(strangers, library).put;
  const everyone = new Map([
    ...known,
    ...newPlayers.map((player) => [playerKey(player.name), player] as const),
  ]);
  const armies = armiesIn(games, library);
  const seated = (side: Account['sides'][number]): ResultSide => {
    const player = everyone.get(playerKey(side.name));
    return {
      ...side,
      name: player?.name ?? '',
      playerId: player?.id,
      armyId: armies.get(playerKey(side.army ?? '')),
    };
  };

  const sheet = matches.find((found) => found?.result?.imported)?.result!.imported!.sheet ?? library.newId();
  const loggedAt = library.now();
  const put: Result[] = [];
  const rows = games.map((game, at): ResultsImport['rows'][number] => {
    const [was, { fields, sides: reseated }] = [matches[at]?.result, changes[at]!];
    if (was?.deletedAt) return { game, fate: 'binned' };
    if (!reseated && fields.length === 0) return { game, fate: 'known' };
    const sides = reseated ? game.sides.map(seated) : was!.sides;
    const base = was
      ? { ...was, ...Object.fromEntries(fields.map((field) => [field, game[field]])) }
      : { ...game, kind: 'result' as const, id: library.newId(), loggedAt };
    put.push({
      ...base,
      sides,
      name: nameFor({ sides }),
      imported: { sheet: was?.imported?.sheet ?? sheet, said: game },
    });
    return { game, fate: was ? 'corrected' : 'added' };
  });
  const change = { label: `Import ${counted(put.length, GAMES)}`, put: [...newPlayers, ...put], remove: [] };
  return { change, rows, players, newPlayers };
}

export const countOf = ({ rows }: ResultsImport, fate: Fate): number =>
  rows.filter((row) => row.fate === fate).length;

/** "12 games of 5 players: 2 new, 10 already in the library". */
export function importInWords(done: ResultsImport): string {
  const words = {
    added: 'new',
    corrected: 'corrected',
    known: 'already in the library',
    binned: 'in the bin',
  };
  const parts = Object.entries(words).flatMap(([fate, what]) => {
    const count = countOf(done, fate as Fate);
    return count > 0 ? counted(count, [what, what]) : [];
  });
  const between = done.players > 0 ? ` of ${counted(done.players, PLAYERS)}` : '';
  return `${counted(done.rows.length, GAMES)}${between}${parts.length > 0 ? ': ' : ''}${parts.join(', ')}`;
}
