import { InputError } from '../../base/input-error';
import type { Catalogue, Part } from '../files/catalogue';
import { neededFor } from '../files/games';
import type { Entry } from './entry';
import type { Faction } from './faction';

/** One game's catalogues, or those that a list needs. It is indexed as it is used, so keep it for as long as the list. */
export interface GameData {
  system: Catalogue;
  files: readonly Catalogue[];
  sources: Map<Catalogue, Source>;
  factions: Map<string, Faction>;
}

/** A catalogue, as the place from which ids are looked up. */
export interface Source {
  game: GameData;
  catalogue: Catalogue;
  /** Itself, the system, and what it imports. */
  sees: Catalogue[];
  parts?: Map<string, Part>;
  entries: Map<Part, Entry | undefined>;
}

export function indexGame(files: readonly Catalogue[]): GameData {
  const system = files.find(({ kind }) => kind === 'system');
  if (!system)
    throw new InputError("The game system is missing. Add the game's .gst file, or the whole of its zip.");
  const own = files.filter(({ gameId }) => gameId === system.id);
  return { system, files: own, sources: new Map(), factions: new Map() };
}

export function sourceOf(game: GameData, catalogue: Catalogue): Source {
  let source = game.sources.get(catalogue);
  if (!source) {
    source = { game, catalogue, sees: neededFor(game.files, [catalogue.id]), entries: new Map() };
    game.sources.set(catalogue, source);
  }
  return source;
}

function partsById({ shared, parts }: Catalogue): Map<string, Part> {
  const byId = new Map<string, Part>();
  // Level by level, so that of two with one id the shared one is found.
  const queue = [...shared, ...parts];
  for (const part of queue) {
    if (part.targetId && part.kind !== 'entry') continue;
    if (!byId.has(part.id)) byId.set(part.id, part);
    if (part.parts) for (const inner of part.parts) queue.push(inner);
  }
  return byId;
}

export function lookUp(from: Source, id: string): { part: Part; source: Source } | undefined {
  for (const catalogue of from.sees) {
    const source = sourceOf(from.game, catalogue);
    const part = (source.parts ??= partsById(catalogue)).get(id);
    if (part) return { part, source };
  }
  return undefined;
}
