import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEntries } from '#shared/armies/entries/merge';
import { splitEntry } from '#shared/armies/entries/split';
import { setCells } from '#shared/collection/cells';
import { duplicateEntries } from '#shared/collection/edits';
import { quantityOf } from '#shared/collection/entry';
import { broughtTo, changeStages } from '#shared/collection/painting';
import { STAGES } from '#shared/collection/stages';
import { deleteForGood, moveToBin, restoreFromBin } from '#shared/records/bin';
import { findDangling } from '#shared/records/references';
import { readSetting } from '#shared/records/settings';
import { inverse } from '../../../src-renderer/library/edit';
import { column, libraryOf, linkedArmy, photo } from '../support/collection';
import { fuzzing } from '../support/fuzzing';
import { entry, profile } from '../support/library';

const START = [
  profile('p'),
  profile('q'),
  entry('a', {
    counts: { unpainted: 9, painted: 4 },
    price: 10,
    photos: [photo(1), photo(2)],
    profiles: { duel: 'p' },
  }),
  entry('b', {
    counts: { assembled: 2, primed: 7 },
    price: 0.07,
    photos: [photo(2), photo(3)],
    profiles: { duel: 'q' },
  }),
  entry('c', { photos: [photo(4)] }),
  entry('d', { counts: {} }),
  linkedArmy(
    'red',
    [
      ['a', 13],
      ['b', 2],
    ],
    [['b', 7]],
  ),
  {
    ...linkedArmy('binned', [
      ['c', 3],
      ['a', 20],
    ]),
    deletedAt: 'then',
  },
];

const pick = (items, picks) => [...new Set(picks.map((n) => items[n % items.length]))].filter(Boolean);
const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);
const everyEntry = (library) => [...library.all('entry'), ...library.binned('entry')];

/** Each gives its change, or nothing where the screen would not offer it. */
const ACTIONS = {
  edit: (library, some, [n], stages) =>
    setCells(some, [[column('army'), `Army ${n}`]], (it) =>
      broughtTo(it, stages[n % stages.length].id, '2030', stages),
    ),
  duplicate: (library, some) => duplicateEntries(some, library),
  merge: (library, some) => some.length > 1 && mergeEntries(some, library),
  split(library, [one], [n]) {
    if (!one || quantityOf(one) < 2) return;
    const [stage, there] = Object.entries(one.counts).at(-1);
    return splitEntry(one, { [stage]: Math.min(1 + (n % there), quantityOf(one) - 1) }, '', library).change;
  },
  bin: (library, some) => moveToBin(some, library),
  restore: (library, _, picks) => restoreFromBin(pick(library.binned('entry'), picks)),
  destroy: (library, _, picks) => deleteForGood(pick(library.binned('entry'), picks), library),
  removeStage: (library, _, [n], stages) =>
    stages.length > 1 && changeStages(stages.toSpliced(n % stages.length, 1), new Map(), library),
};

const photosOf = (entries) =>
  [...new Set(entries.flatMap(({ photos = [] }) => photos.map(({ hash }) => hash)))].sort();

function holdings(library) {
  const entries = everyEntry(library);
  const units = [...library.all('army'), ...library.binned('army')].flatMap(({ units }) => units);
  return {
    figures: sum(entries.map(quantityOf)),
    pence: Math.round(sum(entries.map(({ price = 0 }) => price * 100))),
    linked: units.map(({ links }) => sum(links.map(({ count }) => count))),
  };
}

const byId = (library) => Object.fromEntries(library.list().map((record) => [record.id, record]));

test('no sequence of edits, with undo and redo, leaves a dangling id or loses a photo or a figure', () => {
  const action = fc.tuple(
    fc.constantFrom(...Object.keys(ACTIONS), 'undo', 'undo', 'redo'),
    fc.array(fc.nat(50), { minLength: 1, maxLength: 3 }),
  );
  const holds = (actions) => {
    const library = libraryOf(...START);
    const history = { undo: [], redo: [] };
    function travel(way) {
      const last = history[way].pop();
      if (!last) return;
      const before = byId(library);
      history[way === 'undo' ? 'redo' : 'undo'].push({
        before,
        differences: library.save(inverse(way, last.differences)),
      });
      expect(byId(library)).toEqual(last.before);
    }
    function act(name, picks) {
      const change = ACTIONS[name](
        library,
        pick(library.all('entry'), picks),
        picks,
        readSetting(library, STAGES),
      );
      if (!change) return;
      const [before, held] = [byId(library), holdings(library)];
      const spared = everyEntry(library).filter(
        ({ id }) => name !== 'destroy' || !change.remove.includes(id),
      );
      history.undo.push({ before, differences: library.save(change) });
      history.redo = [];
      expect(photosOf(everyEntry(library))).toEqual(photosOf(spared));
      if (name !== 'destroy' && name !== 'duplicate') expect(holdings(library)).toEqual(held);
    }

    for (const [name, picks] of actions) {
      if (name in history) travel(name);
      else act(name, picks);
      expect(findDangling(library)).toEqual([]);
      const stageIds = everyEntry(library).flatMap(({ counts, moves = [] }) => [
        ...Object.keys(counts),
        ...moves.flatMap(({ from, to }) => [from, to]),
      ]);
      expect(readSetting(library, STAGES).map(({ id }) => id)).toEqual(expect.arrayContaining(stageIds));
    }
    while (history.undo.length > 0) travel('undo');
    expect(byId(library)).toEqual(byId(libraryOf(...START)));
  };
  fc.assert(fc.property(fc.array(action, { maxLength: 30, size: 'max' }), holds), fuzzing(80));
});
