import type { Catalogue, Kind } from '../files/catalogue';
import { missingFrom, neededFor } from '../files/games';
import { entriesAmong, type Entry } from './entry';
import { sourceOf, type GameData, type Source } from './game-data';
import { menuFrom, optionOf, optionsAmong, type Menu, type Option } from './option';

/** What a force of one catalogue has to choose from. */
export interface Faction {
  source: Source;
  roots: Menu;
  forces: Menu;
  /** The rules and profiles that belong to each such force. */
  info: Entry[];
  categories: Map<string, Entry>;
  /** The categories that set limits, whether or not a force has a slot for them. */
  limited: Option[];
  currencies: Entry[];
  /** The names of the catalogues that it imports, and that are not here. */
  missing: string[];
}

function factionFrom(game: GameData, catalogue: Catalogue): Faction {
  const source = sourceOf(game, catalogue);
  const offering = neededFor(game.files, [catalogue.id], ({ roots }) => roots);
  const all = (files: Catalogue[], sort: Kind | 'info'): Entry[] =>
    files.flatMap((file) => entriesAmong(file.parts, sourceOf(game, file), sort));
  const roots = offering.flatMap((file) => {
    const isOwn = file === catalogue || file === game.system;
    return optionsAmong(
      file.parts.filter(({ unexported }) => isOwn || !unexported),
      sourceOf(game, file),
    );
  });
  const categories = new Map(all(source.sees.toReversed(), 'category').map((entry) => [entry.id, entry]));
  return {
    source,
    roots: menuFrom(roots),
    forces: menuFrom(all([...new Set([game.system, ...offering])], 'force').map((entry) => optionOf(entry))),
    info: all(offering, 'info'),
    categories,
    limited: [...categories.values()]
      .filter(({ limits, modifiers }) => limits.length > 0 || modifiers.has('error'))
      .map((entry) => optionOf(entry)),
    currencies: all([...new Set([game.system, ...source.sees])], 'currency'),
    missing: missingFrom(source.sees),
  };
}

/** Where the catalogue is not there, the system stands in for it. */
export function factionOf(game: GameData, catalogueId: string): Faction {
  let faction = game.factions.get(catalogueId);
  if (!faction) {
    const catalogue = game.files.find(({ id, kind }) => id === catalogueId && kind !== 'system');
    game.factions.set(catalogueId, (faction = factionFrom(game, catalogue ?? game.system)));
  }
  return faction;
}
