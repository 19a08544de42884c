import type { Records } from '../records/records';
import type { Holdings } from './api';
import { countRecords } from './counts';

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
  const photos = [
    ...records.all('entry'),
    ...records.all('recipe'),
    ...records.all('result'),
    ...records.all('report'),
  ].reduce((sum, owner) => sum + (owner.photos?.length ?? 0), 0);
  return {
    ...countRecords(records),
    photos: photos + records.all('inboxPhoto').length,
    paints: records.all('paint').length,
    recipes: records.all('recipe').length,
    projects: records.all('project').length,
    sessions: records.all('session').length,
    events: records.all('event').length,
    campaigns: records.all('campaign').length,
    results: records.all('result').length,
  };
}

const MOST_TOLD = 5;

/** An export's warnings as one message, since a window shows only a few at a time. */
export function exportWarning(warnings: readonly string[]): string {
  const told = [...new Set(warnings)];
  const untold = told.length - MOST_TOLD;
  const rest =
    untold > 0 ? [`There ${untold === 1 ? 'is' : 'are'} ${untold} more, which "sandtable check" lists.`] : [];
  return ['The library was exported, with a warning.', ...told.slice(0, MOST_TOLD), ...rest].join(' ');
}
