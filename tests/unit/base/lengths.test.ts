import { afterEach, expect, test } from 'vitest';
import { asStored, showValue, withInitials } from '#shared/base/fields';
import { feet, giveCentimetres, inches, inchesJoined, readMeasure } from '#shared/base/lengths';
import { showFor } from '#shared/base/locale';
import { createRecordSet } from '#shared/app/record-set';
import { LENGTHS } from '#shared/records/regional';
import { soloPages } from '#shared/print/printables/solo-pages';
import { deckInCells, tableInCells } from '#shared/solo/reference';
import { SHIPPED_SETS } from '#shared/solo/sets';
import { measured } from '#shared/solo/shipped/measured';

afterEach(() => (showFor(), giveCentimetres(() => false)));

const plain = (text) => text.replaceAll('\u00a0', ' ');
const MOVE = { type: 'number', id: 'move', label: 'Move', initial: 6, min: 0, max: 120, suffix: '″' };

test('centimetres stand beside inches for those who want them, but not in what is saved', () => {
  const all = () => [inches(12), inches(1.5), inchesJoined([72, 48], ' by '), feet(6, 4), showValue(MOVE, 6)];
  expect(all()).toEqual(['12″', '1.5″', '72″ by 48″', '6 by 4 feet', '6″']);
  showFor('de-DE');
  giveCentimetres(() => true);
  expect(all().map(plain)).toEqual([
    '12″ (30,5 cm)',
    '1,5″ (3,8 cm)',
    '72″ by 48″ (183 by 122 cm)',
    '6 by 4 feet (183 by 122 cm)',
    '6″ (15,2 cm)',
  ]);
  expect(showValue(MOVE, 1.5, asStored)).toBe('1.5″');
  expect(readMeasure({ ...MOVE, step: 0.5 }, inches(1.5), ',')).toBe(1.5);
});

test('they are wanted at first where tapes have no inches', () => {
  const initial = ['en-GB', 'en-US', 'de-DE', 'fr', 'en-AU'].map(
    (locale) => (showFor(locale), LENGTHS.initial),
  );
  expect(initial).toEqual(['inches', 'inches', 'both', 'both', 'both']);
});

test.each([
  ['12', {}, 12],
  ['12"', {}, 12],
  ['12 in', {}, 12],
  ['30cm', {}, 12],
  ['30,5 cm', {}, 12],
  ['30 cm', { step: 0.1 }, 11.8],
  ['1.220 mm', {}, 48],
  ['15cm', { suffix: ' cm' }, 15],
  ['6"', { suffix: ' cm' }, 15],
  ['6 cm', { suffix: '+' }, NaN],
  ['cm', {}, NaN],
])('%s, in a field for a length', (text, field, value) => {
  expect(readMeasure({ ...MOVE, ...field }, text, '.')).toBe(value);
});

test('our solo tables give centimetres, and the user’s own stay as written', () => {
  giveCentimetres(() => true);
  expect(plain(measured('It drifts 4 inches towards the flank.'))).toBe(
    'It drifts 4 inches (10.2 cm) towards the flank.',
  );
  expect(measured('My cart rolls 4 inches.')).toBe('My cart rolls 4 inches.');
});

test.each(SHIPPED_SETS)('no page of $name gives inches alone, on screen or in print', (set) => {
  const pages = () =>
    [
      [...set.tables.map(tableInCells), ...set.decks.map(deckInCells)],
      soloPages({ solo: set }).map((printable) => printable.content({ copies: () => 1 })),
    ].map((page) => plain(JSON.stringify(page)));
  expect(pages().join()).not.toContain(' cm');
  giveCentimetres(() => true);
  for (const page of pages()) {
    expect(page).toContain('beyond 12 inches (30.5 cm)');
    expect(page).toContain('[D3] inches (2.5 cm each) longer');
    expect(page.match(/.{20} inch(es)?\b(?! \()/g)).toBeNull();
  }
});

test('no rule of ours gives a number of inches alone', () => {
  giveCentimetres(() => true);
  const texts = createRecordSet().games.shipped.map((rules) =>
    JSON.stringify(rules.reference(withInitials(rules.options))),
  );
  expect(texts.join()).toContain('″ (');
  expect(texts.join().match(/.{20}\d(″| inch(es)?\b)(?! \()/g)).toBeNull();
});

test.each([
  ['1,000 pts', '.', 1000],
  ['1.000 Points', ',', 1000],
  ['1 500pts.', ',', 1500],
  ['1 point', '.', 1],
  ['pts', '.', NaN],
  ['1,000 men', '.', NaN],
])('%s, as a points limit', (text, mark, value) => {
  expect(readMeasure({ max: 99_999 }, text, mark)).toBe(value);
});

test('points are no length', () => {
  expect(readMeasure(MOVE, '12 pts', '.')).toBeNaN();
});
