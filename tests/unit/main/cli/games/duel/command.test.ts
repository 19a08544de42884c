import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandtable } from '../../../../support/cli';
import { expectOdds, vectors } from '../../../../support/duel';
import { folderWith } from '../../../../support/folder';

const PUBLISHED = join(import.meta.dirname, '../../../../../fixtures/duel/duel-32.tsv');
const HEADER = 'Name,SP,AT,DF,HL,Class\n';
const fileOf = (text) => join(folderWith({ 'mine.csv': text }), 'mine.csv');

const duel = (...args) => sandtable('duel', ...args);

const json = async (...args) => JSON.parse((await duel(...args, '--json')).out);

test('odds gives each pair once, in the order of the file', async () => {
  const { pairs } = await json('odds', PUBLISHED);
  const rows = vectors('duel-odds');
  expect(pairs.map(({ a, b }) => [a, b])).toEqual(rows.map(({ a, b }) => [a, b]));
  rows.forEach((row, index) => expectOdds(pairs[index], row));
});

test('odds of one pairing, under a house rule, with names in any case', async () => {
  const { pairs } = await json('odds', PUBLISHED, 'albert', 'ANTIOPE', '--rule', 'corneredSwap=never');
  expect(pairs).toMatchObject([{ a: 'Albert', b: 'Antiope', win: expect.closeTo(0.041113201525, 9) }]);
});

test('odds as a table, with what is outside the rules on standard error', async () => {
  expect(await duel('odds', PUBLISHED, 'Albert', 'Androphage')).toEqual({
    code: 0,
    out: 'Combatant  Opponent       Win    Loss   Draw  Turns\nAlbert     Androphage  28.07%  71.93%  0.00%  16.97\n',
    err: expect.stringMatching(/^warning: Androphage: Costs 16 of 15[^\n]*\n$/),
  });
  expect((await duel('odds', PUBLISHED, 'Han', 'Wei', '--rule', 'stripLength=4')).err).toContain(
    'start on 2 and 4',
  );
});

test('a combatant can meet itself', async () => {
  expect((await json('odds', PUBLISHED, 'Han', 'Han')).pairs[0].win).toBeCloseTo(0.5, 9);
  expect((await duel('fight', PUBLISHED, 'Han', 'Han')).out).toMatch(
    /Han [AB] is knocked out, and Han [AB] wins/,
  );
});

test('one fight prints its log, and its seed plays it again', async () => {
  const { out } = await duel('fight', PUBLISHED, 'Albert', 'Kodiak');
  expect(out).toMatch(/^Turn 1: Kodiak\n {2}Kodiak starts, with Speed 5 against 2\n/);
  const [, winner, seed] = /and (\w+) wins\n\nSeed (\d+)\n$/.exec(out);
  expect((await duel('fight', PUBLISHED, 'Albert', 'Kodiak', '--seed', seed)).out).toBe(out);
  expect(await json('fight', PUBLISHED, 'Albert', 'Kodiak', '--seed', seed)).toEqual({
    win: Number(winner === 'Albert'),
    loss: Number(winner === 'Kodiak'),
    draw: 0,
  });
});

test('many fights come near the exact odds, and a Swift side takes its better start', async () => {
  const flags = ['--games', '3000', '--seed', '1', '--rule', 'swiftStarts=best'];
  const { win, loss, draw } = await json('fight', PUBLISHED, 'Antiope', 'Harry', ...flags);
  expect([win + loss, draw]).toEqual([3000, 0]);
  expect(Math.abs(win / 3000 - 0.204828)).toBeLessThan(0.025);
});

test('fights that nobody can win are draws', async () => {
  const file = fileOf(`${HEADER}Rock,1,1,9,10,Fight\nStone,2,1,9,10,Shoot`);
  expect(await json('fight', file, 'Rock', 'Stone', '--games', '3')).toEqual({ win: 0, loss: 0, draw: 3 });
  expect((await json('odds', file)).pairs).toMatchObject([{ draw: 1, turns: 0 }]);
});

test.each([
  [
    () => ['odds', PUBLISHED, 'Albertt', 'Han'],
    'duel-32.tsv: There is no combatant called "Albertt". Did you mean "Albert"?',
  ],
  [() => ['odds', PUBLISHED, 'Han'], 'Name two combatants'],
  [() => ['odds', join(folderWith(), 'gone.csv')], 'gone.csv: There is no such file.'],
  [() => ['odds', fileOf(`${HEADER}Ann,3,3,3,10,Figth`)], /mine\.csv: .*2.*Figth/],
  [
    () => ['odds', fileOf(`${HEADER}Ann,3,3,3,10,Fight\nAnn,1,1,1,9,Shoot`), 'Ann', 'Ann'],
    '2 combatants are called "Ann"',
  ],
  [() => ['odds', fileOf(`${HEADER}Ann,3,3,3,10,Fight\nBig,1,1,1,70,Shoot`)], 'Big has Health 70'],
  [() => ['odds', PUBLISHED, '--rule', 'stripLength=17'], 'from 2 to 16'],
  [() => ['fight', PUBLISHED, 'Han', 'Wei', '--games', '0'], '1 or more'],
])('bad input exits 2 and says why: %#', async (args, message) => {
  const { code, out, err } = await duel(...args(), '--json');
  expect([code, out]).toEqual([2, '']);
  expect(err).toMatch(message);
});
