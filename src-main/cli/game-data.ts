import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '#shared/base/input-error';
import type { Catalogue } from '#shared/catalogues/files/catalogue';
import { gamesIn, type GameFiles } from '#shared/catalogues/files/games';
import { mayBeGameData, readCatalogues, type DataFile } from '#shared/catalogues/files/read';
import { checkSize, LIMITS, REMEDIES } from '#shared/files/limits';
import type { Cli } from './conventions';
import { naming } from './files';

/** A file, or those in a folder and its folders that may be game data. */
async function filesAt(path: string): Promise<DataFile[]> {
  const names = (await stat(path)).isDirectory()
    ? (await readdir(path, { recursive: true }))
        .filter(mayBeGameData)
        .sort()
        .map((name) => join(path, name))
    : [path];
  const files: DataFile[] = [];
  let bytes = 0;
  for (const name of names) {
    const found = await stat(name);
    if (!found.isFile()) continue;
    checkSize((bytes += found.size), LIMITS.gameDataBytes, 'MB of game data', REMEDIES.gameData);
    files.push({ name, content: await readFile(name) });
  }
  return files;
}

/** The games in a zip, a folder or a file. There is at least one. */
export async function gamesAt(path: string, cli: Cli): Promise<GameFiles<Catalogue>[]> {
  const files = await naming(path, () => filesAt(path));
  const onProgress = (_: number, file: string): void => cli.status(`Reading ${file}`);
  const { games, strays } = gamesIn(
    await readCatalogues(files, { onProgress }).finally(() => cli.status('')),
  );
  if (games.length > 0) return games;
  throw new InputError(
    strays.length > 0
      ? `${path}: It has no game system. Name a folder or a zip that has the game's .gst file too.`
      : `${path}: There is no game data in it. Name a repository's zip, a .bsr, or a folder of .gst and .cat files.`,
  );
}
