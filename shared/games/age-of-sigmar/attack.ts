import { capped, chanceOf, chancesIn, NEVER, refuseOver } from '../../attacks/rolls';
import { mostOf, thrownTimes, type Expression } from '../../dice/expression';
import { distributionOf } from '../../dice/odds';
import { convolve, mixed, perhaps, repeated } from '../../dice/sums';
import type { Crit, Numbers } from './procedure';

/** One weapon's attack, with all that its abilities and the table have done to it. */
export interface Attack {
  attacks: Expression;
  hit: number;
  wound: number;
  rend: number;
  damage: Expression;
  crit: Crit;
  hitModifier: number;
  woundModifier: number;
  saveModifier: number;
  /** Attacks that are added once, and not for each weapon. */
  extra: number;
  /** It gains nothing from its own side's modifiers. */
  companion: boolean;
}

export interface Defence {
  save: number;
  ward: number;
}

export const PLAIN_ATTACK = {
  crit: 'none',
  hitModifier: 0,
  woundModifier: 0,
  saveModifier: 0,
  extra: 0,
  companion: false,
} as const;

export function numbersOf(attack: Attack, count: number, { save, ward }: Defence): Numbers {
  const { damage, crit } = attack;
  const attacks = thrownTimes(attack.attacks, count);
  const hit = Math.max(attack.hit - capped(attack.hitModifier), 2);
  const critical = crit === 'none' ? NEVER : 6;
  return {
    attacks: { ...attacks, plus: attacks.plus + (count > 0 ? attack.extra : 0) },
    // A natural 6 has its Crit ability whatever the modifier. Without one, it is a roll like any other.
    hit: { needs: Math.min(hit, critical), critical, reroll: 'none' },
    wound: {
      needs: Math.max(attack.wound - capped(attack.woundModifier), 2),
      critical: NEVER,
      reroll: 'none',
    },
    save: Math.min(Math.max(save + Math.max(attack.rend - attack.saveModifier, -1), 2), NEVER),
    ward,
    damage,
    crit,
  };
}

const MOST_POINTS = 10_000;

/** The exact odds of `attackSequence`, as the sum of independent attacks. More than `most` counts as `most`. */
export function solve({ attacks, hit, wound, save, ward, damage, crit }: Numbers, most = Infinity): number[] {
  refuseOver(
    MOST_POINTS,
    mostOf(attacks) * Math.max(mostOf(damage), 1) * (crit === 'twoHits' ? 2 : 1),
    'damage points',
  );
  const ofDamage = repeated(distributionOf(damage), perhaps(1 - chanceOf(ward)));
  const ofWound = repeated(perhaps(1 - chanceOf(save)), ofDamage);
  const ofHit = repeated(perhaps(chanceOf(wound.needs)), ofWound);
  const ofCrit = { none: ofHit, twoHits: convolve(ofHit, ofHit), autoWound: ofWound, mortal: ofDamage }[crit];
  const { failure, plain, critical } = chancesIn(hit);
  const ofAttack = mixed([
    [failure, [1]],
    [plain, ofHit],
    [critical, ofCrit],
  ]);
  return repeated(distributionOf(attacks), ofAttack, most);
}
