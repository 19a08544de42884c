import { quantityOf, type Entry, type TextField } from '../../collection/entry';
import { fold } from '../words';
import type { Draft } from './plan-types';

type Item = Entry | Draft;

/** Two rows of one name that differ in any of these are different figures. A box or a count may just have changed. */
const IDENTITY: TextField[] = ['maker', 'code', 'scale', 'army', 'period'];

/**
 * For each draft, the id of the entry that it is a later copy of, or null. The surest signs are tried first, and
 * rows that are alike in all else are paired in order. Unless `always`, a sheet that shares only a few names with
 * the collection is taken for another sheet, and only its ids count.
 */
export function matchDrafts(
  drafts: readonly Draft[],
  entries: readonly Entry[],
  always = false,
): (string | null)[] {
  const matches: (string | null)[] = drafts.map(() => null);
  const free = new Set(entries);
  const folded = new Map<string, string>();
  const plain = (text = ''): string => folded.get(text) ?? folded.set(text, fold(text) || text).get(text)!;
  const given = IDENTITY.filter((field) => drafts.some((draft) => draft[field]));
  const keyOf = (item: Item, fields: TextField[]): string =>
    [item.name, ...fields.map((field) => item[field])].map((text) => plain(text)).join('\n');
  const agree = (draft: Draft, entry: Entry): boolean =>
    given.every((field) => !draft[field] || !entry[field] || plain(draft[field]) === plain(entry[field]));

  function pair(
    key: (item: Item) => string | undefined,
    fits: (draft: Draft, entry: Entry) => boolean = () => true,
  ): void {
    if (free.size === 0 || !matches.includes(null)) return;
    const waiting = new Map<string | undefined, Entry[]>();
    for (const entry of [...free].reverse()) {
      const group = key(entry);
      if (group !== undefined) (waiting.get(group) ?? waiting.set(group, []).get(group)!).push(entry);
    }
    drafts.forEach((draft, index) => {
      const group = matches[index] ? undefined : waiting.get(key(draft));
      // Only the next few are tried, or thousands of rows of one name would take quadratic time.
      const entry = group?.slice(-50).findLast((candidate) => fits(draft, candidate));
      if (!group || !entry) return;
      group.splice(group.lastIndexOf(entry), 1);
      free.delete(entry);
      matches[index] = entry.id;
    });
  }

  pair((item) => item.id);
  const byId = [...matches];
  const section = (item: Item): string => plain(item.fields?.Section);
  pair((item) => `${keyOf(item, [...given, 'location'])}\n${section(item)}\n${quantityOf(item)}`);
  pair((item) => `${keyOf(item, [...given, 'location'])}\n${section(item)}`);
  pair((item) => `${keyOf(item, given)}\n${quantityOf(item)}`);
  pair((item) => keyOf(item, given));
  pair((item) => keyOf(item, []), agree);
  pair((item) => item.code && plain(item.code), agree);
  const matched = entries.length - free.size;
  return always || matched > Math.min(drafts.length, entries.length) / 2 ? matches : byId;
}
