import { expect, test } from 'vitest';
import { searcher } from '#shared/base/search';

const ITEMS = [
  ['Old Vlad', 'Fighter'],
  ['Worm', 'bitten by Vlad'],
  ['Vlad', 'Fighter'],
  ['Søren Émigré', 'Shooter'],
  ['Пётр', 'Skirmisher'],
  ['Androphage', 'Skirmisher (4+)'],
];
const search = searcher(ITEMS, (item) => item);

test.each([
  ['vlad', ['Vlad', 'Old Vlad', 'Worm']],
  ['fighter OLD', ['Old Vlad']],
  ['soren emigre', ['Søren Émigré']],
  ['петр', ['Пётр']],
  ['andorphage', ['Androphage']],
  ['(4+', ['Androphage']],
  ['[*', []],
  ['zebra', []],
  ['  ', ITEMS.map(([title]) => title)],
])('"%s" finds %j', (query, titles) => {
  expect(search(query).map(([title]) => title)).toEqual(titles);
});
