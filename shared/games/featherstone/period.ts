import type { Invention } from '../../rules/inventions';
import type { Column, NumberId } from './numbers';

/** A line of one of Featherstone's tables. Each of its numbers is the default of a house-rule option. */
export interface Row {
  id: string;
  name: string;
  numbers: Partial<Record<Column, number>>;
  /** The columns whose numbers are rulings of ours. */
  ours?: Column[];
  /** For one of the user's own, whose numbers are no defaults but are played as they stand. */
  own?: Invention;
}

export interface Weapon {
  id: string;
  name: string;
  /** The procedure by which it fires. */
  fires: 'volley' | 'archery' | 'cannon' | 'rifles' | 'machineGuns' | 'shell' | 'mortar' | 'barrage';
  /** Several weapons can share a row. */
  row: Row;
}

export interface Troop extends Row {
  /** Its name on a crowded table. */
  short: string;
  aliases?: string[];
  arm: 'foot' | 'horse' | 'beast' | 'gun' | 'wagon' | 'team' | 'vehicle' | 'offTable';
  rough?: 'half' | 'noWoods';
  obstacles?: 'slow' | 'stop' | 'ignore';
  movesOrFires?: true;
  /** What it always carries. */
  mainWeapon?: Weapon;
  /** What it may be given, and what it has if it is given nothing. */
  weaponChoices?: Weapon[];
  usualWeapon?: Weapon;
  stampedes?: true;
  /** Proof against rifles and machine guns. */
  armoured?: true;
  overruns?: true;
  observes?: true;
}

export type Role = 'ranks' | 'colours' | 'officer' | 'commander' | 'king';

/** One of the four rule sets, as data. */
export interface Period {
  id: string;
  name: string;
  blurb: string;
  credit: string;
  troops: Troop[];
  /** The user's own, whether or not any troops carry them. */
  ownWeapons?: Weapon[];
  /** What range does to a volley, nearest band first. */
  bands: Row[];
  roles: Role[];
  fire: 'simultaneous' | 'markers';
  /** `chivalry` is `shock` with charges, saves and morale. */
  melee: 'shock' | 'chivalry' | 'modern';
  /** What earns a melee die. With `either`, a house rule says. */
  meleeDice: 'figures' | 'points' | 'either';
  numbers: Partial<Record<NumberId, number>>;
  /** The numbers that Featherstone gives only for another period, and that we have carried over. */
  ours?: NumberId[];
}

export function weaponsOf({ troops, ownWeapons = [] }: Period): Weapon[] {
  const all = troops.flatMap((troop) => [
    troop.mainWeapon,
    troop.usualWeapon,
    ...(troop.weaponChoices ?? []),
  ]);
  return [...new Set([...all, ...ownWeapons].filter((weapon) => weapon !== undefined))];
}

export function weaponRows(period: Period): Row[] {
  return [...new Set(weaponsOf(period).map(({ row }) => row))];
}

/** A weapon that has its row to itself. */
export function weapon(
  id: string,
  name: string,
  fires: Weapon['fires'],
  numbers: Row['numbers'],
  ...ours: Column[]
): Weapon {
  return { id, name, fires, row: { id, name, numbers, ours } };
}
