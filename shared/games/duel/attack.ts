import { has, type Combatant } from './combatant';

// What each die of an attack does. The turn throws these dice, and the solver counts their faces.

/** The lowest natural roll that hits. */
export function hitNumber(attacker: Combatant, target: Combatant): number {
  return attacker.hitsOn - Number(has(attacker, 'skilled')) + Number(has(target, 'dodger'));
}

/** How many damage dice a hit die earns. */
export function diceEarned(attacker: Combatant, target: Combatant, face: number): number {
  if (face < hitNumber(attacker, target)) return 0;
  return face === 6 && has(attacker, 'explosive') ? 3 : 1;
}

function damageModifier(attacker: Combatant, target: Combatant): number {
  return Number(has(attacker, 'strong')) - Number(has(target, 'tough'));
}

/** The lowest natural roll that beats the target's Defence. It may be 7 or more. */
export function damageNumber(attacker: Combatant, target: Combatant): number {
  return target.defence + 1 - damageModifier(attacker, target);
}

/** The highest natural roll that is countered; 0 when none is. */
export function counterNumber(attacker: Combatant, target: Combatant): number {
  return has(target, 'counter') ? 1 - damageModifier(attacker, target) : 0;
}

/** What a natural 6 deals when it succeeds. */
export function damageOfSix(attacker: Combatant): number {
  return has(attacker, 'brutal') ? 2 : 1;
}

/** Where a 7 is needed, a natural 6 is thrown again for this. */
export const SEVEN_CONFIRMED_ON = 4;

/** The Health that an attack takes from its target, and through Counter from the attacker. */
export type Blow = { dealt: number; countered: number };

/** What a damage die can do. `seven` has yet to be confirmed, and `trade` takes a Defence of 0. */
export const DAMAGE_ROWS = {
  nothing: { dealt: 0, countered: 0 },
  wound: { dealt: 1, countered: 0 },
  brutal: { dealt: 2, countered: 0 },
  seven: { dealt: 0, countered: 0 },
  counter: { dealt: 0, countered: 1 },
  trade: { dealt: 1, countered: 1 },
} as const;

export type DamageRow = keyof typeof DAMAGE_ROWS;

export function damageRow(attacker: Combatant, target: Combatant, face: number): DamageRow {
  const needed = damageNumber(attacker, target);
  if (face <= counterNumber(attacker, target)) return face >= needed ? 'trade' : 'counter';
  if (face === 6 && needed === 7) return 'seven';
  if (face < needed) return 'nothing';
  return face === 6 && has(attacker, 'brutal') ? 'brutal' : 'wound';
}

/** Whether a hit die thrown by this attacker could cost either of them any Health. */
export function canHurt(attacker: Combatant, target: Combatant): boolean {
  if (hitNumber(attacker, target) > 6) return false;
  return damageNumber(attacker, target) <= 7 || counterNumber(attacker, target) > 0;
}

/** The rules that follow an attack that dealt damage, in order, with the roll that each needs. */
export const AFTER_EFFECTS = { vampiric: 6, knockback: 5, poison: 6, stun: 6 } as const;

export type AfterEffect = keyof typeof AFTER_EFFECTS;

export const AFTER_EFFECT_IDS = Object.keys(AFTER_EFFECTS) as AfterEffect[];

/** A poisoned combatant loses 1 Health on this roll or more. */
export const POISON_BITES_ON = 3;
