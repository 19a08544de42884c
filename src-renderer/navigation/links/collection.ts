import { encodeView, WHOLE_COLLECTION, type View } from '#shared/collection/view';

export const TABS = [
  { id: 'table', label: 'Table' },
  { id: 'gallery', label: 'Gallery' },
  { id: 'dashboard', label: 'Dashboard' },
] as const;

export type Tab = (typeof TABS)[number]['id'];

/** `collectionLink({ filter: { army: ['French'], painted: ['no'] } })` opens the table on those entries. */
export function collectionLink(view: Partial<View> = {}, tab: Tab = 'table', entryId?: string): string {
  const query = new URLSearchParams(encodeView({ ...WHOLE_COLLECTION, ...view }));
  if (entryId) query.set('entry', entryId);
  return `#/collection/${tab}${query.size > 0 ? `?${query}` : ''}`;
}

export function entryLink(entryId: string): string {
  return collectionLink({}, 'table', entryId);
}

export function tabNamed(name: string | undefined): Tab {
  return TABS.find(({ id }) => id === name)?.id ?? 'table';
}
