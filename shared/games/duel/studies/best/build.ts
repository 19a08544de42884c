import { CLASS_IDS } from '../../classes';
import type { DuelStats } from '../../combatant';
import { SPECIAL_RULE_IDS, type SpecialRule } from '../../special-rules';

/**
 * A combatant with an even Health, packed into 31 bits, since a search handles millions. From the top: Health
 * (counted down), special rules, class, Speed, Attack and Defence. Of two builds that tie, the lower comes first.
 */
export type Build = number;

export const DEFENCE = 0xf;
export const ATTACK = 0xf << 4;
export const SPEED = 0xf << 8;
export const CLASS = 0x3 << 12;
const FIRST_RULE = 14;
const HEALTH_SHIFT = FIRST_RULE + SPECIAL_RULE_IDS.length;
export const RULES = (1 << HEALTH_SHIFT) - (1 << FIRST_RULE);
const MOST_HEALTH = 30;

export const defenceOf = (build: Build): number => build & DEFENCE;
export const attackOf = (build: Build): number => (build & ATTACK) >> 4;
export const speedOf = (build: Build): number => (build & SPEED) >> 8;
/** Its place in `CLASS_IDS`. */
export const classOf = (build: Build): number => (build & CLASS) >> 12;
export const healthOf = (build: Build): number => MOST_HEALTH - 2 * (build >> HEALTH_SHIFT);

export function bitsOf(...rules: SpecialRule[]): number {
  return rules.reduce((bits, rule) => bits | (1 << (FIRST_RULE + SPECIAL_RULE_IDS.indexOf(rule))), 0);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** Every choice from some bits, from none to all. */
export function subsetsOf(bits: number): number[] {
  const subsets = [0];
  while (subsets.at(-1) !== bits) subsets.push((subsets.at(-1)! - bits) & bits);
  return subsets;
}

export function buildOf(
  speed: number,
  attack: number,
  defence: number,
  health: number,
  classIndex: number,
  rules: number,
): Build {
  const givenUp = (MOST_HEALTH - health) >> 1;
  return (givenUp << HEALTH_SHIFT) | rules | (classIndex << 12) | (speed << 8) | (attack << 4) | defence;
}

export function statsOf(build: Build): DuelStats {
  return {
    speed: speedOf(build),
    attack: attackOf(build),
    defence: defenceOf(build),
    health: healthOf(build),
    class: CLASS_IDS[classOf(build)]!,
    rules: SPECIAL_RULE_IDS.filter((_, index) => build & (1 << (FIRST_RULE + index))),
  };
}

export function isBuild(stats: DuelStats, build: Build): boolean {
  const { rules, ...rest } = statsOf(build);
  return (
    Object.entries(rest).every(([key, value]) => stats[key as keyof DuelStats] === value) &&
    SPECIAL_RULE_IDS.every((rule) => stats.rules.includes(rule) === rules.includes(rule))
  );
}
