import { expect, test } from 'vitest';
import { sortAfterAsking, sorted, standingsOf } from '#shared/games/duel/studies/ranking';

const WINS = [
  [null, 0.9, 0.2],
  [0.1, null, 0.7],
  [0.8, 0.3, null],
];
const table = WINS.map((row) => row.map((win) => win && { win, loss: 1 - win, draw: 0, turns: 10 }));
const standings = standingsOf(table, ['Orc 10', 'Orc 9', 'Elf']);
const order = (by, descending) => sorted(standings, table, { by, descending }).map(({ place }) => place);

test('the ranking is by mean chance of winning, and equals share a rank', () => {
  expect(standings).toMatchObject([
    { rank: 1, mean: { win: expect.closeTo(0.55) }, favoured: 1, easiest: 1, hardest: 2 },
    { rank: 3, mean: { win: expect.closeTo(0.4) }, favoured: 1, easiest: 2, hardest: 0 },
    { rank: 1, mean: { win: expect.closeTo(0.55) }, favoured: 1, easiest: 0, hardest: 1 },
  ]);
});

test('standings sort by name, by a figure, or by the chance against one of them', () => {
  expect(order('name', false)).toEqual([2, 1, 0]);
  expect(order('loss', true)[0]).toBe(1);
  expect(order(0, true)).toEqual([2, 0, 1]);
});

test('asking twice for an order turns it round', () => {
  const byName = sortAfterAsking({ by: 'win', descending: true }, 'name');
  expect([byName.descending, sortAfterAsking(byName, 'name').descending]).toEqual([false, true]);
  expect(sortAfterAsking(byName, 'turns').descending).toBe(true);
});
