import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '#shared/base/input-error';
import { problemsInRolls } from '#shared/solo/problems';
import { soloSetSchema } from '#shared/solo/records';
import { readPastedCards, readPastedTable } from '#shared/solo/tables/pasted';
import { rowChances } from '#shared/solo/tables/reading';
import { readRolls } from '#shared/solo/tables/rolls';
import { fuzzing } from '../support/fuzzing';

let ids = 0;
const newId = () => `id-${++ids}`;
const read = (text) => ({ id: 'table', ...readPastedTable(text, newId) });
const textsOf = ({ rows }) => rows.map(({ cells }) => cells.join('|'));

test.each([
  ['4', [[4, 4]]],
  ['4.', [[4, 4]]],
  ['1-3', [[1, 3]]],
  ['4 – 5', [[4, 5]]],
  ['1 to 3', [[1, 3]]],
  ['１－３', [[1, 3]]],
  ['6+', [[6, Infinity]]],
  ['10 or more', [[10, Infinity]]],
  ['>9', [[10, Infinity]]],
  ['2-', [[-Infinity, 2]]],
  ['2 or less', [[-Infinity, 2]]],
  ['≤2', [[-Infinity, 2]]],
  ['under 3', [[-Infinity, 2]]],
  ['-2 to -1', [[-2, -1]]],
  ['00', [[100, 100]]],
  ['96-00', [[96, 100]]],
  ['00-09', [[0, 9]]],
  ['9-0', [[9, 10]]],
  [
    '2, 12',
    [
      [2, 2],
      [12, 12],
    ],
  ],
  [
    '1 or 2',
    [
      [1, 1],
      [2, 2],
    ],
  ],
  ['six', null],
  ['2d6', null],
  ['', null],
])('the roll %j', (text, spans) => {
  expect(readRolls(text)?.map(({ from, to }) => [from, to]) ?? null).toEqual(spans);
});

test.each([
  ['spaces', '1-3 Fair\n4–5 Rain\n6 Fog'],
  ['an open end', '1-3: Fair\r\n4-5: Rain\r\n\r\n6+: Fog\r\n'],
  ['dashes', '1-3 - Fair\n4-5 – Rain\n6 — Fog'],
  ['a sheet', '\ufeffD6\tResult\t\n1-3\tFair\t\n4-5\t"Rain"\t\n6\tFog\t\n'],
  ['a sheet that made dates', 'Roll\tResult\n01-Mar\tFair\n4/5/2030\tRain\n6\tFog'],
  ['commas', 'Roll,Result\n1-3,Fair\n4-5,"Rain"\n6,Fog'],
  ['Markdown', '| d6 | Result |\n|---|---|\n| 1-3 | **Fair** |\n| 4-5 | Rain |\n| 6 | Fog |'],
  ['lists', '1, 2, 3 Fair\n4 or 5 Rain\n6 Fog'],
  ['a line each, as a PDF gives them', '1-3\nFair\n4-5\nRain\n6\nFog'],
])('a table with %s', (_, text) => {
  const table = read(text);
  expect([table.name, table.dice, textsOf(table)]).toEqual(['', 'D6', ['Fair', 'Rain', 'Fog']]);
  expect(rowChances(table).map((chance) => Math.round(chance * 6))).toEqual([3, 2, 1]);
  expect(problemsInRolls(table)).toEqual([]);
});

test.each([
  ['2-6 a\n7 b\n8-12 c', '2D6'],
  ['4 or less a\n5-9 b\n10+ c', '2D6'],
  ['3-10 a\n11-18 b', '3D6'],
  ['11-16 a\n21-46 b\n51-66 c', 'D66'],
  ['01-50 a\n51-99 b\n00 c', 'D100'],
  ['00-49 a\n50-99 b', 'D100-1'],
  ['1-5 a\n6-9 b\n0 c', 'D10'],
  ['1-4 a\n5-8 b', 'D8'],
  ['1-3 a\n4-6 b\n7+ c', 'D6'],
  ['6 a\n4-5 b\n1-3 c', 'D6'],
  ['Luck (d10)\n1-3 a\n4+ b', 'D10'],
])('%j is rolled with %s, and is whole', (text, dice) => {
  expect([read(text).dice, problemsInRolls(read(text))]).toEqual([dice, []]);
});

