import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { averageColour, colourInWords, difference, labOf, readColour } from '#shared/paints/colour';
import { finishOf } from '#shared/paints/finish';
import { nearestPaints } from '#shared/paints/match';
import { linesOf, paintAfterKey, shelvesOf } from '#shared/paints/shelves';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { list, paint } from '../support/paints';

test('CIEDE2000 gives the 34 differences of Sharma, Wu and Dalal, either way round', () => {
  const [, ...lines] = readFileSync('tests/fixtures/paints/ciede2000.txt', 'utf8').trim().split('\n');
  expect(lines).toHaveLength(34);
  for (const line of lines) {
    const numbers = line.split(' ').map(Number);
    const [one, other] = [numbers, numbers.slice(3)].map(([l, a, b]) => ({ mode: 'lab65', l, a, b }));
    expect(difference(one, other), line).toBeCloseTo(numbers[6], 4);
    expect(difference(other, one), line).toBeCloseTo(numbers[6], 4);
  }
});

test.each(['#000000', '#ffffff', '#9c2f24', '#0000ff', '#00ff00', '#808080', '#0a0c14', '#f0e0b0'])(
  'the nearest to %s are those that ranking every paint gives',
  (colour) => {
    const ranked = list.paints
      .map((paint) => ({ paint, distance: difference(labOf(colour), labOf(paint.colour)) }))
      .sort((a, b) => a.distance - b.distance);
    expect(nearestPaints(colour, list.paints, { most: 20 })).toEqual(ranked.slice(0, 20));
    expect(nearestPaints(colour, list.paints, { most: 5, finish: 'wash' })).toEqual(
      ranked.filter(({ paint }) => finishOf(paint) === 'wash').slice(0, 5),
    );
  },
);

test('colours are read as sRGB under D65', () => {
  const { l, a, b } = labOf('#ff0000');
  expect([l, a, b].map((value) => value.toFixed(1))).toEqual(['53.2', '80.1', '67.2']);
  expect(['#F00', ' 9C2f24 ', '950', '#12345'].map(readColour)).toEqual(['#ff0000', '#9c2f24', null, null]);
  expect(averageColour([0, 100, 255, 255, 20, 100, 55, 255])).toBe('#0a649b');
});

test.each([
  ['Mephiston Red', 'dark red', 'plain'],
  ['Macragge Blue', 'dark blue', 'plain'],
  ['Rhinox Hide', 'dark brown', 'plain'],
  ['Zandri Dust', 'beige', 'plain'],
  ['Abaddon Black', 'black', 'plain'],
  ['Yriel Yellow', 'yellow', 'plain'],
  ['Leadbelcher', 'grey', 'metallic'],
])('%s is %s and %s', (name, words, finish) => {
  expect([colourInWords(paint(name).colour), finishOf(paint(name))]).toEqual([words, finish]);
});

test.each(
  Object.entries({
    plain: [
      'Steel Legion Drab',
      'Bronzed Flesh',
      'NMM Gold Base',
      'Foundry Canvas Shade',
      'Red Primer Base',
      'Golden Yellow',
      'Vallejo Silver Grey',
    ],
    metallic: ['Stormhost Silver', 'Retributor Armour', 'Vallejo Oily Steel', 'Plate Mail Metal'],
    wash: ['Nuln Oil', 'Army Painter Strong Tone', 'Wyldwood', 'Chesknut Ink'],
    primer: ['Smelly Primer', 'One Shot Primer - Black'],
    effect: ['Lahmian Medium', 'Anti-Shine Matt Varnish'],
  }),
)('ranges and names tell which paints are %s', (finish, names) => {
  expect(names.filter((name) => finishOf(paint(name)) !== finish)).toEqual([]);
});

test.each([
  ['meph', 'Mephiston Red', 'Base'],
  ['gw nuln', 'Nuln Oil', 'Shade'],
  ['70.950', 'Black', 'Model Color'],
  ['70950', 'Black', 'Model Color'],
  ['agrax eartshade', 'Agrax Earthshade', 'Shade'],
])('a search for "%s" finds %s first', (query, name, range) => {
  expect(list.search(query)[0]).toMatchObject({ name, range });
});

test('the arrows cross from one shelf to the next', () => {
  const paints = ['Macragge Blue', 'Khorne Red', 'Evil Sunz Scarlet', 'Mephiston Red', 'Leadbelcher'].map(
    paint,
  );
  const shelves = shelvesOf(paints, 'hue');
  expect(shelves.map(({ title }) => title)).toEqual(['Red', 'Blue', 'Metallic']);
  const after = (key, name) => paintAfterKey(key, paint(name), linesOf(shelves, 2))?.name;
  expect(after('ArrowDown', 'Mephiston Red')).toBe('Khorne Red');
  expect(after('ArrowRight', 'Khorne Red')).toBe('Macragge Blue');
  expect(after('ArrowUp', 'Evil Sunz Scarlet')).toBe('Evil Sunz Scarlet');
  expect(linesOf(shelves, 2, true).at(-1)).toEqual([paints[0], paints[4]]);
  expect(after('End', 'Khorne Red')).toBe('Leadbelcher');
});

describe('paints match', () => {
  const match = async (...args) =>
    JSON.parse((await sandtable('paints', 'match', ...args, '--json')).out).matches;
  const finishes = (matches) => new Set(matches.map(finishOf));

  test('a bare colour ranks every finish, nearest first', async () => {
    const matches = await match('#969696', '--brand', 'gw');
    expect(matches[0]).toEqual({
      brand: 'Citadel',
      range: 'Base',
      code: '',
      name: 'Leadbelcher',
      colour: '#969696',
      distance: 0,
    });
    const all = list.paints.filter(({ brand }) => brand === 'Citadel');
    const distances = all
      .map(({ colour }) => difference(labOf('#969696'), labOf(colour)))
      .sort((a, b) => a - b);
    expect(matches.map(({ distance }) => distance)).toEqual(distances.slice(0, 10));
  });

  test('a paint is offered only its own finish, unless asked', async () => {
    expect(finishes(await match('Dawnstone', '--count', '200'))).toEqual(new Set(['plain']));
    expect(finishes(await match('leadbelcher', '--brand', 'Vallejo'))).toEqual(new Set(['metallic']));
    expect(finishes(await match('Dawnstone', '--count', '200', '--any-finish'))).toContain('metallic');
  });

  test('--owned leaves out what is only wanted', async () => {
    const library = ['--library', folderWith()];
    await sandtable('import', 'tests/fixtures/paints/rack.csv', ...library);
    expect((await match('#969696', '--owned', ...library)).map(({ name }) => name)).toEqual([
      'Nuln Oil',
      ...Array(4).fill(expect.not.stringContaining('Leadbelcher')),
    ]);
  });

  test.each([
    [['Mephistin Red'], 2, 'Did you mean "Mephiston Red"?'],
    [['#12345'], 2, 'nor a colour'],
    [['#123456', '--brand', 'Valejo'], 2, 'Did you mean "Vallejo"?'],
    [['Black'], 0, '"Black" is taken to be Black (Vallejo · Model Color · 70.950)'],
  ])('%j says what is unclear', async (args, code, words) => {
    expect(await sandtable('paints', 'match', ...args)).toMatchObject({
      code,
      err: expect.stringContaining(words),
    });
  });
});
