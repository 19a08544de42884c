import { expose } from 'comlink';
import { ruleSetWith } from '#shared/app/games';
import { readImport, readProfiles, type Imported, type ReadOptions } from '#shared/app/read-import';
import type { JsonObject } from '#shared/base/json';
import { showFor, usersLocale } from '#shared/base/locale';
import { readCatalogues } from '#shared/catalogues/files/read';
import { packAll } from '#shared/catalogues/library/add';
import type { Assumption } from '#shared/files/encoding';
import { checkSize, LIMITS, REMEDIES } from '#shared/files/limits';
import { readSheets } from '#shared/files/sheets/read-sheets';
import type { OnProgress } from '#shared/files/sheets/sheet';
import type { Previewed } from '../../parts/importing/preview';

showFor(usersLocale());

export interface Wanted {
  /** The kinds of file that are welcome. Any other is read as a table of profiles, to say what it lacks. */
  kinds: string[];
  ruleSet?: string;
  definition?: JsonObject;
  options?: JsonObject;
  encoding?: string;
  /** The user has said that it is a collection, whatever it looks like. */
  asCollection?: boolean;
  as?: ReadOptions['as'];
}

export interface Found {
  imported: Previewed;
  assumed?: Assumption;
}

async function readTogether(files: File[], onProgress: OnProgress): Promise<Found> {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  checkSize(bytes, LIMITS.gameDataBytes, 'MB of game data', REMEDIES.gameData);
  const contents = [];
  for (const file of files)
    contents.push({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) });
  return {
    imported: { kind: 'gameData', packed: await packAll(await readCatalogues(contents, { onProgress })) },
  };
}

async function read(source: File | string | File[], wanted: Wanted, onProgress: OnProgress): Promise<Found> {
  if (Array.isArray(source)) return readTogether(source, onProgress);
  if (typeof source !== 'string') checkSize(source.size);
  const content = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
  let assumed: Assumption | undefined;
  const how = {
    rules: wanted.ruleSet ? ruleSetWith(wanted.ruleSet, wanted.definition) : undefined,
    options: wanted.options,
    encoding: wanted.encoding,
    as: wanted.as,
    onProgress,
    onAssumed: (assumption: Assumption) => (assumed = assumption),
  };
  const imported: Imported = wanted.asCollection
    ? { kind: 'collection', sheets: await readSheets(content, how) }
    : await readImport(content, how);
  if (!wanted.kinds.includes(imported.kind))
    return { imported: { kind: 'profiles', ...(await readProfiles(content, how)) }, assumed };
  if (imported.kind !== 'collection') return { imported, assumed };
  return { imported: { kind: 'collection', sheetsJson: JSON.stringify(imported.sheets) }, assumed };
}

export type Read = typeof read;
expose(read);
