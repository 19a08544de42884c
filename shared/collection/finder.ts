import { matching, plainLetters } from '../base/search';
import type { Column } from './columns';
import { TEXT_FIELDS, type Entry } from './entry';
import type { Stage } from './stages';
import { encodeView, passes, type View } from './view';

/** Text that sorts by `<` as people expect: without case or accents, and with `Box 9` before `Box 10`. */
export function sortKey(text: string): string {
  // Each number is led by a sign for its length that sorts before any letter.
  return plainLetters(text).replace(
    /0*(\d+)/g,
    (_, digits: string) => String.fromCharCode(48 + digits.length) + digits,
  );
}

function wordsOf(entry: Entry): string {
  const words = [entry.name];
  for (const field of TEXT_FIELDS) if (entry[field]) words.push(entry[field]);
  if (entry.tags) words.push(...entry.tags);
  if (entry.fields) words.push(...Object.values(entry.fields));
  return plainLetters(words.join(' '));
}

type Key = string | number;

/** The places of the entries in the order of their keys. Each key is compared once, however many entries have it. */
function sorted(keys: readonly Key[], descending: boolean): number[] {
  // The places of one key form a chain, which spares making a list for each of 50,000 names.
  const first = new Map<Key, number>();
  const next = new Int32Array(keys.length);
  for (let place = keys.length - 1; place >= 0; place--) {
    next[place] = first.get(keys[place]!) ?? -1;
    first.set(keys[place]!, place);
  }
  const distinct = [...first.keys()].filter((key) => key !== '');
  // With no function to call, the engine sorts text several times as fast.
  distinct.sort(typeof distinct[0] === 'number' ? (a, b) => Number(a) - Number(b) : undefined);
  if (descending) distinct.reverse();
  distinct.push('');
  const order: number[] = [];
  for (const key of distinct) for (let at = first.get(key) ?? -1; at >= 0; at = next[at]!) order.push(at);
  return order;
}

/** Remembers what a function gave for each argument, in a map of the caller's. */
function remembering<From>(
  known: { get(from: From): string | undefined; set(from: From, to: string): unknown },
  work: (from: From) => string,
): (from: From) => string {
  return (from) => {
    let to = known.get(from);
    if (to === undefined) known.set(from, (to = work(from)));
    return to;
  };
}

export interface Finder {
  /**
   * The entries that a view shows, in its order. As in a spreadsheet, an entry that is edited keeps its place until
   * the view changes or entries come or go.
   */
  find(entries: readonly Entry[], view: View, columns: readonly Column[], stages: readonly Stage[]): Entry[];
  /** Does ahead of time what the first search and the first sort by name of these entries would. */
  prepare(entries: readonly Entry[]): void;
}

export function createFinder(): Finder {
  const textOf = remembering(new WeakMap<Entry, string>(), wordsOf);
  const keyOf = remembering(new Map<string, string>(), sortKey);
  let held: { entries: readonly Entry[]; view: string; places: number[] } | undefined;
  let order: { entries: readonly Entry[]; by: string; places: number[] } | undefined;

  function keysOf(entries: readonly Entry[], { sortBy }: Column): Key[] {
    return entries.map((entry) => {
      const value = sortBy(entry) ?? '';
      return typeof value === 'string' ? keyOf(value) : value;
    });
  }

  function placesOf(
    entries: readonly Entry[],
    view: View,
    columns: readonly Column[],
    stages: readonly Stage[],
  ): number[] {
    const by = `${view.descending} ${view.sort}`;
    if (order?.entries !== entries || order.by !== by) {
      const column = columns.find(({ id }) => id === view.sort);
      order = {
        entries,
        by,
        places: column ? sorted(keysOf(entries, column), view.descending) : [...entries.keys()],
      };
    }
    const passing = passes(view.filter, stages);
    const found = new Uint8Array(entries.length).fill(view.search.trim() ? 0 : 1);
    if (view.search.trim()) for (const place of matching(entries.map(textOf), view.search)) found[place] = 1;
    return order.places.filter((place) => found[place] && passing(entries[place]!));
  }

  return {
    find(entries, view, columns, stages) {
      const key = JSON.stringify([encodeView(view), stages]);
      const before = held?.view === key && held.entries.length === entries.length ? held : undefined;
      const holds = before?.entries.every(
        (entry, place) => entry === entries[place] || entry.id === entries[place]!.id,
      );
      held = {
        entries,
        view: key,
        places: before && holds ? before.places : placesOf(entries, view, columns, stages),
      };
      return held.places.map((place) => entries[place]!);
    },
    prepare(entries) {
      for (const entry of entries) {
        textOf(entry);
        keyOf(entry.name);
      }
    },
  };
}
