import { D66, leastOf, mostOf, type Expression } from '../../dice/expression';
import { faultInExpression, readExpression } from '../../dice/notation';
import { isTooLargeToSolve } from '../../dice/odds';
import type { Part } from './definition';

// Which of its optional fields a part's other choices leave in force.

type Roll = Part<'roll'>;

export function isSummed({ test }: Roll): boolean {
  return test.startsWith('sum');
}

/** Whether it needs a score that a formula or a table gives. */
export function hasScore(roll: Roll): boolean {
  return roll.test !== 'sum' && !opposingOf(roll);
}

export function opposingOf({ test, opposing }: Roll): Roll['opposing'] {
  return test === 'sum-opposed' || test === 'sum-margin'
    ? (opposing ?? { dice: '1', modifier: '' })
    : undefined;
}

export function throwsOf(roll: Roll): string {
  return isSummed(roll) ? (roll.throws ?? '').trim() : '';
}

export function keepOf(roll: Roll): Roll['keep'] {
  return isSummed(roll) && !throwsOf(roll) ? roll.keep : undefined;
}

export function explodes(roll: Roll): boolean {
  return roll.explodes === true && !throwsOf(roll);
}

/** Odds are worked out at every prompt, and an opposed roll tries each total against each other. */
const WIDEST = 5000;

export function isTooLarge(expression: Expression): boolean {
  return mostOf(expression) - leastOf(expression) > WIDEST || isTooLargeToSolve(expression);
}

/** What is wrong with a roll's dice, apart from its formulas. */
export function faultInDice(roll: Roll): string | null {
  if (throwsOf(roll)) return faultInThrows(throwsOf(roll));
  return roll.sides === D66 && (keepOf(roll) ?? opposingOf(roll) ?? (isSummed(roll) && explodes(roll)))
    ? 'For tens and units, write d66 in place of the sides.'
    : null;
}

function faultInThrows(text: string): string | null {
  const fault = faultInExpression(text);
  if (fault) return fault;
  const expression = readExpression(text);
  if (expression.dice.some(({ sides, keep }) => sides === D66 && keep))
    return 'A roll cannot keep some of its d66s.';
  return isTooLarge(expression) ? 'It is too large for exact odds. Use fewer or smaller dice.' : null;
}

export function isMoraleTest({ against, trigger }: Part<'attack'>): boolean {
  return against === 'self' && trigger !== undefined;
}

/** What a morale test's formulas know of the unit's losses, in models. */
export const LOSSES = { now: 'Lost now', all: 'Lost in all', full: 'Full strength' };

export function hasAmount({ does }: Part<'effect'>): boolean {
  return does !== 'marker' && does !== 'unmarks' && does !== 'routs';
}
