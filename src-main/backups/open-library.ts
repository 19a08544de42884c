import { setTimeout as sleep } from 'node:timers/promises';
import type { Place } from '../store/layout';
import { openStore, type Store, type StoreOptions } from '../store/store';
import { secondFolderOf } from './second-folder';
import { listBackups, manifestOf } from './shelf';

/** A second folder on a network that does not answer must not keep the library shut. */
const SECOND_FOLDER_WAIT_MS = 1000;

async function newestRevision(place: Place): Promise<number> {
  const [newest] = await listBackups(place).catch(() => []);
  return newest ? (newest.revision ?? (await manifestOf(place, newest))?.revision ?? 0) : 0;
}

async function backedUp(library: Place): Promise<number> {
  const second = await secondFolderOf(library);
  const elsewhere = second
    ? Promise.race([newestRevision(second.own), sleep(SECOND_FOLDER_WAIT_MS, 0, { ref: false })])
    : 0;
  return Math.max(await newestRevision(library), await elsewhere);
}

/** Opens a library's store, which counts as damaged if one of its own backups has changes that it lacks. */
export function openLibrary(folder: string, options: StoreOptions = {}): Promise<Store> {
  return openStore(folder, { ...options, backedUp });
}
