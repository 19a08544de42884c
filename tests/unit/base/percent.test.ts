import { expect, onTestFinished, test } from 'vitest';
import { showFixed, showFor } from '#shared/base/locale';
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

test('averages and percentages have the reader’s decimal mark', () => {
  onTestFinished(() => showFor());
  showFor('de-DE');
  expect([percent(0.4567, 1), percent(0.0001, 1), showFixed(3.5, 2)]).toEqual(['45,7%', '<0,1%', '3,50']);
});
