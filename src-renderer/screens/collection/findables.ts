import { nameOf } from '#shared/base/names';
import { SAVED_VIEWS } from '#shared/collection/saved-views';
import { decodeView } from '#shared/collection/view';
import type { Records } from '#shared/records/records';
import { readSetting } from '#shared/records/settings';
import type { Findable } from '../../navigation/findable';
import { collectionLink, entryLink, tabNamed } from '../../navigation/links/collection';
import { go, href } from '../../navigation/routes';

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
  const inbox = { sort: 'View', title: 'Photo inbox', detail: 'Collection', to: href('collection/photos') };
  return [...views, inbox, ...entries];
}
