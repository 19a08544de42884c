import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { errandsOf } from '#shared/armies/errands';
import { holdingsOf } from '#shared/armies/holdings';
import { entry, libraryWith } from '../support/armies';

const skirmash = ruleSet('skirmash');

/** Each unit is its size, and how many figures it takes of which entries. */
function holdings(entries, units, rules = skirmash) {
  const { library, put, army } = libraryWith(skirmash, {
    units: units.map(([count], at) => ({ members: [{ name: `Unit ${at + 1}`, stats: {}, count }] })),
  });
  const linked = army().units.map((unit, at) => ({
    ...unit,
    links: Object.entries(units[at][1] ?? {}).map(([entryId, count]) => ({ entryId, count })),
  }));
  put(...entries, { ...army(), units: linked });
  return holdingsOf(army(), rules, library);
}

const tallies = ({ units }) => [...units.values()].map((unit) => [unit.owned, unit.painted, unit.missing]);
const brief = (errands) => errands.map(({ count, name, units }) => `${count} ${name}: ${units}`);

test('two units of 20 from an entry of 24 leave 16 missing', () => {
  const both = holdings(
    [entry('Line', { painted: 22, primed: 2 })],
    [
      [20, { Line: 20 }],
      [20, { Line: 20 }],
    ],
  );
  expect(tallies(both)).toEqual([
    [20, 20, 0],
    [4, 2, 16],
  ]);
  expect(both).toMatchObject({ needed: 40, owned: 24, painted: 22, missing: 16 });
});

test('a unit takes no more than its link says, and no more than it needs', () => {
  const units = [
    [10, { Officers: 1 }],
    [2, { Officers: 5 }],
    [9, { Officers: 9 }],
  ];
  expect(tallies(holdings([entry('Officers', { primed: 6 })], units))).toEqual([
    [1, 0, 9],
    [2, 0, 0],
    [3, 0, 6],
  ]);
});

test.each([{ ownership: 'wished' }, { ownership: 'sold' }, { ownership: 'ordered' }, { deletedAt: '2020' }])(
  'an entry that is %j gives no figures',
  (state) =>
    expect(tallies(holdings([entry('A', { painted: 9 }, state)], [[5, { A: 5 }]]))).toEqual([[0, 0, 5]]),
);

test('the rule set says how many miniatures a member needs', () => {
  const crewed = { ...skirmash, army: { ...skirmash.army, miniatures: ({ count }) => count * 5 } };
  expect(tallies(holdings([entry('Guns', { painted: 7 })], [[2, { Guns: 10 }]], crewed))).toEqual([
    [7, 7, 3],
  ]);
});

test('the lists say what to buy, what to paint and which boxes to fetch', () => {
  const entries = [
    entry('Line', { painted: 10, primed: 14 }, { location: 'Box 10' }),
    entry('Flags', { painted: 4 }, { location: 'box 10 ' }),
    entry('Horse', { painted: 3 }, { location: 'Box 9' }),
    entry('Loose', { painted: 1 }),
    entry('Lancers', { unpainted: 2 }, { ownership: 'ordered' }),
  ];
  const units = [
    [21, { Line: 20, Flags: 1 }],
    [20, { Line: 20 }],
    [9, { Loose: 1, Horse: 3, Lancers: 3 }],
  ];
  const { buy, ordered, paint, fetch } = errandsOf(holdings(entries, units));
  expect(brief(buy)).toEqual(['16 Line: Unit 2', '1 Lancers: Unit 3', '2 Unit 3: Unit 3']);
  expect(brief(ordered)).toEqual(['2 Lancers: Unit 3']);
  expect(brief(paint)).toEqual(['14 Line: Unit 1,Unit 2']);
  expect(fetch.map(({ location, errands }) => [location, ...brief(errands)])).toEqual([
    ['Box 9', '3 Horse: Unit 3'],
    ['Box 10', '24 Line: Unit 1,Unit 2', '1 Flags: Unit 1'],
    ['', '1 Loose: Unit 3'],
  ]);
});

test('no figure is dealt twice, and each one needed is fetched or bought', () => {
  const size = fc.integer({ min: 1, max: 30 });
  const units = fc.array(fc.tuple(size, fc.dictionary(fc.constantFrom('A', 'B'), size)));
  const sum = (errands) => errands.reduce((total, { count }) => total + count, 0);
  fc.assert(
    fc.property(size, size, units, (a, b, units) => {
      const dealt = holdings([entry('A', { painted: a }), entry('B', { primed: b })], units);
      const { buy, paint, fetch } = errandsOf(dealt);
      expect(dealt.painted).toBeLessThanOrEqual(a);
      expect(sum(paint)).toBeLessThanOrEqual(b);
      expect(sum(buy) + sum(fetch.flatMap(({ errands }) => errands))).toBe(dealt.needed);
    }),
  );
});

test('a unit that has shrunk keeps its officer', () => {
  const entries = [entry('Line', { primed: 20 }), entry('Officers', { painted: 1 })];
  expect(tallies(holdings(entries, [[11, { Line: 20, Officers: 1 }]]))).toEqual([[11, 1, 0]]);
});
