import { counted } from '#shared/base/counted';
import { mayBeGameData } from '#shared/catalogues/files/read';
import { isNamedAsGameData, OPENING_BYTES, opensAsGameData } from '#shared/catalogues/library/recognise';
import { LIMITS, REMEDIES, tooMany } from '#shared/files/limits';
import { looksLikePicture } from '../../parts/photos/pictures';
import { pathsIn, type Folder } from '../../ui/folders';

async function isLooseData(file: File): Promise<boolean> {
  if (isNamedAsGameData(file.name)) return true;
  // Whatever then reads it says why it cannot be read.
  const opening = await file
    .slice(0, OPENING_BYTES)
    .text()
    .catch(() => '');
  return opensAsGameData(opening);
}

/** Whether a folder starts with more pictures than files that might be game data. */
async function isAlbum({ contents }: Folder): Promise<boolean> {
  const ENOUGH = 200;
  let [lead, seen] = [0, 0];
  for await (const { file } of pathsIn(contents)) {
    lead += Number(looksLikePicture(file)) - Number(mayBeGameData(file.name));
    if (++seen === ENOUGH) break;
  }
  return lead > 0;
}

/** What is for the inbox of photos. A phone's videos and notes of edits go along, to be left out there all at once. */
export async function photosAmong(picked: (File | Folder)[]): Promise<(File | Folder)[]> {
  const pictures = await Promise.all(
    picked.map((item) => (item instanceof File ? looksLikePicture(item) : isAlbum(item).catch(() => false))),
  );
  if (!pictures.includes(true)) return [];
  return picked.filter(({ name }, at) => pictures[at] || /\.(mov|mp4|aae|xmp|dng|db)$/i.test(name));
}

/** What to import in turn. Loose game data goes as one, and last, since a zip among the others may hold its game. */
export async function sourcesAmong(picked: (File | Folder)[]): Promise<(File | Folder)[]> {
  const others: (File | Folder)[] = [];
  const loose: File[] = [];
  for (const item of picked) {
    if (item instanceof File && (await isLooseData(item))) loose.push(item);
    else others.push(item);
  }
  if (loose.length === 0) return others;
  const name = loose.length === 1 ? loose[0]!.name : counted(loose.length, ['file', 'files']);
  // Whoever selects all of a game's files also selects its notes and its index, which are no spreadsheets.
  const extras = /^(readme|licen[cs]e|contributing|changelog|\.)|\.(bsi|ya?ml)$/i;
  return [
    ...others.filter((item) => !(item instanceof File && extras.test(item.name))),
    { name, contents: loose },
  ];
}

/** The files in a folder that are worth reading. One that was picked by itself always is. */
export async function dataFilesIn({ contents }: Folder): Promise<File[]> {
  const files: File[] = [];
  let count = 0;
  for await (const { file } of pathsIn(contents)) {
    const path = file.webkitRelativePath;
    if (/\/\./.test(path)) continue;
    if (++count > LIMITS.archiveFiles)
      throw tooMany('files inside it', LIMITS.archiveFiles, REMEDIES.gameData);
    if (mayBeGameData(file.name) || (!path && contents.includes(file))) files.push(file);
  }
  return files;
}
