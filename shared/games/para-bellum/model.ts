import type { Member } from '../../engine/setup';
import type { ParaBellumOptions } from './options';
import { EQUIPMENT_FIELDS, nearestAllowed, type Equipment, type Kind, type ParaBellumStats } from './stats';

// What follows from a profile's stats and its E&S.

/** A save that no die can make. */
export const NO_SAVE = 7;

export const BASES = [
  { from: 1, to: 3, name: 'small', size: '25 mm' },
  { from: 4, to: 5, name: 'medium', size: '40 mm' },
  { from: 6, to: 7, name: 'large', size: '50 to 60 mm' },
  { from: 8, to: 9, name: 'very large', size: '100 to 150 mm' },
  { from: 10, to: 10, name: 'colossal', size: '200 to 300 mm' },
];

export function baseOf(body: number): string {
  const { name, size } = BASES.findLast(({ from }) => body >= from) ?? BASES[0]!;
  return `${name} base, ${size}`;
}

/** Each entry with a name and every number in range. */
export function equipmentOf({ equipment = [] }: ParaBellumStats, kind?: Kind): Equipment[] {
  const entries = equipment.map((given) => {
    const values = EQUIPMENT_FIELDS.map((field) => {
      const value = given[field.id as keyof Equipment];
      return [field.id, field.type === 'number' ? nearestAllowed(field, value) : (value ?? field.initial)];
    });
    const entry = Object.fromEntries(values) as Equipment;
    return { ...entry, name: entry.name.trim() || (entry.kind === 'gun' ? 'Gun' : 'Gear') };
  });
  return entries.filter((entry) => !kind || entry.kind === kind);
}

export function toughnessOf(stats: ParaBellumStats): number {
  const own = equipmentOf(stats, 'toughness').map(({ toughness }) => toughness);
  return own.length > 0 ? Math.max(...own) : stats.body;
}

export function saveOf(stats: ParaBellumStats, { saves }: ParaBellumOptions): number {
  return Math.min(NO_SAVE, ...(saves ? equipmentOf(stats, 'armour').map(({ save }) => save) : []));
}

/** In close combat: its strongest weapon, or else its own Strength, which is Body unless E&S says otherwise. */
export function blowOf(stats: ParaBellumStats): { strength: number; damage: number } {
  const [weapon] = equipmentOf(stats, 'melee').sort((a, b) => b.strength - a.strength || b.damage - a.damage);
  if (weapon) return { strength: weapon.strength, damage: weapon.damage };
  const own = equipmentOf(stats, 'strength').map(({ strength }) => strength);
  return { strength: own.length > 0 ? Math.max(...own) : stats.body, damage: 1 };
}

export function commandOf({ hq, command }: ParaBellumStats, options: ParaBellumOptions): number {
  return !hq ? 0 : command > 0 ? Math.round(command) : options.command;
}

/** Some models of one profile. */
export type Models = Pick<Member<ParaBellumStats>, 'name' | 'count' | 'stats'>;

/** The leader is one of these: marked as one, or else an HQ model, or else listed first. */
export function leaderAmong<Group extends Models>(groups: Group[]): Group | undefined {
  const present = groups.filter(({ count }) => count > 0);
  return present.find(({ stats }) => stats.leader) ?? present.find(({ stats }) => stats.hq) ?? present[0];
}

export interface Defence {
  fighting: number;
  toughness: number;
  save: number;
}

export function defenceOf(groups: Models[], options: ParaBellumOptions): Defence {
  function defending(valueOf: (stats: ParaBellumStats) => number): number {
    const models = new Map<number, number>();
    for (const { stats, count } of groups) {
      if (count > 0) models.set(valueOf(stats), (models.get(valueOf(stats)) ?? 0) + count);
    }
    const bestFirst = [...models.keys()].sort((a, b) => b - a);
    if (options.defends === 'commonest') bestFirst.sort((a, b) => models.get(b)! - models.get(a)!);
    return bestFirst.at(options.defends === 'worst' ? -1 : 0)!;
  }
  return {
    fighting: defending(({ fighting }) => fighting),
    toughness: defending(toughnessOf),
    save: -defending((stats) => -saveOf(stats, options)),
  };
}

export function sumOver(groups: Models[], worth: (stats: ParaBellumStats) => number = () => 1): number {
  return groups.reduce((sum, { count, stats }) => sum + count * worth(stats), 0);
}

export function costOf({ cost }: ParaBellumStats): number {
  return cost > 0 ? cost : 0;
}
