import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { mayBeGameData, type DataFile } from '#shared/catalogues/files/read';
import { checkSize, LIMITS, REMEDIES, tooMany } from '#shared/files/limits';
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
export async function dataFilesAt(path: string): Promise<DataFile[]> {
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
