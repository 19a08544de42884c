import { acquire } from '../armies/entries/acquire';
import { usesOf } from '../armies/entries/uses';
import type { Errand } from '../armies/errands';
import { holdingsOf } from '../armies/holdings';
import type { Army } from '../armies/records';
import { InputError } from '../base/input-error';
import { nameOf } from '../base/names';
import { quantityOf, type Entry } from '../collection/entry';
import { plus } from '../collection/painting';
import { STAGES } from '../collection/stages';
import { paintsToBuy, type PaintToBuy } from '../paints/needs';
import { potFinder } from '../paints/rack';
import type { Recipe } from '../paints/records';
import { fullNameOf, keyOf } from '../paints/swatch';
import { recipesOf } from '../paints/uses';
import type { Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { readSetting } from '../records/settings';
import { ruleSetIn } from '../rules/rule-sets';
import { linesOf, type Line } from './board';
import { armyOf, entriesOfProject } from './projects';
import type { Project, Purchase } from './records';

/** A line of the shopping list. Its `units` name the projects or recipes that it is for. */
export type Want = Errand & { key: string } & (
    | { is: 'figures'; army?: Army; lacking: Line['lacking'] }
    | { is: 'paint'; paint: PaintToBuy['paint']; why: PaintToBuy['why'] }
    | { is: 'purchase'; purchase: Purchase }
  );

export function figuresWanted(
  { key, name, entry, missing, lacking }: Line,
  project: Project,
  records: Records,
): Want {
  const army = armyOf(project, records);
  const whose = entry ? key : `${army?.id} ${key}`;
  return { is: 'figures', key: whose, name, entry, count: missing, units: [nameOf(project)], army, lacking };
}

/** With recipes, only the paints that they use. */
export function paintsWanted(records: Records, only?: Recipe[]): Want[] {
  return paintsToBuy(records, only)
    .filter(({ recipes }) => !only || recipes.length > 0)
    .map(({ paint, why, recipes }) => ({
      is: 'paint',
      key: keyOf(paint),
      name: fullNameOf(paint),
      count: 1,
      units: recipes.map(nameOf),
      paint,
      why,
    }));
}

export function recipesOfProject(project: Project, records: Records): Recipe[] {
  const army = armyOf(project, records);
  return recipesOf([...(army ? [army] : []), ...entriesOfProject(project, records)], records);
}

/**
 * What one project lacks or, with none, all that is wanted. An army is on it only once it has a project, since many
 * are other people's or only ideas. Projects that lack the same entry share its figures.
 */
export function shoppingList(records: Records, only?: Project): { heading: string; errands: Want[] }[] {
  const figures = new Map<string, Want>();
  for (const project of only ? [only] : records.all('project')) {
    for (const line of linesOf(project, records).filter(({ missing }) => missing > 0)) {
      const want = figuresWanted(line, project, records);
      const other = figures.get(want.key) ?? { ...want, units: [] };
      figures.set(want.key, {
        ...(other.count > want.count ? other : want),
        units: [...other.units, ...want.units],
      });
    }
  }
  for (const entry of only ? [] : records.all('entry')) {
    if (!isAwaited(entry) || figures.has(entry.id)) continue;
    const [name, count] = [nameOf(entry), quantityOf(entry)];
    figures.set(entry.id, {
      is: 'figures',
      key: entry.id,
      name,
      entry,
      count,
      units: [],
      lacking: new Map(),
    });
  }
  const ordered = ({ entry }: Want): boolean => entry?.ownership === 'ordered' && !entry.deletedAt;
  const things = (only ? [] : records.all('purchase'))
    .filter(({ wanted }) => wanted)
    .map((purchase): Want => ({
      is: 'purchase',
      key: purchase.id,
      name: nameOf(purchase),
      count: 1,
      units: [],
      purchase,
    }));
  return [
    { heading: 'Figures', errands: [...figures.values()].filter((want) => !ordered(want)) },
    { heading: 'Paints', errands: paintsWanted(records, only && recipesOfProject(only, records)) },
    { heading: 'Everything else', errands: things },
    { heading: 'Already on order', errands: [...figures.values()].filter(ordered) },
  ].filter(({ errands }) => errands.length > 0);
}

/** Such an entry arrives whole, and keeps its own record. */
export function isAwaited(entry: Entry | undefined): boolean {
  return !!entry && !entry.deletedAt && (entry.ownership === 'wished' || entry.ownership === 'ordered');
}

export interface Receipt {
  price?: number;
  bought?: string;
  /** For figures: how many, and the stage at which they came. */
  count: number;
  stageId: string;
}

/** What more figures of a kind do not have in common with those that came before. */
const UNSHARED: Partial<Entry> = {
  price: undefined,
  bought: undefined,
  moves: undefined,
  photos: undefined,
  location: undefined,
  notes: undefined,
  lineage: undefined,
  deletedAt: undefined,
};

/** Gives out so many figures, to each who asks as many as are wanted or left. */
function dealer(figures: number): (wanted: number) => number {
  let left = figures;
  return (wanted) => {
    const given = Math.min(left, wanted);
    left -= given;
    return given;
  };
}

/** The army with new figures standing for those that the old entry could not supply, or nothing if it lacked none. */
function reinforced(army: Army, old: Entry, made: Entry, records: Records): Army[] {
  const holdings = holdingsOf(army, ruleSetIn(records, army.ruleSet), records).units;
  const give = dealer(quantityOf(made));
  const units = army.units.map((unit) => {
    const shares = holdings.get(unit.id)?.shares ?? [];
    const short = shares.find(({ entry, missing }) => entry.id === old.id && missing > 0);
    const given = give(short?.missing ?? 0);
    if (given === 0) return unit;
    const links = shares.map((share) => ({
      entryId: share.entry.id,
      count: share.needed - (share === short ? given : 0),
    }));
    return {
      ...unit,
      links: [...links.filter(({ count }) => count > 0), { entryId: made.id, count: given }],
    };
  });
  return units.some((unit, at) => unit !== army.units[at]) ? [{ ...army, units }] : [];
}

/** They get an entry of their own, so that their price and date are not taken for those of the figures already owned. */
function figuresBought(
  want: Extract<Want, { is: 'figures' }>,
  receipt: Receipt,
  library: Records & Stamps,
): Change['put'] {
  const { count, stageId, ...paid } = receipt;
  const { entry, army, lacking, name } = want;
  if (entry && isAwaited(entry)) {
    const first = readSetting(library, STAGES)[0]!.id;
    const bare = entry.counts[first] ?? 0;
    const counts = plus(plus(entry.counts, first, -bare), stageId, bare);
    return [{ ...entry, ...paid, ownership: 'owned', counts }];
  }
  if (!army) throw new InputError('No army needs these figures any more.');
  if (!entry) {
    const give = dealer(count);
    const shares = new Map(
      [...lacking].map(([id, figures]) => [id, give(figures)] as const).filter(([, given]) => given > 0),
    );
    const [made, linked] = acquire(army, [{ name, count, shares }], stageId, library).put;
    return [{ ...(made as Entry), ...paid }, linked!];
  }
  const made: Entry = {
    ...entry,
    ...UNSHARED,
    ...paid,
    id: library.newId(),
    ownership: 'owned',
    counts: { [stageId]: count },
  };
  const armies = new Set([army, ...usesOf([entry], library).map((use) => use.army)]);
  return [made, ...[...armies].flatMap((each) => reinforced(each, entry, made, library))];
}

/** Takes a thing off the shopping list, and notes what it cost. */
export function buy(want: Want, receipt: Receipt, library: Records & Stamps): Change {
  const { price, bought } = receipt;
  const change = (...put: Change['put']): Change => ({ label: `Buy ${want.name}`, put, remove: [] });
  if (want.is === 'figures') return change(...figuresBought(want, receipt, library));
  if (want.is === 'purchase') return change({ ...want.purchase, wanted: undefined, price, bought });
  const pot = potFinder(library)(want.paint);
  const owned = { ...pot, stock: 'owned' as const };
  if (!pot.price || (pot.stock === 'wanted' && !pot.bought))
    return change({ ...owned, price: price ?? pot.price, bought });
  // The rack remembers what the first pot cost, so the next is a purchase of its own.
  const refill: Purchase = {
    kind: 'purchase',
    id: library.newId(),
    name: want.name,
    sort: 'paints',
    price,
    bought,
  };
  return price ? change(owned, refill) : change(owned);
}
