import { PIECE, piecesOf } from '../base/pieces';
import { holding, matching, plainLetters, termsOf } from '../base/search';
import type { Column } from './columns';
import { TEXT_FIELDS, type Entry } from './entry';
import type { Stage } from './stages';
import { conditionsOf, encodeView, passes, type View } from './view';

/** Text that sorts by `<` as people expect: without case or accents, and with `Box 9` before `Box 10`. */
export function sortKey(text: string): string {
  // Each number is led by a sign for its length that sorts before any letter.
  return plainLetters(text).replace(
    /0*(\d+)/g,
    (_, digits: string) => String.fromCharCode(48 + digits.length) + digits,
  );
}

/** Whether any text that an entry is found by passes a test. */
function someText(entry: Entry, test: (text: string) => boolean): boolean {
  if (test(entry.name)) return true;
  for (const field of TEXT_FIELDS) {
    const text = entry[field];
    if (text && test(text)) return true;
  }
  return !!entry.tags?.some(test) || (!!entry.fields && Object.values(entry.fields).some(test));
}

function wordsOf(entry: Entry): string {
  const words: string[] = [];
  someText(entry, (text) => !words.push(text));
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

export interface Finder {
  /**
   * The entries that a view shows, in its order. As in a spreadsheet, an entry that is edited keeps its place until
   * the view changes or entries come or go.
   */
  find(entries: readonly Entry[], view: View, columns: readonly Column[], stages: readonly Stage[]): Entry[];
  /** Does ahead of time what the first search would, and then the first sort by name, a few milliseconds at a step. */
  prepare(entries: readonly Entry[]): Iterator<void>;
}

export function createFinder(): Finder {
  const keys = new Map<string, string>();
  /** The words of each entry, by its place. A map of 50,000 entries would take longer to fill than they do to write. */
  let index: { entries: readonly Entry[]; texts: (string | undefined)[] } = { entries: [], texts: [] };
  let held: { entries: readonly Entry[]; view: string; places: number[] } | undefined;
  let order: { entries: readonly Entry[]; by: string; places: number[] } | undefined;

  function keyOf(text: string): string {
    let key = keys.get(text);
    if (key === undefined) keys.set(text, (key = sortKey(text)));
    return key;
  }

  /** Keeps the words of each entry that is as far as it was from either end of the list. */
  function textsOf(entries: readonly Entry[]): (string | undefined)[] {
    const { entries: before, texts } = index;
    if (entries === before) return texts;
    const shift = before.length - entries.length;
    const kept = entries.map((entry, place) => {
      const was = entry === before[place] ? place : place + shift;
      return was >= 0 && entry === before[was] ? texts[was] : undefined;
    });
    index = { entries, texts: kept };
    return kept;
  }

  function search(entries: readonly Entry[], query: string): number[] {
    const texts = textsOf(entries);
    let places = entries.map((_, place) => place);
    for (const term of termsOf(query)) {
      // Writing out every entry's words takes three times as long as looking through them once.
      const holds = holding(term);
      places = places.filter((place) => texts[place]?.includes(term) ?? someText(entries[place]!, holds));
    }
    if (places.length > 0) return places;
    return matching(
      entries.map((entry, place) => (texts[place] ??= wordsOf(entry))),
      query,
    );
  }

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
        places: column ? sorted(keysOf(entries, column), view.descending) : entries.map((_, place) => place),
      };
    }
    let { places } = order;
    if (view.search.trim()) {
      const found = new Uint8Array(entries.length);
      for (const place of search(entries, view.search)) found[place] = 1;
      places = places.filter((place) => found[place]);
    }
    if (conditionsOf(view.filter).length === 0) return places;
    const passing = passes(view.filter, stages);
    return places.filter((place) => passing(entries[place]!));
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
    *prepare(entries) {
      const texts = textsOf(entries);
      for (let place = 0; place < entries.length; place++) {
        texts[place] ??= wordsOf(entries[place]!);
        if (place % PIECE === 0) yield;
      }
      for (const piece of piecesOf(entries)) {
        for (const { name } of piece) keyOf(name);
        yield;
      }
    },
  };
}
