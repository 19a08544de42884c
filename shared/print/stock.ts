import { groupsOf } from '../base/groups';
import type { Entry, Photo as StoredPhoto } from '../collection/entry';
import { photoUrl } from '../collection/photos/files';
import { CURRENCY } from '../collection/show';
import { STAGES, type Stage } from '../collection/stages';
import type { Records } from '../records/records';
import { readSetting } from '../records/settings';
import type { Photo } from './job';

/** The part of the collection that is to be printed. */
export interface Stock {
  entries: readonly Entry[];
  /** Read only when a page needs it. The print settings are settings too, and must not remake the subject. */
  context(): StockContext;
}

export interface StockContext {
  /** The whole collection, for what shares a box with the entries. */
  everything: readonly Entry[];
  stages: readonly Stage[];
  currency: string;
}

export function stockOf(entries: readonly Entry[], records: Records): Stock {
  return {
    entries,
    context: () => ({
      everything: records.all('entry'),
      stages: readSetting(records, STAGES),
      currency: readSetting(records, CURRENCY),
    }),
  };
}

export const toPrint = (photo: StoredPhoto): Photo => ({ url: photoUrl(photo), crop: photo.crop });

export const photoOf = ({ photos }: Entry): Photo | undefined => photos?.[0] && toPrint(photos[0]);

/** Entries by a field, whatever its case or spacing, all in order of name. Those that leave it empty come last. */
export function inGroups(
  entries: readonly Entry[],
  fieldOf: (entry: Entry) => string | undefined,
): { name: string; entries: Entry[] }[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const textOf = (entry: Entry): string => fieldOf(entry)?.trim() ?? '';
  return groupsOf([...entries], (entry) => textOf(entry).toLowerCase())
    .map((group) => ({ name: textOf(group[0]!), entries: group.sort((a, b) => compare(a.name, b.name)) }))
    .sort((a, b) => Number(!a.name) - Number(!b.name) || compare(a.name, b.name));
}
