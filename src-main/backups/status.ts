import { basename } from 'node:path';
import type { BackupStatus } from '#shared/api/backups';
import type { Place } from '../store/layout';
import type { Backups } from './backups';
import { secondFolderOf, shelvesIn, whyGone } from './second-folder';
import { listBackups, manifestOf, type Shelved } from './shelf';

export interface Found extends Shelved {
  id: string;
  elsewhere: boolean;
}

/** Every backup that can be restored, the newest first, and the folders that may have their photos. */
export async function findBackups(library: Place): Promise<{ found: Found[]; folders: string[] }> {
  const second = await secondFolderOf(library);
  const places = [library, ...(second ? await shelvesIn(second) : [])];
  const found: Found[] = [];
  for (const place of places) {
    const elsewhere = place !== library;
    for (const backup of await listBackups(place).catch(() => [])) {
      found.push({
        ...backup,
        elsewhere,
        id: elsewhere ? `${basename(place.folder)}/${backup.name}` : backup.name,
      });
    }
  }
  return {
    found: found.sort((a, b) => b.madeAt.localeCompare(a.madeAt)),
    folders: places.map(({ folder }) => folder),
  };
}

export async function backupStatus(backups: Backups): Promise<Omit<BackupStatus, 'canAskFolder'>> {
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
