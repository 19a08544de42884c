import { SAVED_VIEWS } from '#shared/collection/saved-views';
import { decodeView } from '#shared/collection/view';
import { nameOf } from '#shared/library/names';
import type { Records } from '#shared/library/records';
import { readSetting } from '#shared/library/settings';
import { go } from '../shell/routes';
import type { Findable } from '../shell/sources';
import { collectionLink, entryLink, tabNamed } from './links';

export function findables(records: Records): Findable[] {
  const views = readSetting(records, SAVED_VIEWS).map(({ name, tab, query }) => ({
    sort: 'View',
    title: name,
    detail: 'Collection',
    to: collectionLink(decodeView(query), tabNamed(tab)),
  }));
  const entries = records.all('entry').map((entry) => ({
    sort: 'Entry',
    title: nameOf(entry),
    detail: [entry.army, entry.maker, entry.location].filter(Boolean).join(' · '),
    to: () => go(entryLink(entry.id)),
  }));
  return [...views, ...entries];
}
