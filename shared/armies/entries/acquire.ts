// Puts the figures that an army lacks into the collection, as when a whole army has just been bought.
import { groupsOf } from '../../base/groups';
import { nameOf } from '../../base/names';
import type { Entry } from '../../collection/entry';
import { plus } from '../../collection/painting';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { errandsOf } from '../errands';
import type { Holdings } from '../holdings';
import { remembering } from '../lists/figures';
import { selectionOf } from '../muster';
import type { Army } from '../records';

/** A new entry, or more figures for one that is owned. */
export interface Acquisition {
  name: string;
  count: number;
  entry?: Entry;
  /** For a new entry: how many of its figures each unit takes, by the unit's id. */
  shares: Map<string, number>;
}

/** Units of one datasheet share an entry, which goes by the datasheet's name and not by what the player calls them. */
export function acquisitionsFor(army: Army, holdings: Holdings, records: Records): Acquisition[] {
  const unlinked = army.units.flatMap((unit) => {
    const holding = holdings.units.get(unit.id);
    if (!holding?.unlinked) return [];
    const name = selectionOf(unit, records, army)?.top.name || holding.name;
    return { id: unit.id, name, key: unit.choice?.sheet ?? name, count: holding.unlinked };
  });
  return [
    ...groupsOf(unlinked, ({ key }) => key).map((group) => ({
      name: group[0]!.name,
      count: group.reduce((sum, { count }) => sum + count, 0),
      shares: new Map(group.map(({ id, count }) => [id, count])),
    })),
    ...errandsOf(holdings)
      .buy.filter(({ entry }) => entry?.ownership === 'owned' && !entry.deletedAt)
      .map(({ name, count, entry }) => ({ name, count, entry, shares: new Map<string, number>() })),
  ];
}

/** Adds the figures at one stage, and links them to their units. */
export function acquire(army: Army, wanted: readonly Acquisition[], stageId: string, stamps: Stamps): Change {
  const entries = wanted.map(({ name, count, entry, shares }): Entry => {
    if (entry) return { ...entry, counts: plus(entry.counts, stageId, count) };
    const made: Entry = {
      kind: 'entry',
      id: stamps.newId(),
      name,
      ownership: 'owned',
      counts: { [stageId]: count },
      army: army.faction || army.name || undefined,
    };
    const units = army.units.filter(({ id }) => shares.has(id));
    return remembering(made, units)[0] ?? made;
  });
  const units = army.units.map((unit) => {
    const at = wanted.findIndex(({ shares }) => shares.has(unit.id));
    if (at < 0) return unit;
    const link = { entryId: entries[at]!.id, count: wanted[at]!.shares.get(unit.id)! };
    return { ...unit, links: [...(unit.links ?? []), link] };
  });
  return {
    label: `Add ${nameOf(army)} to the collection`,
    put: [...entries, { ...army, units }],
    remove: [],
  };
}
