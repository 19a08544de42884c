import { basename } from 'node:path';
import type { BackupStatus } from '#shared/backups/api';
import type { Place } from '../store/layout';
import type { Backups } from './backups';
import { secondFolderOf, shelvesIn, whyGone } from './second-folder';
import { listBackups, manifestOf, newestFirst, type Shelved } from './shelf';

export interface Found extends Shelved {
  id: string;
  elsewhere: boolean;
}

/**
 * Every backup that can be restored, and the folders that may have their photos. This library's come first, from the
 * newest, and then those of each other library, whose revisions cannot be compared with these.
 */
export async function findBackups(
  library: Place,
): Promise<{ own: Found[]; found: Found[]; folders: string[] }> {
  async function shelved(place: Place): Promise<Found[]> {
    const elsewhere = place !== library;
    return (await listBackups(place).catch(() => [])).map((backup) => ({
      ...backup,
      elsewhere,
      id: elsewhere ? `${basename(place.folder)}/${backup.name}` : backup.name,
    }));
  }
  const second = await secondFolderOf(library);
  const places = [library, ...(second ? await shelvesIn(second) : [])];
  const isOwn = (place: Place): boolean => place === library || place.folder === second?.own.folder;
  const own = (await Promise.all(places.filter(isOwn).map(shelved))).flat().sort(newestFirst);
  const others = await Promise.all(places.filter((place) => !isOwn(place)).map(shelved));
  others.sort(([a], [b]) => (b?.madeAt ?? '').localeCompare(a?.madeAt ?? ''));
  const found = [...own, ...others.flat()];
  return { own, found, folders: places.map(({ folder }) => folder) };
}

export async function backupStatus(
  backups: Backups,
): Promise<Omit<BackupStatus, 'canAskFolder' | 'damaged'>> {
  const { library } = backups;
  const lastIn = async (place: Place): Promise<string | null> =>
    (await listBackups(place).catch(() => []))[0]?.madeAt ?? null;
  const second = await secondFolderOf(library);
  const gone = second && (await whyGone(second));
  const listed: BackupStatus['backups'] = [];
  for (const backup of (await findBackups(library)).found) {
    const { id, madeAt, beforeRestore, elsewhere } = backup;
    // A copy is listed only where the library's own is gone or unreadable.
    if (listed.some((other) => other.madeAt === madeAt && other.holdings)) continue;
    listed.push({
      id,
      madeAt,
      beforeRestore,
      elsewhere,
      holdings: (await manifestOf(library, backup))?.holdings ?? null,
    });
  }
  return {
    last: await lastIn(library),
    behind: await backups.isBehind(),
    problems: [...new Set([...backups.problems, ...(gone ? [gone] : [])])],
    second: second && { folder: second.folder, last: await lastIn(second.own) },
    backups: listed,
  };
}
