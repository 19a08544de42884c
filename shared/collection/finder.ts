import { fold, matching } from '../search';
import type { Column } from './columns';
import { TEXT_FIELDS, type Entry } from './entry';
import type { Stage } from './stages';
import { encodeView, passes, type View } from './view';

/** Text that sorts by `<` as people expect: without case or accents, and with `Box 9` before `Box 10`. */
export function sortKey(text: string): string {
  // Each number is led by a sign for its length that sorts before any letter.
  return fold(text).replace(
    /0*(\d+)/g,
    (_, digits: string) => String.fromCharCode(48 + digits.length) + digits,
  );
}

function wordsOf(entry: Entry): string {
  const words = [entry.name];
  for (const field of TEXT_FIELDS) if (entry[field]) words.push(entry[field]);
  if (entry.tags) words.push(...entry.tags);
  if (entry.fields) words.push(...Object.values(entry.fields));
  return fold(words.join(' '));
}

/** The places of the entries in a column's order. Each value is compared once, however many entries have it. */
function sorted(entries: readonly Entry[], column: Column, descending: boolean): number[] {
  const byValue = new Map<string | number, number[]>();
  const blank: number[] = [];
  entries.forEach((entry, place) => {
    const value = column.sortBy(entry) ?? '';
    if (value === '') blank.push(place);
    else if (byValue.get(value)?.push(place) === undefined) byValue.set(value, [place]);
  });
  const runs = Array.from(byValue, ([value, places]) => ({
    key: typeof value === 'string' ? sortKey(value) : value,
    places,
  }));
  const way = descending ? -1 : 1;
  runs.sort((a, b) => (a.key < b.key ? -way : a.key > b.key ? way : 0));
  const order: number[] = [];
  for (const { places } of runs) for (const place of places) order.push(place);
  return order.concat(blank);
}

export interface Finder {
  /**
   * The entries that a view shows, in its order. As in a spreadsheet, an entry that is edited keeps its place until
   * the view changes or entries come or go.
   */
  find(entries: readonly Entry[], view: View, columns: readonly Column[], stages: readonly Stage[]): Entry[];
  /** Does ahead of time what the first search of these entries would. */
  prepare(entries: readonly Entry[]): void;
}

export function createFinder(): Finder {
  const words = new WeakMap<Entry, string>();
  let held: { entries: readonly Entry[]; view: string; places: number[] } | undefined;
  let order: { entries: readonly Entry[]; by: string; places: number[] } | undefined;

  function textOf(entry: Entry): string {
    let text = words.get(entry);
    if (text === undefined) words.set(entry, (text = wordsOf(entry)));
    return text;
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
        places: column ? sorted(entries, column, view.descending) : [...entries.keys()],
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
    prepare: (entries) => entries.forEach(textOf),
  };
}
