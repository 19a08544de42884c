import { InputError } from '../../base/input-error';
import type { FileKeeper } from '../../records/kept-files';
import type { Records } from '../../records/records';
import { indexGame, type GameData } from '../entries/game-data';
import type { Catalogue } from '../files/catalogue';
import { neededFor } from '../files/games';
import type { Edition } from './records';

const needs = new WeakMap<Edition['catalogues'], Map<string, string[]>>();

/** The kept files that some factions need: their own, the game system, and all that they import. */
export function filesFor({ catalogues }: Edition, catalogueIds: readonly string[]): string[] {
  const [ids, known] = [catalogueIds.toSorted(), needs.get(catalogues) ?? new Map<string, string[]>()];
  const key = ids.join('\n');
  if (!known.has(key))
    needs.set(
      catalogues,
      known.set(
        key,
        neededFor(catalogues, ids).map(({ file }) => file),
      ),
    );
  return known.get(key)!;
}

function isCatalogue(document: object | null | undefined): document is Catalogue {
  const { parts, shared, imports } = (document ?? {}) as Partial<Catalogue>;
  return [parts, shared, imports].every(Array.isArray);
}

/** By the first of its documents, so that an index lasts no longer than the library that read them. */
const indexes = new WeakMap<Catalogue, Map<string, GameData>>();

/**
 * The data of some factions: `undefined` until their files have been read, and null if one is lost. All who ask for the
 * same factions get the same index.
 */
export function gameDataIn(
  records: Pick<Records, 'document'>,
  edition: Edition,
  catalogueIds: readonly string[],
): GameData | null | undefined {
  const files = filesFor(edition, catalogueIds);
  const documents = files.map((file) => records.document(file));
  if (documents.includes(undefined)) return undefined;
  if (!documents.every(isCatalogue)) return null;
  const [first, key] = [documents[0]!, files.join()];
  if (!indexes.has(first)) indexes.set(first, new Map());
  const made = indexes.get(first)!;
  if (!made.has(key)) made.set(key, indexGame(documents));
  return made.get(key);
}

export function lostInWords({ name }: Edition): string {
  return `A file of the game data "${name}" is missing from the library. Add the same data again, or restore a backup.`;
}

/** Reads what some factions need, and no more. It throws an `InputError` if a file is lost. */
export async function loadGameData(
  library: Pick<Records, 'document'> & Pick<FileKeeper, 'readDocuments'>,
  edition: Edition,
  catalogueIds: readonly string[],
): Promise<GameData> {
  await library.readDocuments(filesFor(edition, catalogueIds));
  const data = gameDataIn(library, edition, catalogueIds);
  if (!data) throw new InputError(lostInWords(edition));
  return data;
}
