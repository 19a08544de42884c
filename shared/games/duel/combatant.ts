import type { Setup } from '../../engine/setup';
import { soleMember } from '../../rules/one-on-one';
import { isClass, type ClassId } from './classes';
import type { DuelOptions } from './options';
import type { SpecialRule } from './special-rules';

/** A combatant as it was written down, which may be outside the rules. */
export type DuelStats = {
  speed: number;
  attack: number;
  defence: number;
  health: number;
  class: string;
  rules: string[];
  /** Build points from a campaign. Only the copy that is fielded there has them. */
  earned?: number;
};

/** A combatant as it plays under some options. */
export interface Combatant extends DuelStats {
  class: ClassId;
  range: number;
  hitsOn: number;
}

/** All that stays the same throughout a fight. */
export interface Duel {
  combatants: [Combatant, Combatant];
  options: DuelOptions;
}

export type DuelSetup = Setup<DuelStats, DuelOptions>;

/** The nearest number that can be played: nobody throws half a die, or a thousand. */
export function playable(stat: number): number {
  return Math.min(Math.max(Math.floor(stat) || 0, 0), 99);
}

export function combatantOf(stats: DuelStats, options: DuelOptions): Combatant {
  const classId = isClass(stats.class) ? stats.class : 'fighter';
  return {
    speed: playable(stats.speed),
    attack: playable(stats.attack),
    defence: playable(stats.defence),
    health: playable(stats.health),
    class: classId,
    rules: stats.rules,
    range: options[`${classId}Range`],
    hitsOn: options[`${classId}HitsOn`],
  };
}

export function has(combatant: DuelStats, rule: SpecialRule): boolean {
  return combatant.rules.includes(rule);
}

export function duelBetween(a: DuelStats, b: DuelStats, options: DuelOptions): Duel {
  return { combatants: [combatantOf(a, options), combatantOf(b, options)], options };
}

export function duelOf(setup: DuelSetup): Duel {
  return duelBetween(soleMember(setup, 0).stats, soleMember(setup, 1).stats, setup.options);
}
