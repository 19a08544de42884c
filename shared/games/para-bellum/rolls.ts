import type { JsonObject } from '../../base/json';
import { atLeast, roll, type Procedure } from '../../engine/procedure';
import { opponentOf, type Side } from '../../rules/one-on-one';
import { NO_SAVE, type Defence } from './model';
import type { ParaBellumOptions, Table } from './options';

// Every roll that a unit makes. None changes the state, so the odds can run them too.

/** Dice that are thrown together, because they need the same numbers. */
export interface Pool {
  dice: number;
  /** The roll to hit, and the working of its number. */
  hit: { id: 'shoot' | 'strike'; needs: number; about: JsonObject };
  strength: number;
  damage: number;
}

export interface Clash {
  side: Side;
  unit: string;
  target: string;
  defence: Pick<Defence, 'toughness' | 'save'>;
}

function compare(table: Table, ours: number, theirs: number, options: ParaBellumOptions): number {
  if (ours === theirs) return options[`${table}Equal`];
  if (ours > theirs) return options[`${table}${ours >= 2 * theirs ? 'Double' : 'More'}`];
  return options[`${table}${2 * ours <= theirs ? 'Half' : 'Less'}`];
}

function notOnOnes(needs: number, { onesMiss }: ParaBellumOptions): number {
  return Math.max(needs, onesMiss ? 2 : 1);
}

/** It may need more than a die can show. */
export function toShoot(
  shooting: number,
  { aimed, cover }: { aimed: boolean; cover: boolean },
  options: ParaBellumOptions,
): Pool['hit'] {
  const [bonus, penalty] = [aimed ? options.aimBonus : 0, cover ? options.coverPenalty : 0];
  return {
    id: 'shoot',
    needs: notOnOnes(shooting - bonus + penalty, options),
    about: { shooting, bonus, penalty },
  };
}

export function toStrike(fighting: number, against: number, options: ParaBellumOptions): Pool['hit'] {
  const needs = notOnOnes(compare('hit', fighting, against, options), options);
  return { id: 'strike', needs, about: { fighting, against } };
}

/** To hit, to damage, and any save. Gives the damage. */
export function* attack(
  { side, unit, target, defence: { toughness, save } }: Clash,
  { dice, hit, strength, damage }: Pool,
  options: ParaBellumOptions,
): Procedure<number> {
  const toHit = { id: hit.id, side, about: { unit, target, working: hit.about } };
  const hits = yield* roll(toHit, hit.needs > 6 ? 0 : dice, atLeast(hit.needs));
  const toDamage = { id: 'damage', side, about: { unit, target, strength, toughness, damage } };
  const damaging = yield* roll(toDamage, hits, atLeast(compare('damage', strength, toughness, options)));
  const toSave = { id: 'save', side: opponentOf(side), about: { unit: target } };
  const saved = yield* roll(toSave, save === NO_SAVE ? 0 : damaging, atLeast(save));
  return (damaging - saved) * damage;
}

/** Gives 1 for a pass. */
export function disciplineCheck(side: Side, discipline: number, about: JsonObject = {}): Procedure<number> {
  return roll({ id: 'discipline', side, about }, 1, atLeast(discipline));
}
