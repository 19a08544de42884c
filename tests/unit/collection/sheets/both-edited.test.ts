import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEntries } from '#shared/armies/entries/merge';
import { splitEntry } from '#shared/armies/entries/split';
import { quantityOf } from '#shared/collection/entry';
import { plus } from '#shared/collection/painting';
import { deleteForGood, moveToBin, restoreFromBin } from '#shared/records/bin';
import { fuzzing } from '../../support/fuzzing';
import { collectionLibrary } from '../../support/sheets';

// Each row has a number, and its entry gets a photo of that number. Photos go through splits and merges and are never
// imported, so they say whose figures an entry holds without the help of the code under test.

const TEXTS = ['name', 'army', 'scale', 'location'];
const NAMES = ['Line', 'Line', 'Line', 'Guard', 'Hussars', 'Gun'];
const rowOf = (number, n) => ({
  number,
  name: NAMES[n % NAMES.length],
  army: ['France', 'Spain'][n % 2],
  scale: '28mm',
  location: `Box ${n % 3}`,
  quantity: 4 + (n % 4) * 4,
  status: 'unpainted',
  notes: `Lot ${number}`,
  maker: `Maker ${number}`,
});
const COLUMNS = [...TEXTS, 'quantity', 'status', 'notes', 'maker'];
const textOf = (rows) => [COLUMNS, ...rows.map((row) => COLUMNS.map((key) => row[key]))].join('\n');
const photoOf = (number) => ({
  hash: String(number).padStart(64, '0'),
  type: 'image/png',
  width: 1,
  height: 1,
});
const holds = ({ photos }, { number }) => photos.some(({ hash }) => Number(hash) === number);
const sum = (items, of) => items.reduce((all, item) => all + of(item), 0);

/** A row has one of these between two imports: with every cell changed, nobody could say which row it was. */
const ROW_EDITS = {
  rename: (row, n) => ({ name: n % 2 ? `Renamed ${n}` : NAMES[n % NAMES.length] }),
  army: (row, n) => ({ army: `Army ${n}` }),
  box: (row, n) => ({ location: n % 4 ? `Shelf ${n}` : '' }),
  buy: ({ quantity }, n) => ({ quantity: quantity + 1 + (n % 5) }),
  paint: ({ status }) => ({ status: status === 'unpainted' ? 'primed' : 'painted' }),
};

const SHEET_EDITS = {
  add: (rows, n, number) => rows.toSpliced(n % rows.length, 0, rowOf(number, n)),
  remove: (rows, n, _, removed) => (removed ? rows : rows.toSpliced(n % rows.length, 1)),
  reverse: (rows) => rows.toReversed(),
  sort: (rows) => rows.toSorted((a, b) => a.name.localeCompare(b.name)),
  move: (rows, n) => [rows[n % rows.length], ...rows.toSpliced(n % rows.length, 1)],
};

const putting = (...put) => ({ label: 'Edit', put, remove: [] });
const LIBRARY_EDITS = {
  retitle: (entry, n) => putting({ ...entry, name: `Mine ${n}` }),
  rebox: (entry, n) => putting({ ...entry, location: `Loft ${n}` }),
  rescale: (_, n, library) => putting(...library.all('entry').map((it) => ({ ...it, scale: `${n}mm` }))),
  gain: (entry) => putting({ ...entry, counts: plus(entry.counts, 'assembled', 100) }),
  finish(entry) {
    const from = Object.keys(entry.counts)[0];
    return putting({ ...entry, counts: plus(plus(entry.counts, from, -1), 'painted', 1) });
  },
  split: (entry, n, library) =>
    quantityOf(entry) > 1 &&
    splitEntry(entry, { [Object.keys(entry.counts)[0]]: 1 }, n % 2 ? `Part ${n}` : '', library).change,
  merge(entry, n, library) {
    const other = library.all('entry')[(n * 7 + 1) % library.all('entry').length];
    return other !== entry && mergeEntries([entry, other], library);
  },
  bin: (entry, _, library) => moveToBin([entry], library),
  restore: (_, __, library) => restoreFromBin(library.binned('entry')),
  destroy: (_, __, library) => deleteForGood(library.binned('entry').slice(0, 1), library),
};

const edits = (kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(kinds)), fc.nat(59)), { maxLength: 4 });
const round = fc.record({
  cells: edits(ROW_EDITS),
  order: edits(SHEET_EDITS),
  inApp: edits(LIBRARY_EDITS),
  bulk: fc.boolean(),
  savedAs: fc.constantFrom('figures.csv', 'figures (2).csv', ''),
});

