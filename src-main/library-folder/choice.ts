import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '#shared/base/input-error';
import { explainDiskError, replaceFile, type Disk } from '../store/disk';
import { FILES } from '../store/layout';
import { appFolder, defaultLibraryFolder } from '../system/folders';

/** It holds the folder's path and nothing else, so that it can be mended by hand. */
const choiceFile = (): string => join(appFolder(), 'library-folder.txt');

export const holdsLibrary = (folder: string): boolean =>
  [FILES.format, FILES.journal, FILES.snapshot].some((name) => existsSync(join(folder, name)));

/** The chosen folder has lost its library. An empty one in its place would look as if all had been deleted. */
export class LibraryMissing extends InputError {
  readonly folder: string;

  constructor(folder: string) {
    super(
      `The library in ${folder} cannot be found. Reconnect its drive, or open it where it now is with --library. To go back to the usual folder, delete ${choiceFile()}.`,
    );
    this.folder = folder;
  }
}

/** The library that both hosts and the command line open unless told otherwise. */
export function chosenLibrary(): string {
  const folder = existsSync(choiceFile()) ? readFileSync(choiceFile(), 'utf8').trim() : '';
  if (folder && !holdsLibrary(folder)) throw new LibraryMissing(folder);
  return folder || defaultLibraryFolder();
}

export async function chooseLibrary(disk: Disk, folder: string): Promise<void> {
  const file = choiceFile();
  try {
    await disk.makeFolder(dirname(file));
    if (folder === defaultLibraryFolder()) await disk.remove(file);
    else await replaceFile(disk, file, Buffer.from(`${folder}\n`));
    await disk.syncFolder(dirname(file));
  } catch (error) {
    throw explainDiskError(error, dirname(file));
  }
}
