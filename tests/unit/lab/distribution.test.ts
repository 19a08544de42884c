import { expect, test } from 'vitest';
import { chancesOf, asList } from '#shared/dice/chances';
import { bandsOf, chanceIn, orMoreOf, quantileOf, sumOf } from '#shared/lab/distribution';

const coins = (count) => asList(chancesOf({ count, sides: 6, reading: { kind: 'successes', from: 4 } }));
const labels = (list, most) => bandsOf(list, most).map(({ label }) => label);

test('the chances of at least, and the quantiles', () => {
  expect(orMoreOf(coins(3))).toEqual([1, 7 / 8, 4 / 8, 1 / 8]);
  expect(orMoreOf(coins(100)).at(-1)).toBe(2 ** -100);
  expect([0.125, 0.5, 0.51, 1].map((share) => quantileOf(coins(3), share))).toEqual([0, 1, 2, 3]);
});

test('a short list has a band for each count, and a long one gathers its tails', () => {
  expect(labels([1], 10)).toEqual(['0']);
  expect(labels(coins(3), 10)).toEqual(['0', '1', '2', '3']);
  expect(labels(coins(100), 10)).toEqual([
    '≤39',
    '40–43',
    '44–47',
    '48–51',
    '52–55',
    '56–59',
    '60–63',
    '64+',
  ]);
});

test.each([5, 31, 200, 1000])('the bands of %i coins hold every chance once', (count) => {
  const bands = bandsOf(coins(count), 30);
  expect(bands.length).toBeLessThanOrEqual(31);
  expect(sumOf(bands.map((band) => chanceIn(coins(count), band)))).toBeCloseTo(1, 12);
});
