import { expect, test } from 'vitest';
import { percent } from '#shared/base/percent';

test.each([
  [0, 0, '0%'],
  [0.001, 0, '<1%'],
  [0.0001, 1, '<0.1%'],
  [0.4567, 1, '45.7%'],
  [0.999, 0, '>99%'],
  [1 - 1e-15, 0, '100%'],
])('%d to %d decimals reads %s', (chance, decimals, expected) => {
  expect(percent(chance, decimals)).toBe(expected);
});
