import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../../../../../../src-main/cli/program';
import { sandtable } from '../../../../support/cli';
import { folderWith } from '../../../../support/folder';

const PUBLISHED = join(import.meta.dirname, '../../../../../fixtures/duel/duel-32.tsv');
const HEADER = 'Name,SP,AT,DF,HL,Class,Rules\n';
const RAT = 'Rat,1,2,1,4,Fighter,\n';
const fileOf = (rows) => join(folderWith({ 'mine.csv': HEADER + rows }), 'mine.csv');

const best = (...args) => sandtable('duel', 'best', ...args);
const json = async (...args) => JSON.parse((await sandtable('duel', ...args, '--json')).out);

test('the JSON lists pinned builds, best first, with the chance that `duel odds` gives', async () => {
  const pins = ['--class', 'shoot', '--with', 'Poison', '--without', 'tough,dodger', '--without', 'skilled'];
  const { complete, builds } = await json('best', fileOf(RAT), '--rule', 'budget=7', '--top', '4', ...pins);
  expect(complete).toBe(true);
  expect(builds).toHaveLength(4);
  expect(builds).toEqual(builds.toSorted((a, b) => b.win - a.win));
  for (const { win, rules, ...stats } of builds) {
    expect(Object.keys(stats)).toEqual(['speed', 'attack', 'defence', 'health', 'class']);
    expect(stats.class).toBe('Shooter');
    expect(rules.filter((rule) => ['Poison', 'Tough', 'Dodger', 'Skilled'].includes(rule))).toEqual([
      'Poison',
    ]);
    const { pairs } = await json('odds', fileOf(`Best,${Object.values(stats)},"${rules}"\n${RAT}`));
    expect(win).toBeCloseTo(pairs[0].win, 12);
  }
});

test('the table says which builds were searched, and what is proved', async () => {
  const { code, out, err } = await best(
    fileOf('Rat,1,1,1,4,Fighter,'),
    '--rule',
    'budget=3',
    '--rule',
    'startingHealth=4',
  );
  expect([code, err]).toEqual([0, '']);
  expect(out).toMatch(/^Rank +Win +SP +AT +DF +HL +Class and rules\n +1 +\d/);
  expect(out).toContain('among the 12 builds with an even Health and an exactly spent budget');
  expect(out).toContain('Proved: these are the best 10, in order.');
});

test('out of time, it gives the best so far and claims no proof', async () => {
  const { complete, builds, among } = await json('best', PUBLISHED, '--seconds', '0');
  expect([complete, among]).toEqual([false, 747_321]);
  expect(builds.length).toBeGreaterThan(0);
});

test('a terminal is shown progress, which is cleared before the result', async () => {
  const printed = [];
  const write = (text) => printed.push(text);
  await run(['duel', 'best', PUBLISHED, '--seconds', '0'], { out: write, err: write, terminal: true });
  expect(printed.slice(-3)).toEqual([
    expect.stringContaining('\rBest so far'),
    '\r\x1b[K',
    expect.stringContaining('Not proved'),
  ]);
});

test.each([
  [['--seconds', 'soon'], 'must be a number'],
  [['--seconds', '-1'], 'must be a number'],
  [['--class', 'wizard'], '--class must be'],
  [['--with', 'tuogh'], 'Did you mean'],
  [['--with', 'stun', '--without', 'stun'], 'Stun is in both'],
  [['--rule', 'budget=60'], 'No build'],
])('%j is refused', async (args, message) => {
  expect(await best(fileOf(RAT), ...args)).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});
