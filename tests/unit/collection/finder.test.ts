import { expect, test } from 'vitest';
import { facetOf } from '#shared/collection/facets';
import { createFinder } from '#shared/collection/finder';
import { groupsOf } from '#shared/collection/groups';
import { createAdder } from '#shared/collection/sums';
import { passes, decodeView, encodeView, WHOLE_COLLECTION } from '#shared/collection/view';
import { columns, stages } from '../support/collection';
import { entry } from '../support/library';

const painting = { on: '2024-03-09', from: 'primed', to: 'painted', count: 3 };
const ENTRIES = [
  entry('a', {
    name: 'Chasseurs à cheval',
    army: 'French',
    location: 'Box 10',
    price: 30,
    moves: [painting],
  }),
  entry('b', {
    name: 'Jäger',
    army: 'Prussian',
    location: 'box 9',
    counts: { primed: 4, painted: 1 },
    tags: ['light', 'x'],
  }),
  entry('c', {
    name: 'Élite infantry',
    army: 'French',
    price: 5,
    counts: { unpainted: 2 },
    bought: '2021-03-14',
  }),
  entry('d', { name: 'Zouaves', ownership: 'wished', price: 100, fields: { Sculptor: 'Søren' } }),
];
const find = (view, entries = ENTRIES, finder = createFinder()) =>
  finder
    .find(entries, { ...WHOLE_COLLECTION, ...view }, columns, stages)
    .map(({ id }) => id)
    .join('');

test.each([
  [{ search: 'JAGER' }, 'b'],
  [{ search: 'soren' }, 'd'],
  [{ search: 'frnech infantery' }, 'c'],
  [{ search: 'french zouaves' }, ''],
  [{ search: 'box 11' }, ''],
  [{ search: '(' }, ''],
  [{ filter: { army: ['French', ''] } }, 'acd'],
  [{ filter: { army: ['French'], painted: ['no'] } }, 'c'],
  [{ filter: { painted: ['yes'], ownership: ['owned'] } }, 'ab'],
  [{ filter: { bought: ['2021-03'] } }, 'c'],
  [{ filter: { paintedIn: ['2024-03'] } }, 'a'],
  [{ filter: { 'field:Sculptor': ['Søren'] } }, 'd'],
  [{ sort: 'name' }, 'acbd'],
  [{ sort: 'location' }, 'bacd'],
  [{ sort: 'price', descending: true }, 'dacb'],
  [{ sort: 'field:Gone' }, 'abcd'],
])('%j finds %s', (view, ids) => {
  const prepared = createFinder();
  Array.from({ [Symbol.iterator]: () => prepared.prepare(ENTRIES) });
  expect([find(view), find(view, ENTRIES, prepared)]).toEqual([ids, ids]);
});

test('an edited entry keeps its place until the view changes', () => {
  const finder = createFinder();
  const edited = ENTRIES.with(0, { ...ENTRIES[0], name: 'Zz' });
  expect(find({ sort: 'name' }, ENTRIES, finder)).toBe('acbd');
  expect(find({ sort: 'name' }, edited, finder)).toBe('acbd');
  expect(find({ sort: 'name', search: 'z' }, edited, finder)).toBe('da');
});

test('groups are in natural order', () => {
  const labels = (id) =>
    groupsOf(ENTRIES, facetOf(id, stages)).map(({ label, entries }) => `${label} ${entries.length}`);
  expect(labels('location')).toEqual(['box 9 1', 'Box 10 1', 'Not given 2']);
  expect(labels('stage')).toEqual(['Unpainted 1', 'Primed 1', 'Painted 3']);
});

test('values that differ only in capitals are one group, and one filter', () => {
  const trolls = ['Moss trolls', 'moss trolls'].map((army) => ({
    ...ENTRIES[0],
    army,
    tags: ['Big', 'big'],
  }));
  const sizes = (id) =>
    groupsOf(trolls, facetOf(id, stages)).map(({ label, entries }) => [label, entries.length]);
  expect([sizes('army'), sizes('tag')]).toEqual([[['Moss trolls', 2]], [['Big', 2]]]);
  expect(trolls.filter(passes({ army: ['Moss trolls'] }, stages))).toHaveLength(2);
});

test('totals are of what is owned, and follow edits, filters and stages', () => {
  const sumsOf = createAdder();
  expect(sumsOf(ENTRIES, stages)).toEqual({ figures: 10, painted: 4, price: 35 });
  const sold = ENTRIES.with(0, { ...ENTRIES[0], ownership: 'sold' });
  expect(sumsOf(sold, stages)).toEqual({ figures: 7, painted: 1, price: 5 });
  expect(
    sumsOf(
      sold,
      stages.map((stage) => ({ ...stage, painted: true })),
    ).painted,
  ).toBe(7);
  expect(sumsOf(ENTRIES.slice(0, 1), stages)).toEqual({ figures: 3, painted: 3, price: 30 });
});

test('a view comes back from its link', () => {
  const view = {
    search: 'a&b',
    filter: { army: ['', 'A=B'], 'field:q': ['#'] },
    sort: 'price',
    descending: true,
    group: 'tag',
  };
  expect(
    decodeView(new URLSearchParams(`${new URLSearchParams(encodeView(view))}&entry=1&__proto__=x`)),
  ).toEqual(view);
});

test('a search finds the right entries after others have come, gone or been renamed', () => {
  const finder = createFinder();
  const [a, b, c, d] = ENTRIES;
  finder.prepare(ENTRIES).next();
  expect(find({ search: 'french' }, ENTRIES, finder)).toBe('ac');
  expect(find({ search: 'zouaves' }, [a, c, d], finder)).toBe('d');
  expect(find({ search: 'jager' }, [b, a, c, d], finder)).toBe('b');
  expect(find({ search: 'zouaves' }, [d, { ...a, name: 'Zouaves' }, c, b], finder)).toBe('da');
});

test('a name that has been corrected no longer keeps its slip from being forgiven', () => {
  const finder = createFinder();
  const named = (name) => ENTRIES.with(0, { ...ENTRIES[0], name });
  expect(find({ search: 'zouavs' }, named('Zouavs'), finder)).toBe('a');
  expect(find({ search: 'ZOUAVS' }, named('Zouaves'), finder)).toBe('ad');
});

test('a very long word that is pasted in is searched for like any other', () => {
  const word = '1a-'.repeat(15_000);
  const entries = [entry('a', { name: 'Zouaves', notes: word }), entry('b', { name: word.slice(0, 150) })];
  expect(find({ search: word }, entries, createFinder())).toBe('a');
});
