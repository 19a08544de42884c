import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandtable } from '../../../../support/cli';
import { folderWith } from '../../../../support/folder';

const PUBLISHED = join(import.meta.dirname, '../../../../../fixtures/duel/duel-32.tsv');
const fileOf = (...rows) =>
  join(folderWith({ 'mine.csv': ['Name,SP,AT,DF,HL,Class', ...rows].join('\n') }), 'mine.csv');
const json = async (file, format, ...more) =>
  JSON.parse((await sandtable('event', file, '--format', format, '--json', ...more)).out);

test.each([
  ['knockout', 5, [31]],
  ['double', undefined, [62, 63]],
  ['league', 31, [496]],
  ['swiss', 5, [80]],
])('fights the published 32 through a %s event, alike for one seed', async (format, length, bouts) => {
  const event = await json(PUBLISHED, format, '--seed', '7');
  if (length) expect(event.rounds).toHaveLength(length);
  expect(bouts).toContain(event.rounds.flatMap((round) => round.bouts).length);
  expect(new Set(event.standings).size).toBe(32);
  expect(await json(PUBLISHED, format, '--seed', '7')).toEqual(event);
  expect((await json(PUBLISHED, format, '--seed', '8')).rounds).not.toEqual(event.rounds);
});

test('a draw stands in a league and in Swiss, and namesakes are numbered', async () => {
  const file = fileOf('Al,2,0,2,4,Fight', 'Al,2,0,2,4,Fight', 'Cy,2,0,2,4,Fight');
  expect((await json(file, 'swiss')).rounds[0]).toMatchObject({
    bouts: [{ a: 'Al', b: 'Al (2)', winner: null }],
    byes: ['Cy'],
  });
  expect((await json(file, 'league', '--meetings', '2')).rounds.map(({ bouts }) => bouts[0].winner)).toEqual(
    Array(6).fill(null),
  );
  const { rounds, standings } = await json(file, 'knockout');
  expect(rounds.at(-1).bouts[0].winner).toBe(standings[0]);
});

test('house rules and the seeding change the event', async () => {
  const rounds = async (...more) => (await json(PUBLISHED, 'knockout', '--seed', '1', ...more)).rounds;
  expect(await rounds('--rule', 'stripLength=16')).not.toEqual(await rounds());
  expect(await rounds('--seeding', 'random')).not.toEqual(await rounds());
});

test('prints the rounds, the standings, their rules and the seed', async () => {
  const { code, out } = await sandtable(
    'event',
    PUBLISHED,
    '--format',
    'swiss',
    '--rounds',
    '2',
    '--seed',
    '7',
  );
  expect(code).toBe(0);
  expect(out).toMatch(
    /^Swiss of 32\n\nRound 1\n {2}Albert +v +\S+ +\S+ wins\n[^]*\nPlace +Entrant +Points[^]*Buchholz[^]*\nSeed 7\n$/,
  );
});

test.each([
  [[PUBLISHED], '--format'],
  [[PUBLISHED, '--format', 'ladder'], 'knockout, double, league, swiss'],
  [[PUBLISHED, '--format', 'swiss', '--rounds', '32'], 'from 1 to 31 rounds'],
  [[PUBLISHED, '--format', 'league', '--rounds', '3'], 'only for --format swiss'],
  [[PUBLISHED, '--format', 'swiss', '--meetings', '2'], 'only for --format league'],
  [[PUBLISHED, '--format', 'league', '--seed', 'x'], 'whole number'],
  [['nowhere.csv', '--format', 'league'], 'nowhere.csv'],
])('refuses bad input: case %#', async (args, message) => {
  expect(await sandtable('event', ...args)).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

test('names a file that has too few combatants', async () => {
  const { code, err } = await sandtable('event', fileOf('Al,2,2,2,4,Fight'), '--format', 'league');
  expect([code, err]).toEqual([
    2,
    expect.stringContaining('mine.csv has 1 combatant, and an event takes from 2 to 256.'),
  ]);
});
