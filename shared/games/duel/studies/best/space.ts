import { CLASS_IDS, type ClassId } from '../../classes';
import { statLimits, type DuelOptions } from '../../options';
import type { SpecialRule } from '../../special-rules';
import {
  ATTACK,
  attackOf,
  bitsOf,
  buildOf,
  classOf,
  countBits,
  defenceOf,
  RULES,
  speedOf,
  subsetsOf,
  type Build,
} from './build';

/** What every build must be, have and lack. */
export interface Pins {
  class: ClassId | null;
  with: SpecialRule[];
  without: SpecialRule[];
}

export const NO_PINS: Pins = { class: null, with: [], without: [] };

export function isPinned(pins: Pins): boolean {
  return pins.class !== null || pins.with.length + pins.without.length > 0;
}

/**
 * The builds that have the same Attack and the same of these rules. What is left to vary often makes no difference
 * against a given opponent, so a family is searched together, and shares its solving.
 */
export type Family = number;

const FAMILY_RULES = bitsOf(
  'dodger',
  'strong',
  'brutal',
  'explosive',
  'vampiric',
  'poison',
  'stun',
  'counter',
);

export const familyOf = (build: Build): Family => build & (FAMILY_RULES | ATTACK);

/** The builds that have an even Health, spend their budget exactly and keep to the pins. */
export interface Space {
  size: number;
  /** The size of each family that has any builds. */
  families: Map<Family, number>;
  /** From the highest Health down. */
  membersOf(family: Family): Build[];
  /** The builds a small change away. */
  neighboursOf(build: Build): Build[];
}

export function spaceOf(options: DuelOptions, pins: Pins): Space {
  const [min, max] = statLimits(options);
  const classes = CLASS_IDS.flatMap((id, index) => (!pins.class || pins.class === id ? [index] : []));
  const [required, banned] = [bitsOf(...pins.with), bitsOf(...pins.without)];
  const free = RULES & ~required & ~banned;
  const choicesFrom = (rules: number): number[] =>
    required & banned ? [] : subsetsOf(free & rules).map((chosen) => chosen | (required & rules));
  const otherRules = choicesFrom(RULES & ~FAMILY_RULES);

  const budgets: { health: number; points: number }[] = [];
  for (let health = options.startingHealth & ~1; health > 0; health -= 2) {
    const earned = Math.floor((options.startingHealth - health) / options.healthPerPoint);
    budgets.push({ health, points: options.budget + earned });
  }

  function membersOf(family: Family): Build[] {
    const attack = attackOf(family);
    const members: Build[] = [];
    for (const { health, points } of budgets) {
      for (const others of otherRules) {
        const rules = (family & RULES) | others;
        const left = points - attack - options.ruleCost * countBits(rules);
        for (let speed = Math.max(min, left - max); speed <= Math.min(max, left - min); speed++) {
          for (const index of classes)
            members.push(buildOf(speed, attack, left - speed, health, index, rules));
        }
      }
    }
    return members;
  }

  const families = new Map<Family, number>();
  // Families that have spent alike are of one size.
  const sizes = new Map<number, number>();
  for (const rules of choicesFrom(FAMILY_RULES)) {
    for (let attack = min; attack <= max; attack++) {
      const family = familyOf(buildOf(0, attack, 0, 2, 0, rules));
      const spent = attack + options.ruleCost * countBits(rules);
      if (!sizes.has(spent)) sizes.set(spent, membersOf(family).length);
      if (sizes.get(spent)! > 0) families.set(family, sizes.get(spent)!);
    }
  }

  const singles = subsetsOf(free).filter((rules) => countBits(rules) === 1);

  /** A rule gained, lost or exchanged, or another class; paid for by Health and up to two points of the stats. */
  function neighboursOf(build: Build): Build[] {
    const [held, ownClass] = [build & RULES, classOf(build)];
    const changes = [
      ...classes.map((index) => ({ index, rules: held, reach: 2 })),
      ...singles.map((rule) => ({ index: ownClass, rules: held ^ rule, reach: 2 })),
      ...singles.flatMap((lost) =>
        singles
          .filter((gained) => held & lost && !(held & gained))
          .map((gained) => ({ index: ownClass, rules: held ^ lost ^ gained, reach: 0 })),
      ),
    ];
    const neighbours: Build[] = [];
    for (const { index, rules, reach } of changes) {
      for (const { health, points } of budgets) {
        const left = points - options.ruleCost * countBits(rules);
        for (let speed = min; speed <= max; speed++) {
          for (let attack = min; attack <= max; attack++) {
            const defence = left - speed - attack;
            const moved =
              Math.abs(speed - speedOf(build)) +
              Math.abs(attack - attackOf(build)) +
              Math.abs(defence - defenceOf(build));
            if (moved > reach || defence < min || defence > max) continue;
            neighbours.push(buildOf(speed, attack, defence, health, index, rules));
          }
        }
      }
    }
    return neighbours.filter((neighbour) => neighbour !== build);
  }

  return {
    size: [...families.values()].reduce((sum, size) => sum + size, 0),
    families,
    membersOf,
    neighboursOf,
  };
}
