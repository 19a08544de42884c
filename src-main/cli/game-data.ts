import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '#shared/base/input-error';
import type { Catalogue } from '#shared/catalogues/files/catalogue';
import { gamesIn, type GameFiles } from '#shared/catalogues/files/games';
import { mayBeGameData, readCatalogues, type DataFile } from '#shared/catalogues/files/read';
import { checkSize, LIMITS, REMEDIES, tooMany } from '#shared/files/limits';
import type { Cli } from './conventions';
import { naming } from './files';

async function pathsIn(top: string): Promise<string[]> {
  const [folders, paths] = [[top], [] as string[]];
  let count = 0;
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (entry.name.startsWith('.')) continue;
      if (++count > LIMITS.archiveFiles)
        throw tooMany('files inside it', LIMITS.archiveFiles, REMEDIES.gameData);
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (mayBeGameData(entry.name)) paths.push(join(folder, entry.name));
    }
  }
  return paths.sort();
}

/** One file, or those in a folder that may be game data. Too much is refused before any is read. */
async function filesAt(path: string): Promise<DataFile[]> {
  const paths = await naming(path, async () => {
    const found = (await stat(path)).isDirectory() ? await pathsIn(path) : [path];
    let bytes = 0;
    for (const each of found) bytes += (await stat(each)).size;
    checkSize(bytes, LIMITS.gameDataBytes, 'MB of game data', REMEDIES.gameData);
    return found;
  });
  const files: DataFile[] = [];
  for (const name of paths) files.push({ name, content: await naming(name, () => readFile(name)) });
  return files;
}

export async function cataloguesAt(path: string, cli: Cli): Promise<Catalogue[]> {
  const onProgress = (_: number, file: string): void => cli.status(`Reading ${file}`);
  return readCatalogues(await filesAt(path), { onProgress }).finally(() => cli.status(''));
}

/** The games in a zip, a folder or a file. There is at least one. */
export async function gamesAt(path: string, cli: Cli): Promise<GameFiles<Catalogue>[]> {
  const { games, strays } = gamesIn(await cataloguesAt(path, cli));
  if (games.length > 0) return games;
  throw new InputError(
    strays.length > 0
      ? `${path}: It has no game system. Name a folder or a zip that has the game's .gst file too.`
      : `${path}: There is no game data in it. Name a repository's zip, a .bsr, or a folder of .gst and .cat files.`,
  );
}
