import { expect, test } from 'vitest';
import { distributionOf, parseExpression, showExpression, thrownTimes } from '#shared/dice/expression';

test.each([
  ['3', '3'],
  ['0', '0'],
  ['d3', 'D3'],
  [' 2D6 + 1 ', '2D6+1'],
  ['1+D6+d6+D3', '2D6+D3+1'],
  ['Ｄ６', 'D6'],
])('%s is %s', (text, shown) => expect(showExpression(parseExpression(text))).toBe(shown));

test.each(['', 'D', 'D1', '0D6', 'D6+', '1.5', 'six', '2 D 6', '1e3'])('"%s" is no expression', (text) =>
  expect(parseExpression(text)).toBeNull(),
);

test('two throws of D3+1 are not one throw doubled', () => {
  const ninths = distributionOf(thrownTimes(parseExpression('D3+1'), 2)).map(
    (chance) => +(chance * 9).toFixed(9),
  );
  expect(ninths).toEqual([0, 0, 0, 0, 1, 2, 3, 2, 1]);
});
