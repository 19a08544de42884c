import type { Holdings } from '../api/backups';
import { countRecords } from '../library/counts';
import type { Records } from '../library/records';

export const LIBRARY_FILE_ENDING = '.sandtable';

/** By its name, or by the name of its first member, which a zip has at byte 30. */
export async function isLibraryFile(name: string, file: Blob): Promise<boolean> {
  if (name.toLowerCase().endsWith(LIBRARY_FILE_ENDING)) return true;
  const member = await file
    .slice(30, 44)
    .text()
    .catch(() => '');
  return member === 'sandtable.json';
}

export function holdingsOf(records: Records): Holdings {
  const photos = records.all('entry').reduce((sum, entry) => sum + (entry.photos?.length ?? 0), 0);
  return { ...countRecords(records), photos };
}
