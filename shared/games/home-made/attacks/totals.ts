import { added, constant, thrownTimes, type Expression } from '../../../dice/expression';
import { readExpression } from '../../../dice/notation';
import { explodes, isTooLarge, throwsOf } from '../mechanics';
import type { Link } from './plan';

/** The most that plain dice which are added up may come to, and the most successes that any total gives. */
const HIGHEST_SUM = 600;
const MOST_ELABORATE = 20;

/** Whether its total is more than one handful of dice, added up. */
export function isElaborate({ roll, keep, opposing }: Link): boolean {
  return throwsOf(roll) !== '' || explodes(roll) || keep !== 0 || opposing !== undefined;
}

/** So many of a roll's dice, in the dice language. */
export function expressionOf({ roll, keep }: Link, count: number): Expression {
  if (count === 0) return constant(0);
  if (throwsOf(roll)) return thrownTimes(readExpression(throwsOf(roll)), count);
  const kept = keep !== 0 && Math.abs(keep) < count;
  return {
    dice: [{ count, sides: roll.sides, ...(kept && { keep }), ...(explodes(roll) && { explodes: true }) }],
    plus: 0,
  };
}

/** As many of these dice as can be added up. */
export function summable(link: Link, wanted: number): number {
  if (!isElaborate(link)) return Math.min(wanted, Math.floor(HIGHEST_SUM / link.roll.sides));
  let count = Math.min(wanted, MOST_ELABORATE);
  while (count > 1 && isTooLarge(expressionOf(link, count))) count--;
  return count;
}

/** The other side's total in an opposed roll. */
export function opposingExpression(link: Link): Expression {
  const { dice, modifier } = link.opposing!;
  return added(expressionOf(link, summable(link, dice)), constant(modifier));
}

/** The successes that a total gives. */
export function successesOf({ roll: { test }, needs, modifier }: Link, sum: number): number {
  const score = sum + modifier;
  if (test === 'sum' || test === 'sum-margin')
    return Math.min(Math.max(test === 'sum' ? score : score - needs, 0), HIGHEST_SUM);
  return Number(
    test === 'sum-at-most' ? score <= needs : test === 'sum-opposed' ? score > needs : score >= needs,
  );
}
