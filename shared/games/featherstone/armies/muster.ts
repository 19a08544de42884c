import type { Sample } from '../../../rules/rule-set';
import type { Stats } from '../squad';

type Unit = Sample<Stats>['units'][number];
type Member = Unit['members'][number];

/** What ships with a period: a ready-made unit of each troop type, and two armies. */
export interface Armies {
  kit: Unit[];
  samples: Sample<Stats>[];
}

export function some(count: number, name: string, stats: Stats): Member {
  return { name, stats, count };
}

export function unit(name: string, ...members: Member[]): Unit {
  return { name, members };
}

/** The rank and file, with an officer and a bearer on top. */
function led(name: string, ranks: Member, bearer: string): Unit {
  return unit(
    name,
    ranks,
    some(1, `${ranks.name}, officer`, { ...ranks.stats, role: 'officer' }),
    some(1, `${ranks.name}, ${bearer}`, { ...ranks.stats, role: 'colours' }),
  );
}

export function foot(name: string, profile: string, stats: Stats, count = 20): Unit {
  return led(name, some(count, profile, stats), 'colour bearer');
}

export function squadron(name: string, profile: string, stats: Stats): Unit {
  return led(name, some(9, profile, stats), 'guidon bearer');
}
