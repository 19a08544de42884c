import { counted } from '../../../../base/counted';
import { CLASS_IDS, CLASSES } from '../../classes';
import type { DuelStats } from '../../combatant';
import { SPECIAL_RULES, type SpecialRule } from '../../special-rules';
import { classOf, statsOf } from './build';
import type { Scored } from './leaders';
import type { Findings } from './search';
import { isPinned, type Pins } from './space';

export type NamedBuild = Omit<DuelStats, 'earned'> & { win: number };

const BUILDS = ['build', 'builds'] as const;

/** A build with its class and rules by name, as a table of combatants has them. */
export function named({ build, win }: Scored): NamedBuild {
  const stats = statsOf(build);
  const rules = stats.rules.map((id) => SPECIAL_RULES[id as SpecialRule].name);
  return { ...stats, class: CLASSES[CLASS_IDS[classOf(build)]!].name, rules, win };
}

/** Which builds are searched. */
export function describeSearch(builds: number, pins: Pins): string {
  const terms = isPinned(pins) ? ', an exactly spent budget and these pins' : ' and an exactly spent budget';
  return `The search is among the ${counted(builds, BUILDS)} with an even Health${terms}.`;
}

/** What is known of the leaders. */
export function describeProof({ complete, leaders, builds, settled }: Findings): string {
  if (!complete) return `Not proved: ${counted(builds - settled, BUILDS)} may yet do better.`;
  return leaders.length === 1
    ? 'Proved: this is the best.'
    : `Proved: these are the best ${leaders.length}, in order.`;
}
