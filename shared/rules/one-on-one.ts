import { nameOf } from '../base/names';
import type { Force, Member, Setup } from '../engine/setup';
import type { Sample } from './rule-set';

// What the games between two single figures have in common: those whose armies are stables.

export type Side = 0 | 1;

export const SIDES = [0, 1] as const;

export interface Entrant<Stats> {
  name: string;
  stats: Stats;
}

/** An entrant from a stable in the library. */
export interface Contender<Stats> extends Entrant<Stats> {
  unitId: string;
  profileId: string;
}

export function contendersIn<Stats>(stable: Force<Stats>): Contender<Stats>[] {
  return stable.units.flatMap((unit) =>
    unit.members.map(({ profileId, stats }) => ({ name: nameOf(unit), stats, unitId: unit.id, profileId })),
  );
}

export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function soleMember<Stats>(setup: Setup<Stats, unknown>, side: Side): Member<Stats> {
  return setup.sides[side]!.units[0]!.members[0]!;
}

/** The two names, with a letter added to each when they are the same. */
export function namesOf(setup: Setup<unknown, unknown>): [string, string] {
  const [a, b] = [setup.sides[0]!.units[0]!.name, setup.sides[1]!.units[0]!.name];
  return a === b ? [`${a} A`, `${b} B`] : [a, b];
}

/** A set-up for two entrants that belong to no library. */
export function setupBetween<Stats, Options>(
  entrants: [Entrant<Stats>, Entrant<Stats>],
  options: Options,
): Setup<Stats, Options> {
  const sides = entrants.map(({ name, stats }, side) => {
    const id = `side-${side}`;
    const units = [{ id, name, traits: {}, members: [{ profileId: id, name, stats, count: 1 }] }];
    return { armyId: null, name, colour: side === 0 ? '#9c2f24' : '#24527a', traits: {}, units };
  });
  return { options, houseRules: null, sides, scenario: {} };
}

/** The units of a sample stable: one for each entrant. */
export function stableOf<Stats>(entrants: Entrant<Stats>[]): Sample<Stats>['units'] {
  return entrants.map((entrant) => ({ members: [{ ...entrant, count: 1 }] }));
}
