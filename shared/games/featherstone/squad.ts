import type { Member } from '../../engine/setup';
import { isInvented, originalOf } from '../../rules/inventions';
import { cell, type Options } from './options';
import type { Period, Role, Troop, Weapon } from './period';

/** A profile. Only the troop type is needed, and what does not apply to that type is ignored. */
export type Stats = {
  type: string;
  main?: string;
  weapon?: string;
  role?: string;
  shields?: boolean;
  crew?: string;
};

/** The choice that leaves a stat to the troop type. */
export const USUAL = 'usual';

/** A period with its house rules. Only `bookOf` makes one that has the user's own troops. */
export interface Rulebook {
  period: Period;
  options: Options;
}

/** Some figures of one profile, with all that the tables say of them. */
export interface Squad {
  name: string;
  troop: Troop;
  role: Role;
  weapons: Weapon[];
  /** The melee value of a figure, or of a gun with its crew. */
  value: number;
  /** Figures, teams or vehicles. Of a gun, only the crew are figures. */
  figures: number;
  guns: number;
}

/** One of the user's own that is lost with its house rules plays as what it was copied from. */
function found<Item extends { id: string }>(items: readonly Item[] = [], id: unknown): Item | undefined {
  return (
    items.find((item) => item.id === id) ??
    (isInvented(id) ? items.find((item) => item.id === originalOf(id)) : undefined)
  );
}

export function troopOf(period: Period, stats: Stats): Troop {
  return found(period.troops, stats.type) ?? period.troops[0]!;
}

/** The user's own weapons that can take the place of what these troops always carry. */
export function mainChoices({ ownWeapons = [] }: Period, { mainWeapon }: Troop): Weapon[] {
  return ownWeapons.filter((weapon) => weapon.fires === mainWeapon?.fires && weapon !== mainWeapon);
}

export function takesRole({ arm, observes }: Troop): boolean {
  return (arm === 'foot' || arm === 'horse') && !observes;
}

export function squadOf(
  { period, options }: Rulebook,
  { name, stats, count }: Pick<Member<Stats>, 'name' | 'stats' | 'count'>,
): Squad {
  const troop = troopOf(period, stats);
  const given = found(troop.weaponChoices, stats.weapon) ?? troop.usualWeapon;
  const main = found(mainChoices(period, troop), stats.main) ?? troop.mainWeapon;
  const shielded = stats.shields === true && 'shieldedValue' in troop.numbers;
  const crew = Math.floor(Number(stats.crew)) > 0 ? Math.floor(Number(stats.crew)) : options.gunCrew;
  return {
    name,
    troop,
    role: period.roles.find((role) => role === stats.role && takesRole(troop)) ?? 'ranks',
    weapons: [main, given].filter((weapon) => weapon !== undefined),
    value: cell(options, troop, shielded ? 'shieldedValue' : 'value'),
    figures: troop.arm === 'gun' ? count * crew : count,
    guns: troop.arm === 'gun' ? count : 0,
  };
}

export function sum<Item>(items: readonly Item[], of: (item: Item) => number): number {
  return items.reduce((total, item) => total + of(item), 0);
}

/** How many can fight: figures, or guns that still have a man to serve them. */
export function piecesIn({ troop, figures, guns }: Squad): number {
  return troop.arm === 'gun' ? Math.min(guns, figures) : figures;
}

export function figuresIn(squads: readonly Squad[]): number {
  return sum(squads, ({ figures }) => figures);
}

export function pointsIn(squads: readonly Squad[]): number {
  return sum(squads, (squad) => squad.value * piecesIn(squad));
}

export function isOnTable({ troop }: Squad): boolean {
  return troop.arm !== 'offTable';
}

const LOST_IN_ORDER: Role[] = ['ranks', 'colours', 'officer', 'commander', 'king'];

/** Those still there, in the order in which they fall: as listed, with the command figures last. */
export function inLossOrder<Some extends Squad>(squads: readonly Some[]): Some[] {
  return squads
    .filter(({ figures }) => figures > 0)
    .sort((a, b) => LOST_IN_ORDER.indexOf(a.role) - LOST_IN_ORDER.indexOf(b.role));
}

/** Troops of one kind are harmed alike, so that one attack's losses can pass from some to others. */
export function kindOf({ troop }: Squad): string {
  return ['foot', 'horse', 'gun'].includes(troop.arm) ? 'figures' : troop.id;
}

/** Those whom one attack can reach: the first to fall, and all others of their kind. */
export function exposed<Some extends Squad>(squads: readonly Some[]): Some[] {
  const ordered = inLossOrder(squads);
  return ordered.filter((squad) => kindOf(squad) === kindOf(ordered[0]!));
}

/** One die for each group of this size. Anyone who throws at all has at least one. */
export function diceFor(strength: number, size: number, { partialGroups }: Options): number {
  const over = strength % size;
  const extra = partialGroups === 'up' ? over > 0 : partialGroups === 'round' && over > size / 2;
  return Math.max(Math.floor(strength / size) + Number(extra), 1);
}

export type Counted = 'figures' | 'teams' | 'vehicles' | 'guns';

/** What these troops are counted as in an army without points. */
export function countedAs({ troop }: Squad): Counted {
  const nouns: Partial<Record<Troop['arm'], Counted>> = {
    team: 'teams',
    vehicle: 'vehicles',
    offTable: 'guns',
  };
  return nouns[troop.arm] ?? 'figures';
}

export const COUNTED: Record<Counted, [string, string]> = {
  figures: ['figure', 'figures'],
  teams: ['team', 'teams'],
  vehicles: ['vehicle', 'vehicles'],
  guns: ['gun', 'guns'],
};
