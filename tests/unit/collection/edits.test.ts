import { expect, test } from 'vitest';
import { mergeEntries } from '#shared/armies/entries/merge';
import { splitEntry } from '#shared/armies/entries/split';
import { quickAdd, readQuickAdd } from '#shared/collection/edits';
import { broughtTo, changeStages, moveFigures } from '#shared/collection/painting';
import { sampleCollection } from '#shared/collection/sample';
import { totalsOf } from '#shared/collection/stages';
import { libraryOf, linkedArmy, photo, stages } from '../support/collection';
import { entry, profile } from '../support/library';

const step = (on, count, from, to) => ({ on, count, from, to });

test.each([
  ['24 French line infantry', 24, 'French line infantry'],
  [' 12x  Zouaves ', 12, 'Zouaves'],
  ['Zouaves x12', 12, 'Zouaves'],
  ['95th Rifles', 1, '95th Rifles'],
  ['10 95th Rifles', 10, '95th Rifles'],
  ['6 pdr gun', 1, '6 pdr gun'],
  ['1815 Prussians', 1, '1815 Prussians'],
  ['1200 Zulus', 1200, 'Zulus'],
  ['4 Xenomorphs', 4, 'Xenomorphs'],
])('quick add reads "%s"', (typed, figures, name) => {
  expect(readQuickAdd(typed)).toEqual({ figures, name });
});

test('an entry added under a filter belongs there', () => {
  const { change } = quickAdd(
    '2 Guns',
    { army: ['French'], scale: ['6mm', '15mm'], ownership: ['wished'] },
    stages,
    libraryOf(),
  );
  expect(change.put).toEqual([
    entry('new-1', { name: 'Guns', counts: { unpainted: 2 }, army: 'French', ownership: 'wished' }),
  ]);
});

test('8 of 24 move on in one dated change, and history stays in order', () => {
  const later = step('2030-05-01', 1, 'unpainted', 'primed');
  const line = entry('Line', { counts: { primed: 24 }, moves: [later] });
  const move = step('2030-01-02', 8, 'primed', 'painted');
  expect(moveFigures(line, move, stages).put).toEqual([
    { ...line, counts: { primed: 16, painted: 8 }, moves: [move, later] },
  ]);
  for (const count of [0, 25, 1.5, null])
    expect(() => moveFigures(line, { ...move, count }, stages)).toThrow('from 1 to 24');
});

test('bringing figures up to a stage leaves those that are past it', () => {
  const after = broughtTo(
    entry('a', { counts: { unpainted: 2, painted: 3 } }),
    'primed',
    '2030-01-02',
    stages,
  );
  expect(after.counts).toEqual({ primed: 2, painted: 3 });
  expect(after.moves).toEqual([step('2030-01-02', 2, 'unpainted', 'primed')]);
});

test('a stage that is removed hands on its figures and its history, even in the bin', () => {
  const moves = [step('2029', 3, 'assembled', 'primed'), step('2030', 1, 'primed', 'painted')];
  const library = libraryOf(
    entry('a', { counts: { assembled: 1, primed: 2, painted: 1 }, moves, deletedAt: 'then' }),
  );
  library.save(changeStages(stages.toSpliced(2, 1), new Map([['primed', 'assembled']]), library));
  expect(library.get('entry', 'a').counts).toEqual({ assembled: 3, painted: 1 });
  expect(library.get('entry', 'a').moves).toEqual([step('2030', 1, 'assembled', 'painted')]);
  expect(() => changeStages([...stages, { id: 'x', name: ' primed' }], new Map(), library)).toThrow(
    'Two stages',
  );
});

test('a split shares the price, the history and an army’s links', () => {
  const moves = [step('2029', 24, 'unpainted', 'primed'), step('2030', 8, 'primed', 'painted')];
  const line = entry('line', { counts: { primed: 16, painted: 8 }, price: 10, moves, photos: [photo(1)] });
  const library = libraryOf(line, linkedArmy('army', [['line', 12]], [['line', 12]]));
  library.save(splitEntry(line, { painted: 8 }, 'Guard', library).change);
  expect(library.all('entry')).toEqual([
    { ...line, counts: { primed: 16 }, price: 6.67, moves: [{ ...moves[0], count: 16 }] },
    {
      ...line,
      id: 'new-1',
      lineage: [['line', 'new-1']],
      name: 'Guard',
      counts: { painted: 8 },
      price: 3.33,
      moves: [{ ...moves[0], count: 8 }, moves[1]],
    },
  ]);
  expect(library.all('army')).toEqual([
    linkedArmy(
      'army',
      [['line', 12]],
      [
        ['line', 4],
        ['new-1', 8],
      ],
    ),
  ]);
  expect(() => splitEntry(line, line.counts, '', library)).toThrow('at least one figure');
  expect(() => splitEntry(line, { painted: 9 }, '', library)).toThrow('no more than');
});

test('a merge carries links, profiles and photos, and notes what it could not keep', () => {
  const a = entry('a', { maker: 'One', price: 0.1, photos: [photo(1)], profiles: { duel: 'p' } });
  const b = entry('b', {
    maker: 'Two',
    scale: '6mm',
    price: 0.2,
    photos: [photo(2), photo(1)],
    profiles: { duel: 'q', joust: 'r' },
  });
  const library = libraryOf(
    a,
    b,
    profile('p'),
    profile('q'),
    profile('r'),
    linkedArmy('army', [
      ['a', 1],
      ['b', 2],
    ]),
  );
  library.save(mergeEntries([a, b], library));
  expect(library.all('entry')).toEqual([
    {
      ...a,
      lineage: [['b', 'a']],
      counts: { painted: 6 },
      scale: '6mm',
      price: 0.3,
      photos: [photo(1), photo(2)],
      profiles: { duel: 'p', joust: 'r' },
      notes: 'Name before merging: b\nMaker before merging: Two\nProfile before merging: q',
    },
  ]);
  expect(library.all('army')).toEqual([linkedArmy('army', [['a', 3]])]);
});

test.each([[stages], [[{ id: 'only', name: 'Owned', painted: false }]]])(
  'the sample fits any stages',
  (own) => {
    const library = libraryOf();
    library.save(sampleCollection(own, library));
    expect(totalsOf(library.all('entry'), own)).toMatchObject({ entries: 14, figures: 181 });
  },
);
