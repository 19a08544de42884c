import { afterEach, expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { counted } from '#shared/base/counted';
import { decimalMark, showDay, showDigits, showFor } from '#shared/base/locale';
import { readFor } from '#shared/base/numbers';
import { readMoney, showMoney } from '#shared/collection/show';
import { readDate, readTypedDate, settleOrder } from '#shared/files/sheets/dates';
import { readPaintTables, withDates } from '#shared/paints/sheets/read';
import { paintTablesIn } from '#shared/paints/sheets/recognise';
import { readResults } from '#shared/results/sheets/read';

afterEach(() => showFor());

test('numbers and dates are shown in the reader’s way', () => {
  showFor('de-DE');
  expect([counted(1200, ['figure', 'figures']), showMoney(1200.5, '€'), showDay('2021-03-14T12:00')]).toEqual(
    ['1.200 figures', '€1.200,50', '14. März 2021'],
  );
});

test.each(['en-US', 'de-DE', 'de-CH', 'fr-FR', 'sv-SE', 'es-ES', 'en-IN', 'ar-EG', 'fa-IR', 'ja-JP'])(
  'a price that is shown in %s reads back the same',
  (locale) => {
    showFor(locale);
    const prices = [0.5, 12, 1200, 1234567.89];
    expect(prices.map((price) => readMoney(showMoney(price, '$'), '$'))).toEqual(prices);
  },
);

const LOCALES = ['en-GB', 'en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE'];
const inEach = (read) => LOCALES.map((locale) => (showFor(locale), read()));
const everywhere = (value) => LOCALES.map(() => value);

test.each([
  ['12,5', 'any', everywhere(12.5)],
  ['12.5', 'any', everywhere(12.5)],
  ['−0,125', 'any', everywhere(-0.125)],
  ['1 200,50', 'any', everywhere(1200.5)],
  ["1'200", 1, everywhere(1200)],
  ['1.200', 1, everywhere(1200)],
  ['2,000', 1, everywhere(2000)],
  ['1.200', 'any', [1.2, 1.2, 1200, 1200, 1.2, 1200]],
  ['1,200', 'any', [1200, 1200, 1.2, 1.2, 1200, 1.2]],
  ['1,2,3', 'any', everywhere(NaN)],
])('%s, typed in a field with a step of %s', (text, step, values) => {
  expect(inEach(() => readFor({ step }, text, decimalMark()))).toEqual(values);
});

test('what a field shows reads back the same', () => {
  for (const value of [0.001, 1.125, -12.345, 999.999, 1200, 1200.5])
    expect(inEach(() => readFor({ step: 'any' }, showDigits(value), decimalMark()))).toEqual(
      everywhere(value),
    );
});

test('a thousand that is too many for a field is not taken for one', () => {
  expect(['1,000', '4.000'].map((text) => readFor({ max: 99 }, text, '.'))).toEqual([1000, 4]);
});

test.each(['Fr. 12.–', '12:-', '12,00 kr', 'CHF 12.00'])('%s is a price', (text) => {
  expect(inEach(() => readMoney(text, ''))).toEqual(everywhere(12));
});

test.each(['03/04/2026', '3.4.2026'])('%s is typed in the user’s order', (text) => {
  expect(inEach(() => readTypedDate(text))).toEqual(everywhere('2026-04-03').with(1, '2026-03-04'));
});

test('a Swede types the year first', () => {
  showFor('sv-SE');
  expect(readTypedDate('26-04-03')).toBe('2026-04-03');
});

test.each([
  ['sv-SE', '2021-03-14', undefined],
  ['en-CA', '2021-03-14', undefined],
  ['ja-JP', '2014-03-21', 'ymd'],
])('in %s the year is first only with the region’s own marks', (locale, day, usual) => {
  showFor(locale);
  expect([readTypedDate('14/03/21'), settleOrder(['14/03/21']).unclear?.usual]).toEqual([day, usual]);
});

test.each([
  ['3. April 2026', '2026-04-03'],
  ['Dienstag, 3. März 2026', '2026-03-03'],
  ['Fr., 03.04.2026', '2026-04-03'],
  ['mar. 3 mars 2026', '2026-03-03'],
  ['le 1er août 2026 à 14:30', '2026-08-01'],
  ['den 3 maj 2026', '2026-05-03'],
  ['3 de abril de 2026', '2026-04-03'],
  ['3 października 2026', '2026-10-03'],
  ['2026. 04. 03.', '2026-04-03'],
  ['Okt-21', '2021-10'],
  ['Mrz 2021', '2021-03'],
  ['3. Regiment 2026', null],
])('%s is read alike everywhere', (text, date) => {
  expect(inEach(() => readDate(text, 'mdy'))).toEqual(everywhere(date));
});

test('a sheet’s own dates beat the locale, which suggests only what they leave open', () => {
  const usual = (...cells) => inEach(() => settleOrder(cells).unclear?.usual);
  expect(inEach(() => settleOrder(['03/04/2026', '03/25/2026']))).toEqual(everywhere({ order: 'mdy' }));
  expect(usual('03/04/2026')).toEqual(everywhere('dmy').with(1, 'mdy'));
  expect(usual('26-04-03')).toEqual(everywhere(undefined).with(5, 'ymd'));
  expect(usual('03/04/2026', '03/25/2026', '25/03/2026')).toEqual(everywhere(undefined));
});

test('a sheet of paints settles its prices by the others, and its dates by the user', async () => {
  const rows = [
    ['Paint', 'Brand', 'Price', 'Bought'],
    ['Rust', 'Mine', '2,125', '03/04/2026'],
    ['Moss', 'Mine', '3,50', '2026-01-02'],
  ];
  const sheets = [{ name: '', rows: rows.map((cells, at) => ({ line: at + 1, cells })) }];
  const sheet = await readPaintTables(await paintTablesIn(sheets, true), sheets);
  expect(sheet.rows).toMatchObject([{ price: 2.125, bought: undefined }, { bought: '2026-01-02' }]);
  expect(withDates(sheet, 'mdy').rows[0]).toMatchObject({ bought: '2026-03-04', notes: undefined });
});

test('a score with three decimals is settled by the others, or else warned of', async () => {
  const read = async (other) =>
    readResults(await readImport(Buffer.from(`Player 1,Score 1,Player 2,Score 2\nAnn,1.125,Bo,${other}\n`)));
  expect((await read('0.5')).games[0].sides[0].score).toBe(1.125);
  expect((await read('900')).warnings.join()).toContain('read as thousands');
});
