import { OWNERSHIP_LABELS, ownField, quantityOf, TEXT_LABELS, type Entry } from './entry';
import { paintingsOf } from './paintings';
import { showDate } from './show';
import { paintedOf, type Stage } from './stages';

/** A way of dividing the collection, to filter or to group by. */
export interface Facet {
  /** Its key in a filter and in a link. */
  id: FacetId;
  label: string;
  /** The values that an entry is found under: at least one, and `NONE` where it has none. */
  valuesOf(entry: Entry): readonly string[];
  show(value: string): string;
  /** Its values, where they have an order of their own. */
  order?: readonly string[];
}

export const NONE = '';
export const OWN_FIELD = 'field:';

export const TEXT_FACETS = ['army', 'period', 'scale', 'maker', 'range', 'basing', 'location'] as const;
const OTHER_FACETS = ['painted', 'stage', 'ownership', 'tag', 'bought', 'paintedIn', 'photo'] as const;

export type FacetId = (typeof TEXT_FACETS | typeof OTHER_FACETS)[number] | `field:${string}`;

export function isFacetId(id: string): id is FacetId {
  return id.startsWith(OWN_FIELD) || [...TEXT_FACETS, ...OTHER_FACETS].some((known) => known === id);
}

/** A sheet that grew for years has both "Moss trolls" and "moss trolls", and they are one army. */
export const valueKey = (value: string): string => value.toLowerCase();

const orNone = (values: readonly string[] = []): readonly string[] => (values.length > 0 ? values : [NONE]);

/** `2021-03`, or just `2021` where no more is known. */
export const monthOf = (date: string): string => date.slice(0, 7);

function plain(
  id: FacetId,
  label: string,
  valuesOf: Facet['valuesOf'],
  show = (value: string) => value,
): Facet {
  return { id, label, valuesOf, show: (value) => (value === NONE ? 'Not given' : show(value)) };
}

function listed(id: FacetId, label: string, names: [string, string][], valuesOf: Facet['valuesOf']): Facet {
  const byValue = new Map(names);
  return { id, label, valuesOf, show: (value) => byValue.get(value) ?? value, order: [...byValue.keys()] };
}

export function facetOf(id: FacetId, stages: readonly Stage[]): Facet {
  switch (id) {
    case 'painted': {
      const names = { no: 'Has unpainted figures', yes: 'Has painted figures', [NONE]: 'No figures' };
      return listed(id, 'Painting', Object.entries(names), (entry) => {
        const painted = paintedOf(entry, stages);
        if (painted < quantityOf(entry)) return painted > 0 ? ['no', 'yes'] : ['no'];
        return [painted > 0 ? 'yes' : NONE];
      });
    }
    case 'stage': {
      const names = stages.map(({ id, name }): [string, string] => [id, name]);
      return listed(id, 'Stage', [...names, [NONE, 'No figures']], ({ counts }) =>
        orNone(Object.keys(counts)),
      );
    }
    case 'ownership':
      return listed(id, 'Ownership', Object.entries(OWNERSHIP_LABELS), (entry) => [entry.ownership]);
    case 'photo':
      return listed(id, 'Photo', Object.entries({ yes: 'Has a photo', no: 'Has no photo' }), ({ photos }) => [
        photos?.length ? 'yes' : 'no',
      ]);
    case 'tag':
      return plain(id, 'Tag', ({ tags }) => orNone(tags));
    case 'bought':
      return plain(id, 'Month bought', ({ bought = NONE }) => [monthOf(bought)], showDate);
    case 'paintedIn': {
      const months = (entry: Entry): readonly string[] =>
        orNone(entry.moves && [...new Set(paintingsOf(entry, stages).map(({ on }) => monthOf(on)))]);
      return plain(id, 'Month painted', months, showDate);
    }
  }
  const field = TEXT_FACETS.find((name) => name === id);
  if (field) return plain(id, TEXT_LABELS[field], (entry) => [entry[field] ?? NONE]);
  const name = id.slice(OWN_FIELD.length);
  return plain(id, name, (entry) => [ownField(entry, name)]);
}

export function allFacets(stages: readonly Stage[], ownFields: readonly string[]): Facet[] {
  const ids: FacetId[] = [
    ...TEXT_FACETS,
    ...OTHER_FACETS,
    ...ownFields.map((name) => `${OWN_FIELD}${name}` as const),
  ];
  return ids.map((id) => facetOf(id, stages));
}
