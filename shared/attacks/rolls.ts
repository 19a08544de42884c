import type { JsonObject } from '../base/json';
import { InputError } from '../base/input-error';
import { showNumber } from '../base/locale';
import { quote } from '../base/words';
import { leastOf, mostOf, type Expression } from '../dice/expression';
import { parseExpression } from '../dice/notation';
import { facesOf } from '../dice/reading';
import { atLeast, roll, table, type Procedure } from '../engine/procedure';
import { throwExpression } from '../engine/throwing';

export type Reroll = 'none' | 'ones' | 'failed';

/** A roll to hit or to wound, as natural faces. */
export type Test = {
  needs: number;
  /** Above 6 where a critical does nothing more than any success. */
  critical: number;
  reroll: Reroll;
};

/** What no die can show. */
export const NEVER = 7;

/** A modifier counts for no more than 1 either way. */
export function capped(modifier: number): number {
  return Math.min(Math.max(modifier, -1), 1);
}

/** The chance of so much or more on a die. */
export function chanceOf(needs: number): number {
  return Math.max(NEVER - needs, 0) / 6;
}

function rowOf({ needs, critical, reroll }: Test, face: number): string {
  if (face >= needs) return face >= critical ? 'critical' : 'success';
  return reroll === 'failed' || (reroll === 'ones' && face === 1) ? 'again' : 'failure';
}

/** Throws dice against a test, with its re-roll. */
export function* take(
  id: string,
  about: JsonObject,
  count: number,
  test: Test,
): Procedure<{ plain: number; critical: number }> {
  const ask = { id, side: null, about: { ...about, needs: test.needs } };
  if (test.needs >= NEVER) return { plain: 0, critical: 0 };
  if (test.critical >= NEVER && test.reroll === 'none')
    return { plain: yield* roll(ask, count, atLeast(test.needs)), critical: 0 };
  const reading = table((face) => rowOf(test, face), ['success', 'critical']);
  const { success = 0, critical = 0, again = 0 } = yield* roll(ask, count, reading);
  if (again === 0) return { plain: success, critical };
  const second = yield* take(id, { ...about, again: true }, again, { ...test, reroll: 'none' });
  return { plain: success + second.plain, critical: critical + second.critical };
}

/** What `take` gives for one die. */
export function chancesIn(test: Test): { failure: number; plain: number; critical: number } {
  const share = (row: string): number => facesOf(6).filter((face) => rowOf(test, face) === row).length / 6;
  const [again, first] = [share('again'), share('failure')];
  return {
    failure: first + again * (first + again),
    plain: share('success') * (1 + again),
    critical: share('critical') * (1 + again),
  };
}

/** How many of so many are left once each has had a die that stops it on `needs` or more. */
export function* unstopped(id: string, about: JsonObject, count: number, needs: number): Procedure<number> {
  return count - (yield* take(id, about, count, { needs, critical: NEVER, reroll: 'none' })).plain;
}

/** Throws an amount's dice. A D3 is a D6 halved, as it is at the table. */
export function throwAmount(id: string, about: JsonObject, amount: Expression): Procedure<number> {
  return throwExpression({ id, side: null, about }, amount, { halved: true });
}

const LARGEST_AMOUNT = 200;

/** An amount on a datasheet, or null if it is none. */
export function amountIn(text: string): Expression | null {
  // A sign in front marks a modifier, which is no amount.
  const amount = /^\s*\+/.test(text) ? null : parseExpression(text);
  return amount && leastOf(amount) >= 0 && mostOf(amount) <= LARGEST_AMOUNT ? amount : null;
}

/** An amount that the user has typed as an argument. */
export function amountArgument(values: JsonObject, id: string): Expression {
  const amount = amountIn(String(values[id]));
  if (amount) return amount;
  throw new InputError(
    `The argument ${id} must be a number or dice, such as 2, D3 or 2D6+1, that cannot come to more than ${LARGEST_AMOUNT} or less than 0, not ${quote(String(values[id]))}.`,
  );
}

/** `3` for `3+` or `3`, or null. */
export function wholeIn(text: string): number | null {
  return /^\d{1,3}\+?$/.test(text) ? parseInt(text) : null;
}

export function refuseOver(most: number, count: number, what: string): void {
  if (count > most)
    throw new InputError(
      `This attack can come to ${showNumber(count)} ${what}, and the limit is ${showNumber(most)}.`,
    );
}

/** The values that are all there, or else the labels of those that are not. */
export function allRead<Values extends object>(
  values: Values,
): { [Label in keyof Values]: NonNullable<Values[Label]> } | string[] {
  const unread = Object.entries(values).flatMap(([label, value]) => (value === null ? label : []));
  return unread.length > 0 ? unread : (values as never);
}
