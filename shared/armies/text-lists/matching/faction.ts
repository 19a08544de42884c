// Which faction of which game a list is for.
import { factionOf } from '../../../catalogues/entries/faction';
import type { GameData } from '../../../catalogues/entries/game-data';
import type { Summary } from '../../../catalogues/files/catalogue';
import { editionsByGame, factionsOf, type Edition } from '../../../catalogues/library/records';
import type { Records } from '../../../records/records';
import { byForce, type ListedUnit, type TextList } from '../list';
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

const unitKeysOf = (game: GameData, id: string): Set<string> =>
  new Set([...factionOf(game, id).roots.entries.values()].map(({ entry }) => keyOf(entry.name)));

/** Failing that, the one that has most of its units: as its own sooner than as allies, and among fewest others. */
export function factionWithUnits(
  { units }: Pick<TextList, 'units'>,
  game: GameData,
): { id: string; name: string } | undefined {
  const wanted = units.map(({ name }) => keyOf(name));
  const ranked = game.files
    .filter(({ kind }) => kind === 'faction')
    .map(({ id, name, parts }) => {
      const [keys, own] = [unitKeysOf(game, id), new Set(parts.map((part) => keyOf(part.name)))];
      const among = (some: Set<string>): number => wanted.filter((key) => some.has(key)).length;
      return { id, name, found: among(keys), own: among(own), all: keys.size };
    });
  return ranked.sort((a, b) => b.found - a.found || b.own - a.own || a.all - b.all)[0];
}

/** The catalogue of each force of a list. One whose faction is not among these is taken to be of the first's. */
export function cataloguesFor(list: TextList, catalogueId: string, files: readonly Summary[]): string[] {
  const factions = files.filter(({ kind }) => kind !== 'system');
  return byForce(list).map(
    (force, at) => (at > 0 && factionNamed({ ...force, settings: [] }, factions)?.id) || catalogueId,
  );
}

/** An app lists allies under one heading, and does not say whose they are. These are not in the army's own catalogue. */
export function strangersIn({ units }: TextList, game: GameData, catalogueId: string): ListedUnit[] {
  const allies = units.filter(({ role, force }) => !force && /^(allied|allies)\b/i.test(role));
  const own = allies.length > 0 ? unitKeysOf(game, catalogueId) : undefined;
  return allies.filter(({ name }) => !own!.has(keyOf(name)));
}

/** The list with a force for each faction that has some of its strangers. */
export function withAllies(list: TextList, game: GameData, catalogueId: string): TextList {
  const [others, forces] = [[...list.others], new Map<ListedUnit, number>()];
  for (let units = strangersIn(list, game, catalogueId); units.length > 0;) {
    const faction = factionWithUnits({ units }, game);
    const keys = faction && unitKeysOf(game, faction.id);
    const theirs = units.filter(({ name }) => keys?.has(keyOf(name)));
    if (theirs.length === 0) break;
    others.push({ name: '', faction: faction!.name });
    for (const unit of theirs) forces.set(unit, others.length);
    units = units.filter((unit) => !forces.has(unit));
  }
  const units = list.units.map((unit) => (forces.has(unit) ? { ...unit, force: forces.get(unit) } : unit));
  return { ...list, others, units };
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
