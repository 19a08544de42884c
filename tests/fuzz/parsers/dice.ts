import fc from 'fast-check';
import { expect } from 'vitest';
import { isOpenEnded, leastOf, mostOf } from '#shared/dice/expression';
import { readExpression, showExpression } from '#shared/dice/notation';
import { oddsOf } from '#shared/dice/odds';
import { seeded } from '#shared/dice/roller';
import { rollExpression, showFaces } from '#shared/dice/rolling';

const number = fc.oneof(
  { weight: 12, arbitrary: fc.nat(12) },
  fc.constantFrom(20, 66, 100, 999, 1000, 1001, 1e9, '007', '9'.repeat(30)),
);
const joined = (...parts) => fc.tuple(...parts).map((all) => all.join(''));
const maybe = (part) => fc.option(part, { nil: '', freq: 2 });
const keeping = joined(fc.constantFrom('k', 'kh', 'kl', 'dh', 'dl'), maybe(number));
const handful = joined(maybe(number), fc.constant('d'), number, maybe(fc.constant('!')), maybe(keeping));
const { sum } = fc.letrec((tie) => ({
  sum: fc.oneof(
    { maxDepth: 4 },
    handful,
    number.map(String),
    joined(tie('sum'), fc.constantFrom('+', '-', ' - ', '*', '×', '*-'), tie('sum')),
    tie('sum').map((inner) => `(${inner})`),
  ),
}));
const soup = fc.array(fc.oneof(number, fc.constantFrom(...'dDk!%()+-*x./ −²６ﬃ', 'kh', 'dl', 'İ')), {
  maxLength: 12,
});

export const dice = {
  inputs: fc.oneof(
    { weight: 4, arbitrary: sum },
    soup.map((parts) => parts.join('')),
    fc.string({ unit: 'binary' }),
  ),
  holds(text) {
    const expression = readExpression(text);
    const [least, most] = [leastOf(expression), mostOf(expression)];
    const rolled = rollExpression(expression, seeded(1));
    expect(Number.isInteger(rolled.total) && rolled.total >= least && rolled.total <= most).toBe(true);
    expect(showFaces(expression, rolled)).not.toMatch(/NaN|undefined|Infinity/);
    const shown = showExpression(expression);
    expect(() => expect(showExpression(readExpression(shown))).toBe(shown)).not.toThrow();
    const { min, distribution } = oddsOf(expression);
    expect(distribution.every((chance) => chance >= 0)).toBe(true);
    expect(distribution.reduce((all, chance) => all + chance)).toBeCloseTo(1, 9);
    if (!isOpenEnded(expression)) expect(min + distribution.length - 1 - most).toBe(0);
  },
};
