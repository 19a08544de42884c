import { InputError } from '../base/input-error';
import { percent } from '../base/percent';
import { parseExpression, readExpression, showExpression } from '../dice/notation';
import { isTooLargeToSolve, totalsOf } from '../dice/odds';
import type { AsideOf, Throw } from '../engine/asides';
import type { SoFar } from './so-far';
import type { Throwing } from './throws';

/** A bare number is so many ordinary dice. */
function trayDice(text: string): string {
  const typed = text.normalize('NFKC').trim();
  const expression = readExpression(/^\d+$/.test(typed) ? `${typed}d6` : typed);
  if (expression.dice.length === 0) throw new InputError('That has no dice in it. Write them as in 2d6+1.');
  return showExpression(expression);
}

/** With `from`, the dice that show that or more are lit and counted. */
export function* rollInTray(text: string, from: number | null): Throwing<AsideOf<'roll'>> {
  const thrown = yield { dice: trayDice(text), purpose: 'the dice tray' };
  if (from === null || thrown.faces.length === 0) return { is: 'roll', thrown, from: null };
  const faces = thrown.faces.map((die) => ({ ...die, lit: die.face >= from }));
  return { is: 'roll', thrown: { ...thrown, faces }, from };
}

/** The expressions last rolled in this game, the latest first. */
export function recentDice({ asides }: SoFar): string[] {
  return [
    ...new Set(asides.flatMap(({ aside }) => (aside.is === 'roll' ? aside.thrown.dice : [])).reverse()),
  ];
}

/** How lucky a throw was, or nothing if its dice are too many to solve. */
export function luckInWords({ dice, total }: Throw): string {
  const expression = parseExpression(dice);
  if (!expression || isTooLargeToSolve(expression)) return '';
  const totals = totalsOf(expression);
  const chanceOf = (is: (value: number) => boolean): string =>
    totals.every(({ value }) => is(value))
      ? percent(1)
      : percent(totals.reduce((sum, { value, chance }) => sum + (is(value) ? chance : 0), 0));
  return `The chance of ${total} or more is ${chanceOf((value) => value >= total)}, and of ${total} or less ${chanceOf((value) => value <= total)}.`;
}
