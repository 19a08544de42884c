import { join } from 'node:path';
import type { GamePart, LibraryRecord } from '#shared/records/records';
import { renameFile, replaceFile } from './disk';
import { gamePath } from './games';
import { emptyJournal } from './journal';
import { syncKept, writeKept } from './kept';
import { FILES, FORMAT_FILE_BYTES, STAGED, type Place } from './layout';
import { encodeLines } from './lines';
import { encodeSnapshot } from './snapshot';
import { stateAt, type State } from './state';

// A restore writes each new file beside the one that it replaces. Once all are safe it writes one more, which lists
// the files to be deleted. Until then the library is the old one; from then on, opening it finishes the restore.

/** A library that has been checked, to take the place of this one. */
export interface Replacement {
  /** Every record but the games' parts. */
  records: LibraryRecord[];
  readGame(gameId: string): Promise<GamePart[]>;
  kept(): AsyncIterable<[name: string, bytes: Uint8Array]>;
}

async function stage({ disk }: Place, path: string, bytes: Uint8Array): Promise<void> {
  await disk.write(path + STAGED, bytes);
  await disk.syncFile(path + STAGED);
}

async function syncFolders({ disk, folder }: Place): Promise<void> {
  await disk.syncFolder(join(folder, FILES.games));
  await disk.syncFolder(folder);
}

async function pathsIn({ disk, folder }: Place): Promise<string[]> {
  const games = await disk.list(join(folder, FILES.games));
  return [
    ...games.map((name) => join(folder, FILES.games, name)),
    ...[FILES.format, FILES.snapshot, FILES.journal].map((name) => join(folder, name + STAGED)),
  ];
}

export async function dropStaged(place: Place): Promise<void> {
  for (const path of await pathsIn(place)) if (path.endsWith(STAGED)) await place.disk.remove(path);
}

/** The long part, during which the library can still be edited. It gives how many parts each game has. */
export async function stageBulk(place: Place, coming: Replacement): Promise<[string, number][]> {
  await place.disk.makeFolder(join(place.folder, FILES.games));
  await dropStaged(place);
  for await (const [name, bytes] of coming.kept()) await writeKept(place, name, bytes);
  await syncKept(place);
  const filed: [string, number][] = [];
  for (const { id } of coming.records.filter(({ kind }) => kind === 'game')) {
    const parts = await coming.readGame(id);
    await stage(place, gamePath(place.folder, id), encodeLines(parts));
    filed.push([id, parts.length]);
  }
  return filed;
}

export async function stageRecords(
  place: Place,
  revision: number,
  { records }: Replacement,
  filed: [string, number][],
): Promise<void> {
  const { folder } = place;
  await stage(place, join(folder, FILES.format), FORMAT_FILE_BYTES);
  await stage(place, join(folder, FILES.snapshot), encodeSnapshot(stateAt(revision, records, filed)));
  await stage(place, join(folder, FILES.journal), emptyJournal(revision));
  await syncFolders(place);
}

export async function commitRestore(place: Place, old: State, filed: [string, number][]): Promise<void> {
  const staying = new Map(filed);
  const going = [...old.filed.keys()].filter((gameId) => !staying.has(gameId));
  await replaceFile(place.disk, join(place.folder, FILES.restoring), Buffer.from(going.join('\n')));
  await finishRestore(place);
}

/** Finishes a restore that was committed, and says whether there was one. It is safe to stop and run again. */
export async function finishRestore(place: Place): Promise<boolean> {
  const { disk, folder } = place;
  const going = await disk.read(join(folder, FILES.restoring));
  if (!going) return false;
  await disk.syncFolder(folder);
  for (const path of await pathsIn(place)) {
    if (path.endsWith(STAGED) && (await disk.stamp(path)))
      await renameFile(disk, path, path.slice(0, -STAGED.length));
  }
  for (const gameId of going.toString().match(/[\w-]+/g) ?? []) await disk.remove(gamePath(folder, gameId));
  await syncFolders(place);
  await disk.remove(join(folder, FILES.restoring));
  await disk.syncFolder(folder);
  return true;
}
