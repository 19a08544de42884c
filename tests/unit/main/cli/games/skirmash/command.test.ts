import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSide } from '#shared/games/skirmash/typed-side';
import { run } from '../../../../../../src-main/cli/program';
import { sandtable } from '../../../../support/cli';
import { folderWith } from '../../../../support/folder';

const simulate = (...args) => sandtable('skirmash', 'simulate', '--games', '8', '--seed', '1', ...args);
const counts = async (...args) => JSON.parse((await simulate('--json', ...args)).out);

test('the JSON has the counts for the first bot, and nothing else', async () => {
  expect(await counts('--bots', 'greedy,random')).toEqual({ win: 7, loss: 1, draw: 0 });
  expect(await counts('--bots', 'random,greedy')).toMatchObject({ win: 0 });
});

test('the table has intervals and the seed, and follows house rules', async () => {
  const { out } = await simulate('--bots', 'greedy,random', '--rule', 'rounds=1', '--table', 'open');
  expect(out).toMatch(/Won by greedy +\d +[\d.]+% +[\d.]+% to [\d.]+%/);
  expect(out).toMatch(/had 1.0 rounds.*\nSeed 1\n$/);
});

test('a side is a sample, stats or a file', async () => {
  const folder = folderWith({ 'side.csv': 'Name,C/M/S,Count\nBrawler,5/5/1,3\nSniper,1/5/1,2\n' });
  const file = join(folder, 'side.csv');
  const kills = async (...side) =>
    /mean game.*/.exec((await simulate('--bots', 'greedy,greedy', '--sides', 'steady', ...side)).out)[0];
  const sample = await kills('reckless');
  expect(await kills(file)).toBe(sample);
  expect(await kills('M5C5S1x3,C1M5S1x2')).toBe(sample);
  expect(await kills('5/5/1x3,1/5/1x2', '--order', 'cms')).toBe(sample);
  expect(await kills()).not.toBe(sample);
});

test('two sides that are called the same are told apart', async () => {
  const { out } = await simulate('--bots', 'greedy,greedy', '--sides', 'M3C3S3x3', 'M3C3S3x3');
  expect(out).toMatch(/Won by the first greedy with M3C3S3x3.*\nWon by the second greedy/);
});

test('a terminal shows how many games are played, until the result', async () => {
  let shown = '';
  const show = (text) => (shown += text);
  const args = 'skirmash simulate --bots greedy,greedy --games 12 --seed 1 --json'.split(' ');
  await run(args, { out: show, err: show, terminal: true });
  const lines = shown.replaceAll('\x1b[K', '').split('\r').slice(1);
  expect(lines.join(' ')).toMatch(/^Played 0 of 12. Played 10 of 12. Played 12 of 12. \{"win"/);
});

test('bare stats need no order where it makes no difference', () => {
  expect(readSide('4/4/2 x 2')).toEqual(Array(2).fill({ manoeuvre: 4, combat: 4, stamina: 2 }));
  expect(readSide('1/5/2', 'mcs')).toEqual([{ manoeuvre: 1, combat: 5, stamina: 2 }]);
});

test('sides outside the rules are flagged, and play', async () => {
  const { code, err } = await simulate('--bots', 'greedy,random', '--sides', 'M6C1S1x2', 'steady');
  expect(code).toBe(0);
  expect(err).toMatch(/should be equal.*\n.*3 to 10 figures.*\n.*Manoeuvre is 6.*\n$/);
});

test.each([
  [[], /--bots/],
  [['--bots', 'best'], /two of random, greedy, best/],
  [['--bots', 'best,gredy'], /Did you mean .greedy/],
  [['--bots', 'best,best', '--games', '0'], /whole number/],
  [['--bots', 'best,best', '--rule', 'berserk=on'], /berserker/],
  [['--bots', 'best,best', '--table', 'vilage'], /Did you mean .village/],
  [['--bots', 'best,best', '--sides', '1/5/1x3'], /In which order is .1\/5\/1/],
  [['--bots', 'best,best', '--sides', 'M1M2S3'], /is not a figure/],
  [['--bots', 'best,best', '--sides', 'M0C2S3'], /from 1 to 20/],
  [['--bots', 'best,best', '--sides', '3/3/3x99999999999'], /can have 1 to 40/],
  [['--bots', 'best,best', '--sides', 'steady', 'steady', 'steady'], /one side or two/],
  [['--bots', 'best,best', '--sides', 'stedy'], /"stedy" is not a side. Did you mean "steady"/],
  [['--bots', 'best,best', '--sides', 'steady,reckless'], /Put a space between two sides/],
  [['--bots', 'best,best', '--sides', 'M3C3S3*3'], /is not a side.*stats such as/],
  [['--bots', 'best,best', '--sides', ''], /"" is not a side/],
  [['--bots', 'best,best', '--sides', 'M3C3S3x3,', 'M1C1S1x2'], /"M3C3S3x3," has a comma too many/],
  [['--bots', 'best,best', '--sides', 'M3C3S3x3', ',M1C1S1x2'], /has a comma too many/],
  [['--bots', 'best,best', '--sides', 'absent.csv'], /absent.csv: There is no such file/],
])('%j is refused', async (args, message) => {
  expect(await simulate(...args)).toEqual({ code: 2, out: '', err: expect.stringMatching(message) });
});
