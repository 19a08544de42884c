import { randomBytes } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { Failure, messageOf } from '#shared/base/failure';
import { InputError } from '#shared/base/input-error';
import { codeOf, explainDiskError, replaceFile } from '../store/disk';
import { isIntact, keptPath, listKept, syncKept, writeKept } from '../store/kept';
import { FILES, type Place } from '../store/layout';
import { typedFolder } from '../store/typed-folder';
import { listBackups, manifestOf, shelve } from './shelf';

/** Each library has a folder of its own in the second folder, so that none thins another's backups. */
const OWN_FOLDER = /^Sandtable backups [\da-f]{8}$/;

/** It belongs to this computer, so it is in no backup, and a restore leaves it alone. */
const choiceSchema = z.object({ folder: z.string().nullable(), own: z.string().regex(OWN_FOLDER) });

export interface SecondFolder {
  folder: string;
  own: Place;
}

async function readChoice({ disk, folder }: Place): Promise<z.infer<typeof choiceSchema>> {
  try {
    return choiceSchema.parse(JSON.parse(String(await disk.read(join(folder, FILES.secondFolder)))));
  } catch {
    return { folder: null, own: `Sandtable backups ${randomBytes(4).toString('hex')}` };
  }
}

async function writeChoice({ disk, folder }: Place, choice: z.infer<typeof choiceSchema>): Promise<void> {
  await replaceFile(disk, join(folder, FILES.secondFolder), Buffer.from(JSON.stringify(choice)));
  await disk.syncFolder(folder);
}

export async function secondFolderOf(library: Place): Promise<SecondFolder | null> {
  const { folder, own } = await readChoice(library);
  return folder === null ? null : { folder, own: { disk: library.disk, folder: join(folder, own) } };
}

/** The folders of all the libraries that have backups there, which is how a new computer finds the old one's. */
export async function shelvesIn({ folder, own: { disk } }: SecondFolder): Promise<Place[]> {
  const names = await disk.list(folder).catch(() => []);
  return names.filter((name) => OWN_FOLDER.test(name)).map((name) => ({ disk, folder: join(folder, name) }));
}

async function checkFolder(library: Place, typed: string): Promise<string> {
  const path = await typedFolder(library, typed);
  return OWN_FOLDER.test(basename(path)) ? dirname(path) : path;
}

/** Checks that the folder can be written, and remembers it. Null forgets it, and leaves what is in it. */
export async function chooseSecondFolder(library: Place, typed: string | null): Promise<void> {
  const { disk } = library;
  const { own } = await readChoice(library);
  const folder = typed === null ? null : await checkFolder(library, typed);
  if (folder !== null) {
    await disk.makeFolder(join(folder, own, FILES.backups)).catch((error: unknown) => {
      if (codeOf(error) === 'ENOTDIR') throw new InputError(`${folder} is a file. Name a folder.`);
      throw explainDiskError(error, folder);
    });
  }
  await writeChoice(library, { folder, own });
}

/** Gives a copy of a library the same second folder. The original can still be opened, so each has its own place there. */
export async function inheritSecondFolder(original: Place, copy: Place): Promise<void> {
  const second = await secondFolderOf(original);
  if (!second) return;
  const { folder } = second;
  const { own } = await readChoice(copy);
  // A drive that is away must not have a folder made where it was mounted.
  if (!(await whyGone(second))) await copy.disk.makeFolder(join(folder, own, FILES.backups)).catch(() => {});
  await writeChoice(copy, { folder, own });
}

/** Why the second folder cannot be reached, if it cannot. An unplugged drive may leave an empty folder behind. */
export async function whyGone({ folder, own }: SecondFolder): Promise<string | null> {
  if (await own.disk.stamp(own.folder).catch(() => null)) return null;
  return `The backups in ${folder} cannot be found, so no copies are going there. Reconnect its drive, or choose a folder again.`;
}

async function copyNewest(library: Place, own: Place, signal: AbortSignal): Promise<void> {
  const { disk } = library;
  const [newest] = await listBackups(library);
  if (!newest || (await listBackups(own)).some(({ name }) => name === newest.name)) return;
  const there = new Set(await listKept(own));
  for (const name of (await manifestOf(library, newest))?.photos ?? []) {
    if (signal.aborted) return;
    const bytes = there.has(name) ? null : await disk.read(keptPath(library.folder, name));
    if (bytes && isIntact(name, bytes)) await writeKept(own, name, bytes);
  }
  await syncKept(own);
  const bytes = await disk.read(newest.path);
  if (bytes) await shelve(own, newest.name, (path) => replaceFile(disk, path, bytes));
}

/** Copies the newest backup, after whichever of its kept files are not there yet. If stopped, it goes on next time. */
export async function copyToSecondFolder(
  library: Place,
  second: SecondFolder,
  signal: AbortSignal,
): Promise<void> {
  const gone = await whyGone(second);
  if (gone) throw new Failure('disk', gone);
  await copyNewest(library, second.own, signal).catch((error: unknown) => {
    throw new Failure(
      'disk',
      `The backup was not copied. ${messageOf(explainDiskError(error, second.folder))}`,
    );
  });
}
