import type { JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import { quantityOf, type Entry } from '../collection/entry';
import { paintedOf, STAGES } from '../collection/stages';
import type { Unit } from '../engine/setup';
import type { Records } from '../records/records';
import { readSetting } from '../records/settings';
import type { RuleSet } from '../rules/rule-set';
import { isArmyRules, musterUnit, optionsUnder } from './muster';
import type { Army, ArmyUnit } from './records';

export type Link = NonNullable<ArmyUnit['links']>[number];

/** Counts of miniatures. `needed` is `owned` and `missing`; the painted are among the owned, the ordered among the missing. */
export interface Tally {
  needed: number;
  owned: number;
  painted: number;
  missing: number;
  ordered: number;
}

/** What a unit asks of one entry, and what it gets. */
export interface Share extends Tally {
  entry: Entry;
}

export interface UnitHolding extends Tally {
  name: string;
  shares: Share[];
  /** The missing that no entry stands for. */
  unlinked: number;
}

export interface Holdings extends Tally {
  /** By unit id, in the army's order. */
  units: Map<string, UnitHolding>;
}

export function miniaturesOf({ members }: Unit, rules: RuleSet, options: JsonObject): number {
  return members.reduce((sum, member) => sum + (rules.army.miniatures?.(member, options) ?? member.count), 0);
}

/** Cuts links down to so many figures in all. The largest give way, so a unit that shrinks keeps its officer. */
export function fitLinks(links: readonly Link[], room: number): Link[] {
  const fitted = links.map((link) => ({ ...link }));
  for (const link of fitted.toSorted((a, b) => a.count - b.count)) {
    link.count = Math.min(link.count, room);
    room -= link.count;
  }
  return fitted;
}

function total(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  return {
    needed: sum('needed'),
    owned: sum('owned'),
    painted: sum('painted'),
    missing: sum('missing'),
    ordered: sum('ordered'),
  };
}

/**
 * Deals the collection out to an army's units, in their order and painted figures first, so that a figure counts
 * once. Entries that are wished for, sold or in the bin have none to give.
 */
export function holdingsOf(army: Army, rules: RuleSet, records: Records): Holdings {
  const options = optionsUnder(rules, records, army.houseRulesId);
  const stages = readSetting(records, STAGES);
  const dealt = new Map<string, number>();

  function deal(entry: Entry, needed: number): Share {
    const before = dealt.get(entry.id) ?? 0;
    dealt.set(entry.id, before + needed);
    const outOf = (stock: number, ownership: Entry['ownership']): number =>
      entry.ownership === ownership && !entry.deletedAt ? Math.min(needed, Math.max(0, stock - before)) : 0;
    const owned = outOf(quantityOf(entry), 'owned');
    const painted = outOf(paintedOf(entry, stages), 'owned');
    const ordered = outOf(quantityOf(entry), 'ordered');
    return { entry, needed, owned, painted, missing: needed - owned, ordered };
  }

  const units = new Map<string, UnitHolding>();
  for (const stored of army.units.filter((unit) => !isArmyRules(unit))) {
    const unit = musterUnit(stored, records);
    const needed = miniaturesOf(unit, rules, options);
    const shares = fitLinks(stored.links ?? [], needed).flatMap(({ entryId, count }) => {
      const entry = records.get('entry', entryId);
      return entry ? [deal(entry, count)] : [];
    });
    const got = total(shares);
    const unlinked = needed - got.needed;
    units.set(unit.id, { ...got, name: nameOf(unit), needed, missing: needed - got.owned, shares, unlinked });
  }
  return { ...total([...units.values()]), units };
}
