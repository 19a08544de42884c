import { join } from 'node:path';
import { createRecordSet } from '#shared/app/record-set';
import { Failure } from '#shared/base/failure';
import { InputError } from '#shared/base/input-error';
import { neededFiles } from '#shared/records/kept-files';
import { hasAnythingToLose } from '../backups/restoring';
import { inheritSecondFolder } from '../backups/second-folder';
import { codeOf, explainDiskError } from '../store/disk';
import { FILES, type Place } from '../store/layout';
import type { Store } from '../store/store';
import { typedFolder } from '../store/typed-folder';
import { holdsLibrary } from './choice';

/** Where a library is, or would go, in a folder that the user named. It is never strewn among other files. */
export async function libraryFolderIn(current: Place, typed: string): Promise<string> {
  const { disk } = current;
  async function suits(folder: string): Promise<boolean> {
    const names = await disk.list(folder).catch((error: unknown) => {
      if (codeOf(error) === 'ENOTDIR') throw new InputError(`${folder} is a file. Name a folder.`);
      throw explainDiskError(error, folder);
    });
    return names.length === 0 || holdsLibrary(folder);
  }
  const named = await typedFolder(current, typed);
  const found = (await suits(named)) ? named : join(named, 'Sandtable library');
  const real = (folder: string): Promise<string> => disk.realPath(folder).catch(() => folder);
  if ((await real(found)) === (await real(current.folder)))
    throw new InputError(`The library is in ${found} already.`);
  if (!(await suits(found)))
    throw new InputError(`${found} has other files in it, and no library. Choose another folder.`);
  return found;
}

/** If `work` fails, the library that it began in the folder is removed, since it would open as if all had been deleted. */
export async function leavingNoTrace<Result>(
  { disk, folder }: Place,
  work: () => Promise<Result>,
): Promise<Result> {
  const [existed, wasEmpty] = [await disk.stamp(folder), (await disk.list(folder)).length === 0];
  async function clear(): Promise<void> {
    const isOurs = (name: string): boolean => Object.values(FILES).some((own) => name.startsWith(own));
    for (const name of (await disk.list(folder)).filter(isOurs)) await disk.removeTree(join(folder, name));
    if (!existed && (await disk.list(folder)).length === 0) await disk.removeTree(folder);
  }
  return work().catch(async (error: unknown) => {
    // A lock that is still there is that of another Sandtable, which got there first.
    if (wasEmpty && !(await disk.stamp(join(folder, FILES.lock)).catch(() => null)))
      await clear().catch(() => {});
    throw error;
  });
}

interface Held {
  place: Place;
  store: Store;
}

/** Asked before anything is made in the new folder. */
export async function refuseUnlessSound({ place, store }: Held): Promise<void> {
  const { records, stopped } = await store.read();
  if (stopped) throw new Failure('stopped', `Only a sound library can be moved. ${stopped}`);
  await refuseIfGone(place);
  for (const { id } of records.filter(({ kind }) => kind === 'game')) {
    await store.readGame(id).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        `The library was not moved. ${error.message} Or delete that game for good, and try again.`,
      );
    });
  }
}

async function refuseIfGone({ disk, folder }: Place): Promise<void> {
  await disk.realPath(folder).catch((error: unknown) => {
    throw explainDiskError(error, folder);
  });
}

/** Copies all of a library into an empty one, or none of it. The backups stay behind, and new ones begin. */
export async function copyLibrary(from: Held, to: Held): Promise<void> {
  const [{ records }, there] = await Promise.all([from.store.read(), to.store.read()]);
  if (hasAnythingToLose(there)) {
    throw new InputError(
      `${to.place.folder} has a library already. Open that one, or choose an empty folder.`,
    );
  }

  async function* kept(): AsyncIterable<[string, Uint8Array]> {
    for (const name of neededFiles(createRecordSet(records)).keys()) {
      const bytes = await from.store.readKept(name).catch((error: unknown) => {
        throw explainDiskError(error, from.place.folder);
      });
      if (bytes) yield [name, bytes];
      // A file that was lost before cannot be helped, but those on a drive that has just gone are not lost.
      else await refuseIfGone(from.place);
    }
  }
  await to.store.restore({ records, readGame: from.store.readGame, kept }, async () => there.revision);
  await inheritSecondFolder(from.place, to.place).catch((error: unknown) => {
    throw explainDiskError(error, to.place.folder);
  });
}