async function play(start, rounds) {
  const library = collectionLibrary();
  const records = { ...library.records, ...library.stamps };
  const everything = () => [...records.all('entry'), ...records.binned('entry')];
  let rows = start.map((n, number) => rowOf(number, n));
  let numbers = rows.length;
  let last = new Map();
  let removed = false;

  async function importAndCheck(name) {
    const before = everything();
    const { added, conflicts } = await library.import(textOf(rows), { name, prefer: 'library' });
    const asked = (row, key) =>
      conflicts.some((it) => it.row === `0:${rows.indexOf(row) + 2}` && it.key === key);
    const changedIn = (...keys) =>
      rows.filter(
        (row) => last.has(row.number) && keys.some((key) => last.get(row.number)[key] !== row[key]),
      );
    const now = ({ id }) => records.get('entry', id);

    // No entry is doubled, and none is dropped.
    expect(added.map(({ notes }) => notes)).toEqual(
      rows.flatMap((row) => (last.has(row.number) ? [] : row.notes)),
    );
    expect(everything()).toHaveLength(before.length + added.length);

    // No edit in the library is lost: a value changes only to follow a row that had the same value.
    for (const entry of before) {
      expect([now(entry).deletedAt, now(entry).photos]).toEqual([entry.deletedAt, entry.photos]);
      expect(now(entry).counts.painted ?? 0).toBeGreaterThanOrEqual(entry.counts.painted ?? 0);
      for (const key of TEXTS) {
        const followed = changedIn(key).filter(
          (row) => holds(entry, row) && last.get(row.number)[key] === (entry[key] ?? ''),
        );
        expect([entry[key] ?? '', ...followed.map((row) => row[key])]).toContain(now(entry)[key] ?? '');
      }
    }

    // No edit in the sheet is lost: it is in the library, or the user was asked.
    for (const key of TEXTS)
      for (const row of changedIn(key)) {
        const held = before.filter((entry) => holds(entry, row));
        const taken = held.some((entry) => (now(entry)[key] ?? '') === row[key]);
        const overtaken = changedIn(key).some(
          (other) => other !== row && held.some((it) => holds(it, other)),
        );
        expect(taken || overtaken || asked(row, key) || asked(row, 'bin'), `${key} of ${row.notes}`).toBe(
          true,
        );
      }
    if (!conflicts.some(({ key }) => key === 'counts')) {
      const alive = (row) => before.some((entry) => holds(entry, row));
      const bought = sum(
        changedIn('quantity').filter(alive),
        (row) => row.quantity - last.get(row.number).quantity,
      );
      expect(sum(before.map(now), quantityOf)).toBe(sum(before, quantityOf) + bought);
      for (const { status } of changedIn('status').filter(alive))
        expect(sum(before.map(now), ({ counts }) => counts[status] ?? 0)).toBeGreaterThan(0);
    }

    library.put(...added.map((entry) => ({ ...entry, photos: [photoOf(entry.notes.slice(4))] })));
    last = new Map(rows.map((row) => [row.number, row]));
    expect(await library.import(textOf(rows), { name })).toMatchObject({
      change: { put: [] },
      conflicts: [],
    });
  }

  await importAndCheck('figures.csv');
  for (const { cells, order, inApp, bulk, savedAs } of rounds) {
    for (const [kind, n] of inApp) {
      const live = records.all('entry');
      const change = live.length > 2 && LIBRARY_EDITS[kind](live[n % live.length], n, records);
      if (change) library.apply(change);
    }
    const edited = new Map(cells.map(([kind, n]) => [n % rows.length, (row) => ROW_EDITS[kind](row, n)]));
    const scale = `${numbers++}mm`;
    rows = rows.map((row, at) => ({ ...row, ...(edited.get(at)?.(row) ?? (bulk && { scale })) }));
    const size = rows.length;
    for (const [kind, n] of order) rows = SHEET_EDITS[kind](rows, n, numbers++, rows.length < size);
    // A row that replaces one of the same name is taken for an edit of it, as a person would take it.
    removed ||= order.some(([kind]) => kind === 'remove');
    if (removed)
      rows = rows.map((row) => (last.has(row.number) ? row : { ...row, name: `New ${row.number}` }));
    await importAndCheck(savedAs);
  }
}

test('whatever is edited in a sheet and in the library between imports, no edit is lost and no entry doubled', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(59), { minLength: 10, maxLength: 12 }),
      fc.array(round, { minLength: 1, maxLength: 4 }),
      play,
    ),
    fuzzing(20),
  ));
