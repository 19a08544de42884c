import type { Entry } from './entry';
import { facetOf, isFacetId, valueKey, type FacetId } from './facets';
import type { Stage } from './stages';

/** An entry passes if, for each facet named, it has one of the values. */
export type Filter = Partial<Record<FacetId, readonly string[]>>;

/** Which entries are shown, and in what order. */
export interface View {
  search: string;
  filter: Filter;
  /** A column's id. With none, entries are in the order in which they were added. */
  sort: string | null;
  descending: boolean;
  group: FacetId | null;
}

export const WHOLE_COLLECTION: View = { search: '', filter: {}, sort: null, descending: false, group: null };

export function conditionsOf(filter: Filter): [FacetId, readonly string[]][] {
  return Object.entries(filter).flatMap(([id, values]) =>
    isFacetId(id) && values?.length ? [[id, values]] : [],
  );
}

/** The filter with a value added, or taken away if it was there. */
export function toggled(filter: Filter, id: FacetId, value: string): Filter {
  const values = filter[id] ?? [];
  return {
    ...filter,
    [id]: values.includes(value) ? values.filter((it) => it !== value) : [...values, value],
  };
}

/** The pairs of a link's query, as in `q=hussar&army=French&army=Bavarian&sort=-price&group=scale`. */
export function encodeView({ search, filter, sort, descending, group }: View): [string, string][] {
  const pairs: [string, string][] = search ? [['q', search]] : [];
  for (const [id, values] of conditionsOf(filter)) for (const value of values) pairs.push([id, value]);
  if (sort) pairs.push(['sort', descending ? `-${sort}` : sort]);
  if (group) pairs.push(['group', group]);
  return pairs;
}

/** Pairs that mean nothing to a view are passed over. */
export function decodeView(pairs: Iterable<readonly [string, string]>): View {
  const view: View = { ...WHOLE_COLLECTION, filter: {} };
  for (const [key, value] of pairs) {
    if (key === 'q') view.search = value;
    else if (key === 'sort') [view.sort, view.descending] = [value.replace(/^-/, ''), value.startsWith('-')];
    else if (key === 'group' && isFacetId(value)) view.group = value;
    else if (isFacetId(key)) view.filter[key] = [...new Set(view.filter[key]).add(value)];
  }
  return view;
}

export function passes(filter: Filter, stages: readonly Stage[]): (entry: Entry) => boolean {
  const tests = conditionsOf(filter).map(([id, values]) => {
    const { valuesOf } = facetOf(id, stages);
    const wanted = new Set(values.map(valueKey));
    return (entry: Entry) => valuesOf(entry).some((value) => wanted.has(valueKey(value)));
  });
  return (entry) => tests.every((test) => test(entry));
}
