import { counted } from '../../../base/counted';
import type { Unit } from '../../../engine/setup';
import { listed } from '../../../rules/wording';
import type { Options } from '../options';
import { weaponsOf, type Period, type Troop, type Weapon } from '../period';
import type { Hand } from '../play/melee-dice';
import type { Shaken } from '../play/morale';
import type { GameSetup, Orders } from '../play/state';
import { troopOf, type Stats } from '../squad';

/** All that a prompt or a note can say of itself. Each holds only what its own words read. */
export type About = Hand &
  Orders &
  Record<'unit' | 'target' | 'weapon' | 'troop' | 'band' | 'flank', string> &
  Record<'units' | 'targets', string[]> &
  Record<
    | 'side'
    | 'count'
    | 'left'
    | 'number'
    | 'of'
    | 'figures'
    | 'needs'
    | 'off'
    | 'under'
    | 'bonus'
    | 'distance'
    | 'turn',
    number
  > &
  Record<'cover' | 'uphill' | 'stampedes' | 'english' | 'blown' | 'engaged', boolean> & {
    against?: number;
    scores: [number, number];
    causes: Shaken[];
    owed: Record<string, number>;
  };

/** Turns the ids of one game into names. */
export interface Voice {
  period: Period;
  options: Options;
  objective: string;
  side(index: number | null): string;
  name(unit: string): string;
  names(units: readonly string[]): string;
  /** What there is of a unit to move or to shoot at. Of an off-table gun, that is its observer. */
  onTable(unit: string): string;
  weapon(id: string): Weapon;
  troop(id: string): Troop;
}

export function dice(count: number): string {
  return counted(count, ['die', 'dice']);
}

/** "5+", and a plain "6" where there is nothing higher. */
export function score(needs: number): string {
  return needs === 6 ? '6' : `${Math.max(needs, 1)}+`;
}

/** The faces from `from` up to just below `next`: "5", or "4 to 5". */
export function faces(from: number, next: number): string {
  return next <= from ? 'no roll' : next === from + 1 ? String(from) : `${from} to ${next - 1}`;
}

export function voiceOf(period: Period, { sides, options, scenario }: GameSetup): Voice {
  const unitOf = (id: string): Unit<Stats> | undefined =>
    sides.flatMap(({ units }) => units).find((unit) => unit.id === id);
  const name = (id: string): string => unitOf(id)?.name || id;
  function onTable(id: string): string {
    const troops = unitOf(id)?.members.map(({ stats }) => troopOf(period, stats)) ?? [];
    const here = troops.filter(({ arm }) => arm !== 'offTable');
    const observed = here.length < troops.length && here.every(({ observes }) => observes);
    return observed ? `Observer of ${name(id)}` : name(id);
  }
  return {
    period,
    options,
    objective: String(scenario.objective ?? '').trim(),
    side: (index) => sides[index ?? 0]!.name,
    name,
    names: (units) => listed(units.map(name)),
    onTable,
    weapon: (id) => weaponsOf(period).find((weapon) => weapon.id === id)!,
    troop: (id) => period.troops.find((troop) => troop.id === id)!,
  };
}

/** The words of a prompt or a note: the id of the rule behind it, then the text. */
export type Said = [rule: string, text: string];

/** `side` is the name of the side that answers, and `thrown` is its dice in words. */
export type Saying = (about: About, voice: Voice, prompt: { side: string; thrown: string }) => Said;
