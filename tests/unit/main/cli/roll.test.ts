import { expect, test } from 'vitest';
import { sandtable } from '../../support/cli';

const json = async (...args) => JSON.parse((await sandtable('roll', ...args, '--json')).out);

test('the odds begin at the least total', async () => {
  const { min, distribution } = await json('2d6-2d6', '--odds');
  expect([min, distribution.length, Math.round(distribution[10] * 1296)]).toEqual([-10, 21, 146]);
  expect((await sandtable('roll', 'd6!', '--odds')).out).toMatch(/\n +7 +2\.78% +16\.67%\n[^]*Mean: 4\.20/);
});

test('a roll shows its faces, and a seed repeats it', async () => {
  const { total, dice, seed } = await json('4d6kh3', '+', '1');
  expect(total).toBe(dice[0].reduce((sum, { value, kept }) => sum + (kept ? value : 0), 1));
  expect((await sandtable('roll', '4d6kh3+1', '--seed', String(seed))).out).toMatch(
    new RegExp(`^4D6kh3\\+1: \\[.*\\(\\d\\).*\\]\\+1 = ${total}\n$`),
  );
});

test.each([
  ['1000d1000', 'too large'],
  ['2d', 'number of sides'],
])('%s is refused', async (dice, why) =>
  expect(await sandtable('roll', dice, '--odds')).toMatchObject({
    code: 2,
    err: expect.stringContaining(why),
  }),
);
