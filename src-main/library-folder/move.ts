import { join } from 'node:path';
import { Failure } from '#shared/api/failure';
import { InputError } from '#shared/input-error';
import { createRecordSet } from '#shared/library/record-set';
import { namedPhotos } from '#shared/photos/files';
import { codeOf, explainDiskError, replaceFile } from '../store/disk';
import { FILES, type Place } from '../store/layout';
import type { Store } from '../store/store';
import { typedFolder } from '../typed-folder';
import { holdsLibrary } from './choice';

/** Where a library is, or would go, in a folder that the user named. It is never strewn among other files. */
export async function libraryFolderIn(current: Place, typed: string): Promise<string> {
  const folder = await typedFolder(current, typed);
  const names = await current.disk.list(folder).catch((error: unknown) => {
    if (codeOf(error) === 'ENOTDIR') throw new InputError(`${folder} is a file. Name a folder.`);
    throw explainDiskError(error, folder);
  });
  const found = holdsLibrary(folder) || names.length === 0 ? folder : join(folder, 'Sandtable library');
  if (found === current.folder) throw new InputError(`The library is in ${found} already.`);
  return found;
}

interface Held {
  place: Place;
  store: Store;
}

/** Copies all of a library into an empty one, or none of it. The backups stay behind, and new ones begin. */
export async function copyLibrary(from: Held, to: Held): Promise<void> {
  const [{ records, stopped }, there] = await Promise.all([from.store.read(), to.store.read()]);
  if (stopped) throw new Failure('stopped', `Only a sound library can be moved. ${stopped}`);
  if (there.stopped || there.records.length > 0) {
    throw new InputError(
      `${to.place.folder} has a library already. Open that one, or choose an empty folder.`,
    );
  }
  const { disk } = from.place;
  const second = await disk.read(join(from.place.folder, FILES.secondFolder));
  if (second) await replaceFile(disk, join(to.place.folder, FILES.secondFolder), second);

  async function* photos(): AsyncIterable<[string, Uint8Array]> {
    for (const name of namedPhotos(createRecordSet(records)).keys()) {
      const bytes = await from.store.readPhoto(name);
      if (bytes) yield [name, bytes];
    }
  }
  await to.store.restore({ records, readGame: from.store.readGame, photos }, async () => there.revision);
}
