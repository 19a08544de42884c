import { nameOf } from '../base/names';
import type { Entry } from '../collection/entry';
import type { Holdings, Share } from './holdings';

/** Some figures to do something about. There is no entry for those that none stands for. */
export interface Errand {
  name: string;
  entry?: Entry;
  count: number;
  /** The names of the units that they are for. */
  units: string[];
}

export interface Errands {
  buy: Errand[];
  /** Missing, but bought already. */
  ordered: Errand[];
  paint: Errand[];
  /** The pots that its recipes need. */
  paints?: Errand[];
  /** By where they are kept. The location of the last is empty if some entries give none. */
  fetch: { location: string; errands: Errand[] }[];
}

function byEntry({ units }: Holdings, countOf: (share: Share) => number): Errand[] {
  const errands = new Map<string, Errand>();
  for (const unit of units.values()) {
    for (const share of unit.shares.filter((share) => countOf(share) > 0)) {
      const { entry } = share;
      const errand = errands.get(entry.id) ?? { name: nameOf(entry), entry, count: 0, units: [] };
      errand.count += countOf(share);
      errand.units.push(unit.name);
      errands.set(entry.id, errand);
    }
  }
  return [...errands.values()];
}

function byLocation(errands: Errand[]): Errands['fetch'] {
  const boxes = new Map<string, Errands['fetch'][number]>();
  for (const errand of errands) {
    const location = errand.entry?.location?.trim() ?? '';
    const key = location.toLowerCase();
    if (!boxes.has(key)) boxes.set(key, { location, errands: [] });
    boxes.get(key)!.errands.push(errand);
  }
  return [...boxes.values()].sort(
    (a, b) =>
      Number(!a.location) - Number(!b.location) ||
      a.location.localeCompare(b.location, 'en', { numeric: true }),
  );
}

/** What to buy, what to paint and which boxes to fetch, to put an army on the table. */
export function errandsOf(holdings: Holdings): Errands {
  const unlinked = [...holdings.units.values()]
    .filter(({ unlinked }) => unlinked > 0)
    .map(({ name, unlinked }) => ({ name, count: unlinked, units: [name] }));
  return {
    buy: [...byEntry(holdings, ({ missing, ordered }) => missing - ordered), ...unlinked],
    ordered: byEntry(holdings, ({ ordered }) => ordered),
    paint: byEntry(holdings, ({ owned, painted }) => owned - painted),
    fetch: byLocation(byEntry(holdings, ({ owned }) => owned)),
  };
}

interface ErrandList {
  title: string;
  /** Of figures alone. */
  count: number;
  groups: { heading: string; errands: Errand[] }[];
}

/** The three lists under their headings, as they are shown and copied. */
export function errandLists({ buy, ordered, paint, paints = [], fetch }: Errands): ErrandList[] {
  const list = (title: string, groups: ErrandList['groups']): ErrandList => ({
    title,
    count: groups
      .flatMap(({ errands }) => (errands === paints ? [] : errands))
      .reduce((sum, { count }) => sum + count, 0),
    groups: groups.filter(({ errands }) => errands.length > 0),
  });
  return [
    list('To buy', [
      { heading: '', errands: buy.filter(({ entry }) => entry) },
      { heading: 'Not linked to an entry', errands: buy.filter(({ entry }) => !entry) },
      { heading: 'Paints', errands: paints },
      { heading: 'Already on order', errands: ordered },
    ]),
    list('To paint', [{ heading: '', errands: paint }]),
    list(
      'To fetch',
      fetch.map(({ location, errands }) => ({ heading: location || 'No location given', errands })),
    ),
  ];
}

function lineOf({ count, name, entry }: Errand): string {
  const source = [entry?.maker, entry?.code].filter(Boolean).join(' ');
  return `  ${count} × ${name}${source && ` (${source})`}`;
}

export function listAsText({ title, groups }: Omit<ErrandList, 'count'>): string {
  const lines = groups.flatMap(({ heading, errands }) => [
    ...(heading ? [`${heading}:`] : []),
    ...errands.map(lineOf),
  ]);
  return [title, ...lines].join('\n');
}

export function errandsAsText(army: string, errands: Errands): string {
  const lists = errandLists(errands).filter(({ groups }) => groups.length > 0);
  return `${[`Figures for ${army}`, ...lists.map(listAsText)].join('\n\n')}\n`;
}
