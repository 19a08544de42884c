import { expect, test } from 'vitest';
import { readDate } from '#shared/files/sheets/dates';

test.each([
  ['2021-03-14', ['2021-03-14', '2021/3/14', '20210314', '2021-03-14T23:30:00Z', '44269', '2021 Mar 14']],
  ['2021-03-14', ['14/03/2021', '3/14/21', '14.3.21', '14. 3. 2021', '3/14/2021 9:05 PM', '14-Mar-21']],
  ['2021-03-14', ['14th of March 2021', 'Sun, Mar 14th, 2021', 'MARCH 14 2021', '14mar2021']],
  ['2021-09', ['2021-09', '9/2021', 'Sept 2021', 'September, 2021', 'Sep-21']],
  ['2021', ['2021', '2,021', '2021.0']],
  ['1998-08-01', ['1 August 98', '01.08.98']],
  [
    null,
    [
      '31/02/2020',
      '2021-02-29',
      'March 21',
      '1 2 3',
      '28mm',
      '1815',
      '5 a 2020',
      'Marines 2020',
      '£2020',
      'w 2020',
      '',
    ],
  ],
])('%s', (date, cells) => {
  for (const cell of cells) expect(readDate(cell, 'dmy'), cell).toBe(date);
});

test('the order settles only a date that could be either', () => {
  expect(['01/02/2024', '13/02/2024', '1.2.2024', '1 Feb 2024'].map((cell) => readDate(cell, 'mdy'))).toEqual(
    ['2024-01-02', '2024-02-13', '2024-02-01', '2024-02-01'],
  );
});
