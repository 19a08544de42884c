import { expect, test } from 'vitest';
import { findHeader } from '#shared/files/sheets/layout';

test('only the start of a long cell is tried as a heading', () => {
  const tried = [];
  findHeader([{ line: 1, cells: ['Orc', '1'.repeat(1e6)] }], (headings) => tried.push(...headings));
  expect(tried.map(({ length }) => length)).toEqual([3, 200]);
});
