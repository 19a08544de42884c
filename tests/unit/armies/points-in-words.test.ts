import { expect, test } from 'vitest';
import { priceInWords } from '#shared/armies/currencies';
import { showCost } from '#shared/armies/lists/outline';
import { pointsOf } from '#shared/armies/review';
import { costsInWords } from '#shared/armies/rosters/reading/costs';

test('points are written one way, with a limit or without', () => {
  expect([
    pointsOf({ cost: 1995, budget: null }),
    pointsOf({ cost: 1995, budget: 2000 }),
    showCost(1995, 'pts'),
    priceInWords([{ name: 'pts', value: 1995 }]),
    costsInWords([{ name: 'pts', declared: 1995, counted: 1995, limit: 2000 }]),
  ]).toEqual(['1,995 points', '1,995 of 2,000 points', '1,995 pts', '1,995 pts', '1,995 of 2,000 pts']);
});
