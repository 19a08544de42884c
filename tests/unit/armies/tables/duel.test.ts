import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readImport, readProfiles } from '#shared/app/read-import';
import { workbook } from '../../support/sheets';

const published = readFileSync(new URL('../../../fixtures/duel/duel-32.tsv', import.meta.url), 'utf8');
const rows = published
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));
const join = (lines, separator) => lines.map((cells) => cells.join(separator)).join('\n');
const apart = rows.slice(1).map((cells) => [...cells.slice(0, 5), ...cells[5].split(', ')]);
const LONG = ['Name', 'Speed', 'Attack', 'Defense', 'HP', 'Class'];

test('the published table is for the duel', async () => {
  const table = await readImport(published);
  expect(table).toMatchObject({ kind: 'profiles', ruleSet: 'duel', warnings: [] });
  expect(table.profiles).toHaveLength(32);
  expect(table.profiles[0].stats).toMatchObject({
    speed: 2,
    attack: 4,
    defence: 3,
    health: 10,
    rules: ['skilled', 'strong', 'knockback'],
  });
});

test.each([
  ['with commas and no quotes', join(rows, ',')],
  ['with semicolons', join(rows, ';')],
  ['from a blog, with single spaces', join(rows, ' ')],
  ['lined up', rows.map((cells) => cells.map((cell) => cell.padEnd(13)).join('')).join('\n')],
  ['as Markdown', join(rows.toSpliced(1, 0, Array(6).fill('---')), ' | ')],
  ['with no header', join(rows.slice(1), '\t')],
  [
    'among titles and comments',
    `Stable of 2024\n\n${join(rows.toSpliced(4, 0, ['# the rest'], ['HEAVIES'], rows[0]), '\t')}`,
  ],
  [
    'with long words',
    published
      .replace(/Fight\b/g, 'FIGHTER')
      .replace(/Shoot\b/g, 'shooter')
      .replaceAll('Knockback', 'Knock-back'),
  ],
  [
    'with class and rules apart',
    join(
      [
        [...LONG, 'Special rules'],
        ...apart.map((cells) => [...cells.slice(0, 6), cells.slice(6).join(' / ')]),
      ],
      ';',
    ),
  ],
  ['with a column for each rule', join([[...LONG, 'Rule 1', 'Rule 2', 'Rule 3', 'Rule 4'], ...apart], ',')],
  [
    'with its columns reversed',
    join(
      rows.map((cells) => cells.toReversed()),
      '\t',
    ),
  ],
  ['as a workbook', workbook({ Notes: [['To do']], Stable: rows })],
])('the same table %s', async (_, content) => {
  expect((await readImport(await content)).profiles).toEqual((await readProfiles(published)).profiles);
});

test('every problem is listed with its line, and the nearest word', async () => {
  const text = `${rows[0].join('\t')}\nA\t2\t4\t3\t10\tShoot, Skiled\nB\tfast\t4\t3\t10\tFight\nC\t2\t4\t3\t10\tTough\nD\t2\t4\t3\t10\tFight, Shoot\nE\t2\t\t3\t10\tFight`;
  const { message } = await readProfiles(text).catch((error) => error);
  expect(message.split('\n')).toEqual([
    'Line 2: "Skiled" is not a word of these rules. The nearest is "Skilled".',
    'Line 3: Speed is "fast". Write a whole number.',
    'Line 4: "C" has no Class. Write one of Fighter, Skirmisher, Shooter.',
    'Line 5: Class is given twice, the second time as "Shoot". Keep one.',
    'Line 6: "E" has no Attack.',
  ]);
});

test('a misspelt heading is named', async () => {
  await expect(readImport('Name,SP,Atack,DF,HL,Class\nA,1,1,1,10,Fight')).rejects.toThrow(
    /Line 1: There is no column for Attack\. Add one, headed Attack.*"Atack"/,
  );
});

test('the limit of 5,000 profiles counts no title, comment or total', async () => {
  const table = (count) =>
    `My stable\nName,SP,AT,DF,HL,Class\n# Veterans\n${'A,1,1,1,10,Fight\n'.repeat(count)}Total,1,1,1,10,`;
  expect((await readProfiles(table(5000))).profiles).toHaveLength(5000);
  await expect(readProfiles(table(5001))).rejects.toThrow('It has more than 5,000 profiles');
});

test('a stat outside the rules is kept, for the rule set to flag', async () => {
  expect((await readProfiles('Name,SP,AT,DF,HL,Class\nA,9,1,1,10,Fight')).profiles[0].stats.speed).toBe(9);
});

test('a collection with a column called Class is no table of profiles', async () => {
  const text = 'Name,Class,Speed,Qty\nHood,Battlecruiser,31,1';
  expect((await readImport(text)).kind).toBe('collection');
  await expect(readProfiles(text)).rejects.toThrow(/not a table of profiles[^]*Name, Speed, Attack/);
});
