// One Page Rules' Army Forge, whose text has stats.
import type { RosterProfile } from '../../rosters/reading/tree';
import type { Gear, ListedUnit } from '../list';
import { itemsIn } from '../marks';
import { counted, FORGE_STATS } from './lines';

const profileOf = (kind: string, name: string, values: Record<string, string>): RosterProfile => ({
  kind,
  name,
  values: Object.entries(values).map(([label, value]) => ({ label, value })),
});

/** `Lantern(Tough(3), Fear)` is the lantern, with what is in its brackets. */
function bracketed(item: string): [string, string[]] {
  const at = item.indexOf('(');
  return at > 0 && item.endsWith(')')
    ? [item.slice(0, at).trim(), itemsIn(item.slice(at + 1, -1))]
    : [item, []];
}

/** `2x Wardens [10] Q5+ D5+ | 120pts | Fast` is two such units, each at that cost. */
export function forgeUnit(
  text: string,
): { copies: number; unit: Partial<ListedUnit> & { name: string } } | undefined {
  const found = FORGE_STATS.exec(text);
  if (!found) return undefined;
  const [whole, size, Quality = '', Defense = '', points] = found;
  const { count: copies = 1, name } = counted(text.slice(0, found.index));
  const rules = text
    .slice(found.index + whole.length)
    .split('|')
    .flatMap(itemsIn);
  // An upgrade's Tough, as of a mount, adds to the model's own.
  const tough = rules
    .flatMap((rule) => [rule, ...(Number(size) === 1 ? bracketed(rule)[1] : [])])
    .reduce((sum, rule) => sum + Number(/^Tough\(\+?(\d{1,3})\)$/.exec(rule)?.[1] ?? 0), 0);
  const profile = profileOf('Unit', name, { Quality, Defense, Wounds: String(tough || 1) });
  const models = [{ name, count: Number(size) || 1, gear: [], profile }];
  return { copies, unit: { name, points: Number(points), rules, models } };
}

const ATTACKS = /^A(\d{1,3})$/;
const RANGE = /^\d{1,3}(?:["”″]|'')$/;
const PIERCING = /^AP\((\d)\)$/;

/** `10x Carbine (24", A1, AP(1)), Cutlass (A2)`, or nothing for a line with no weapon in it. */
export function forgeWeapons(text: string): Gear[] | undefined {
  const gear = itemsIn(text).map((item): Gear => {
    const { count = 1, name: whole } = counted(item);
    const [name, values] = bracketed(whole);
    const valueOf = (pattern: RegExp): RegExpExecArray | undefined =>
      values.map((value) => pattern.exec(value)).find((found) => found !== null);
    if (!valueOf(ATTACKS)) return { name: whole, count };
    const range = valueOf(RANGE)?.[0];
    const others = values.filter(
      (value) => ![ATTACKS, RANGE, PIERCING].some((pattern) => pattern.test(value)),
    );
    const profile = profileOf(range ? 'Ranged Weapons' : 'Melee Weapons', name, {
      Range: range ? `${parseInt(range)}"` : 'Melee',
      A: valueOf(ATTACKS)![1]!,
      AP: valueOf(PIERCING)?.[1] ?? '-',
      Special: others.join(', ') || '-',
    });
    return { name, count, profile };
  });
  return gear.some(({ profile }) => profile) ? gear : undefined;
}
