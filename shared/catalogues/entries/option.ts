import { LIMITS, REMEDIES, tooMany } from '../../files/limits';
import type { Kind, Part } from '../files/catalogue';
import { entryOf, inside, merged, type Entry } from './entry';
import type { Source } from './game-data';

/** An entry at one place in the data: what could be chosen there, or a group of such. */
export interface Option {
  entry: Entry;
  /** What a list calls it: the links crossed since the selection above, then its id. */
  key: string;
  /** What a roster calls it: the same, from the top of its unit. */
  path: string;
  group?: Option;
  /** All that a query may know it by, apart from categories. */
  ids: string[];
  /** Its own and its groups', before modifiers. */
  categories: ReadonlySet<string>;
  primary?: string;
  /** The data no longer has it. */
  gone: boolean;
  menu?: Menu;
  /** For a group: how many options have been opened up in the selection that holds it. */
  opened?: { options: number };
}

/** What is offered inside something. Groups are opened only as they are needed, since most are vast and hidden. */
export interface Menu {
  options: Option[];
  /** The entries, through all groups, by key. */
  entries: Map<string, Option>;
  /** The options that have a minimum, or are groups that may have one inside. No other needs checking until it is chosen. */
  demanding: Option[];
  /** The same, for limits that keep themselves. */
  automatic: Option[];
  /** The entry with exactly that key. */
  find(key: string): Option | undefined;
}

const JOIN = '::';
const linksIn = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf(JOIN)));
const joined = (...steps: string[]): string => steps.filter(Boolean).join(JOIN);

export const lastIdIn = (path: string): string => path.split(JOIN).at(-1)!;

export function optionOf(entry: Entry, above = '', group?: Option): Option {
  const own = joined(...entry.linkIds, entry.id);
  const groupIds = group?.ids ?? [];
  const type = entry.kind === 'entry' ? [entry.part.type ?? 'upgrade'] : [];
  return {
    entry,
    key: joined(linksIn(group?.key ?? ''), own),
    path: joined(above, own),
    group,
    ids: [...new Set([entry.id, ...entry.linkIds, ...groupIds, ...type])],
    categories: new Set([...entry.categories, ...(group?.categories ?? [])]),
    primary: entry.primary ?? group?.primary,
    gone: false,
    menu: undefined,
    opened: undefined,
  };
}

/** Stands for a choice that the data does not have, or for the list itself. It has no rules, and nothing counts it. */
export function blankOption(kind: Kind, key: string, name: string, parent?: Option): Option {
  const option = optionOf(merged([], { kind, id: lastIdIn(key), name }));
  return { ...option, key, path: joined(linksIn(parent?.path ?? ''), key), ids: [], gone: true };
}

/** The key that a roster's path would have under a parent. */
export function keyUnder(parent: Option, path: string): string {
  const above = linksIn(parent.path) + JOIN;
  return path.startsWith(above) ? path.slice(above.length) : path;
}

function inOrder<Item>(items: readonly Item[], entryIn: (item: Item) => Entry): Item[] {
  const place = (item: Item): number => entryIn(item).part.sortIndex ?? Number.MAX_SAFE_INTEGER;
  return items.toSorted((a, b) => place(a) - place(b));
}

export function optionsAmong(parts: readonly Part[], source: Source, above = '', group?: Option): Option[] {
  const isAround = (entry: Entry, outer = group): boolean =>
    outer !== undefined && (outer.entry === entry || (!!outer.group && isAround(entry, outer.group)));
  return parts.flatMap((part) => {
    const entry = part.kind === 'entry' || part.kind === 'group' ? entryOf(part, source) : undefined;
    const isOption = entry && (entry.kind === 'entry' || entry.kind === 'group');
    return isOption && !isAround(entry) ? optionOf(entry, above, group) : [];
  });
}

const isGroup = ({ entry }: Option): boolean => entry.kind === 'group';
const mayHide = ({ entry }: Option): boolean => !!entry.part.hidden || entry.modifiers.has('hidden');

function entriesIn(options: readonly Option[]): Menu['entries'] {
  const entries = new Map<string, Option>();
  for (const option of options)
    for (const member of isGroup(option) ? menuOf(option).entries.values() : [option])
      if (!entries.has(member.key)) entries.set(member.key, member);
  return entries;
}

function findIn(options: readonly Option[], key: string): Option | undefined {
  for (const option of options) {
    if (!isGroup(option) && option.key === key) return option;
    const member =
      isGroup(option) && key.startsWith(linksIn(option.key)) && findIn(menuOf(option).options, key);
    if (member) return member;
  }
  return undefined;
}

export function menuFrom(unsorted: Option[], opened = { options: 0 }): Menu {
  if ((opened.options += unsorted.length) > LIMITS.options)
    throw tooMany('options in one place', LIMITS.options, REMEDIES.malformed);
  const options = inOrder(unsorted, ({ entry }) => entry);
  for (const group of options.filter(isGroup)) group.opened = opened;
  const having = (
    list: 'demanding' | 'automatic',
    test: (limit: Entry['limits'][number]) => unknown,
  ): Option[] =>
    options.filter(
      (option) =>
        option.entry.limits.some(test) ||
        (isGroup(option) && (mayHide(option) || menuOf(option)[list].length > 0)),
    );
  const found = new Map<string, Option | undefined>();
  let entries: Menu['entries'] | undefined;
  return {
    options,
    get entries() {
      return (entries ??= entriesIn(options));
    },
    demanding: having('demanding', ({ type }) => type !== 'max'),
    automatic: having('automatic', ({ automatic }) => automatic),
    find: (key) => (found.has(key) ? found : found.set(key, findIn(options, key))).get(key),
  };
}

export function menuOf(option: Option): Menu {
  if (option.menu) return option.menu;
  const { layers, kind } = option.entry;
  let above = option.path;
  // New Recruit leaves a link's id out of the paths of what is declared on the link itself.
  const options = layers.flatMap(({ part, source }) =>
    optionsAmong(part.parts ?? [], source, (above = linksIn(above)), kind === 'group' ? option : undefined),
  );
  return (option.menu = menuFrom(options, option.opened));
}

/** The entry with that key or, if the data has been rearranged, one that ends at the same entry. */
export function optionIn(menu: Menu, key: string): Option | undefined {
  const exact = menu.find(key);
  if (exact) return exact;
  const steps = key.split(JOIN);
  const shared = (option: Option): number => option.key.split(JOIN).filter((id) => steps.includes(id)).length;
  const alike = [...menu.entries.values()].filter(({ entry }) =>
    [entry.id, ...entry.linkIds].includes(steps.at(-1)!),
  );
  return alike.sort((a, b) => shared(b) - shared(a))[0];
}

/** Whether several of it are always alike, and so are one selection with a counter. */
export function isUniform(option: Option, above: readonly Entry[] = []): boolean {
  if (above.includes(option.entry)) return true;
  const isCollective = (one?: Option): boolean =>
    !!one && (!!one.entry.part.collective || isCollective(one.group));
  return [...menuOf(option).entries.values()].every(
    (inner) => isCollective(inner) && isUniform(inner, [...above, option.entry]),
  );
}

const childForces = new WeakMap<Entry, Menu>();

export function forcesInside({ entry }: Option): Menu {
  if (!childForces.has(entry))
    childForces.set(entry, menuFrom(inside(entry, 'force').map((child) => optionOf(child))));
  return childForces.get(entry)!;
}
