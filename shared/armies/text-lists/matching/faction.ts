// Which faction of which game a list is for.
import { factionOf } from '../../../catalogues/entries/faction';
import type { GameData } from '../../../catalogues/entries/game-data';
import { editionsByGame, factionsOf, type Edition } from '../../../catalogues/library/records';
import type { Records } from '../../../records/records';
import type { TextList } from '../list';
import { keyOf, mentions } from '../names';

/** The faction that a list names. An app gives "Space Marines" and then the chapter, so a later line counts for more. */
export function factionNamed<Faction extends { name: string }>(
  list: TextList,
  factions: readonly Faction[],
): Faction | undefined {
  const lines = [
    list.faction,
    ...list.settings
      .slice(0, 5)
      .map(({ name }) => name)
      .filter((name) => !name.includes(':')),
  ];
  const pieces = lines.flatMap((line) => line.split(' - ')).map(keyOf);
  const rankOf = ({ name }: Faction): number => {
    const own = name.split(' - ').at(-1)!;
    if (keyOf(name) === keyOf(list.faction) && name.includes(' - ')) return Infinity;
    if (pieces.includes(keyOf(own))) return 1 + pieces.lastIndexOf(keyOf(own));
    return mentions(list.faction, own) ? 1 - 1 / own.length : 0;
  };
  const ranked = factions
    .map((faction) => ({ faction, rank: rankOf(faction) }))
    .filter(({ rank }) => rank > 0);
  return ranked.sort((a, b) => b.rank - a.rank || a.faction.name.length - b.faction.name.length)[0]?.faction;
}

/** Failing that, the one that has most of its units, and fewest others. */
export function factionWithUnits(list: TextList, game: GameData): { id: string } | undefined {
  const wanted = list.units.map(({ name }) => keyOf(name));
  const ranked = game.files
    .filter(({ kind }) => kind === 'faction')
    .map(({ id }) => {
      const keys = new Set(
        [...factionOf(game, id).roots.entries.values()].map(({ entry }) => keyOf(entry.name)),
      );
      return { id, found: wanted.filter((key) => keys.has(key)).length, all: keys.size };
    });
  return ranked.sort((a, b) => b.found - a.found || a.all - b.all)[0];
}

export interface Source {
  edition: Edition;
  catalogueId: string;
}

/** The faction that a list names, in the newest data of the game that it names, or else of the game last added. */
export function sourceFor(list: TextList, records: Records): Source | undefined {
  const isNamed = ({ name }: Edition): number => Number(!!list.game && mentions(name, list.game));
  return editionsByGame(records)
    .map(([newest]) => newest!)
    .sort((a, b) => isNamed(b) - isNamed(a) || b.addedAt.localeCompare(a.addedAt))
    .flatMap((edition) => {
      const faction = factionNamed(list, factionsOf(edition));
      return faction ? { edition, catalogueId: faction.id } : [];
    })[0];
}
