import type { Side } from '../../rules/one-on-one';
import { has, type Duel } from './combatant';

/** What settles who starts. A `side` that is `choosing` may give the first turn away. */
export type Initiative = { by: 'swift' | 'choosing' | 'speed'; side: Side } | { by: 'coin' };

export function initiativeOf({ combatants: [a, b], options }: Duel): Initiative {
  if (has(a, 'swift') !== has(b, 'swift')) {
    return { by: options.swiftStarts === 'best' ? 'choosing' : 'swift', side: has(a, 'swift') ? 0 : 1 };
  }
  return a.speed === b.speed ? { by: 'coin' } : { by: 'speed', side: a.speed > b.speed ? 0 : 1 };
}
