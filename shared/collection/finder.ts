import { PIECE, piecesOf } from '../base/pieces';
import { createTextIndex, plainLetters, type TextIndex } from '../base/search';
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

function wordsOf(entry: Entry): string[] {
  const words = [entry.name];
  for (const field of TEXT_FIELDS) {
    const text = entry[field];
    if (text) words.push(text);
  }
  if (entry.tags) words.push(...entry.tags);
  if (entry.fields) words.push(...Object.values(entry.fields));
  return words;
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
  let index = { entries: [] as Entry[], texts: createTextIndex() };
  let held: { entries: readonly Entry[]; view: string; places: number[] } | undefined;
  let order: { entries: readonly Entry[]; by: string; places: number[] } | undefined;

  function keyOf(text: string): string {
    let key = keys.get(text);
    if (key === undefined) keys.set(text, (key = sortKey(text)));
    return key;
  }

  /** Brings the index up to date with the entries from one place to another. */
  function indexOf(entries: readonly Entry[], from = 0, to = entries.length): TextIndex {
    if (index.entries.length > entries.length) index = { entries: [], texts: createTextIndex() };
    for (let place = Math.min(from, index.entries.length); place < to; place++) {
      const entry = entries[place]!;
      if (index.entries[place] !== entry) index.texts.set(place, wordsOf((index.entries[place] = entry)));
    }
    return index.texts;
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
        places: column ? sorted(keysOf(entries, column), view.descending) : [...entries.keys()],
      };
    }
    const passing = passes(view.filter, stages);
    const found = new Uint8Array(entries.length).fill(view.search.trim() ? 0 : 1);
    if (view.search.trim()) for (const place of indexOf(entries).matching(view.search)) found[place] = 1;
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
    *prepare(entries) {
      for (let done = 0; done < entries.length; done += PIECE) {
        indexOf(entries, done, Math.min(done + PIECE, entries.length));
        yield;
      }
      for (const piece of piecesOf(entries)) {
        for (const { name } of piece) keyOf(name);
        yield;
      }
    },
  };
}