test('rows with no numbers are equally likely, though some begin with a number', () => {
  expect(read('Beasts:\n- A bear\n- 3 wolves\n- 2d6 rats')).toMatchObject({ name: 'Beasts', dice: 'D3' });
  expect(textsOf(read('3 wolves\n1 bear\n12 rats\n2 boars'))).toEqual([
    '3 wolves',
    '1 bear',
    '12 rats',
    '2 boars',
  ]);
  expect(textsOf(read('A bear\n3 wolves'))).toEqual(['A bear', '3 wolves']);
});

test('a title, columns, wrapped lines and numbers in the text', () => {
  const table = read('Weather (2D6)\n2-6 Rain, which falls\nall day\n7 - 2d6 riders\n8-12: 3 wolves');
  expect([table.name, ...textsOf(table)]).toEqual([
    'Weather',
    'Rain, which falls all day',
    '2d6 riders',
    '3 wolves',
  ]);
  const wide = read('D6\tFoot\tHorse\n1-3\tHalt\t\n4-6\tFire\t"Charge,\nat once"');
  expect([wide.columns, textsOf(wide)]).toEqual([
    ['Foot', 'Horse'],
    ['Halt|', 'Fire|Charge, at once'],
  ]);
});

test('gaps, overlaps and rolls that cannot be read are named', () => {
  expect(problemsInRolls(read('2-4\ta\n4-6\tb\nseven\tc\n10-12\td'))).toEqual([
    'The roll of row 3 cannot be read. Write it as 4, 1-3 or 6+.',
    'No row has 7–9, which 2D6 can give.',
    'More than one row has 4. The first of them is used.',
  ]);
  expect(problemsInRolls(read('11-15 a\n22-66 b'))).toEqual(['No row has 16–21, which D66 can give.']);
});

test('cards, typed or from a sheet', () => {
  const cards = (text) =>
    readPastedCards(text, newId).map(({ copies, name, text, shuffles }) => [copies, name, text, shuffles]);
  const wanted = [
    [3, 'Quiet', 'Nothing.', false],
    [1, 'Joker', 'Reshuffle.', true],
  ];
  expect(cards('3x Quiet: Nothing.\nJoker - Reshuffle.')).toEqual(wanted);
  expect(cards('- Quiet (x3): Nothing.\n- Joker: Reshuffle.')).toEqual(wanted);
  expect(cards('Name\tText\tCopies\nQuiet\tNothing.\t3\nJoker\tReshuffle.\t')).toEqual(wanted);
  expect(cards('1\tFog\n2\tRain\n3\tSnow').map(([copies]) => copies)).toEqual([1, 1, 1]);
});

test('too much is refused, by name', () => {
  expect(() => read('row\n'.repeat(1001))).toThrow('That has 1,001 rows, and the most is 1,000.');
  expect(() => readPastedCards('100x Fog', newId)).toThrow('100 copies of one card');
});

test('whatever is pasted is refused, or can be stored', () => {
  const bits = [
    '1',
    '2',
    '0',
    '00',
    '66',
    '-',
    '–',
    '+',
    ' ',
    ' ',
    '\t',
    '\n',
    '\n',
    '|',
    '"',
    'd6',
    'x',
    ':',
    ',',
    'Fog',
    '.',
    '<',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...bits), { maxLength: 30, size: 'max' }), (parts) => {
      try {
        const text = parts.join('');
        const set = {
          name: '',
          tables: [read(text)],
          decks: [{ id: 'deck', cards: readPastedCards(text, newId) }],
        };
        problemsInRolls(soloSetSchema.parse(set).tables[0]);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    fuzzing(1500),
  );
});

test.each([
  ['in a code fence', '```tsv\nD6\tWeather\n1\tFog\n2-6\tRain\n```'],
  ['with its rolls in the last column', 'Weather\tD6\nFog\t1\nRain\t2-6'],
])('a table %s is read as any other', (_, text) => {
  expect(read(text)).toMatchObject({
    name: 'Weather',
    dice: 'D6',
    rows: [
      { roll: '1', cells: ['Fog'] },
      { roll: '2-6', cells: ['Rain'] },
    ],
  });
});
