import { expect, test } from 'vitest';
import { percent } from '#shared/base/percent';
import { table } from '../../../../src-main/cli/table';

test('chances too near a certainty to show are set to the right with the rest', () => {
  const rows = [0.00001, 0.05, 0.99999].map((chance) => [percent(chance, 2)]);
  expect(table([['Win'], ...rows]).split('\n')).toEqual(['    Win', ' <0.01%', '  5.00%', '>99.99%']);
});
