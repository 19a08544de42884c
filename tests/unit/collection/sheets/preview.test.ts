import { expect, test } from 'vitest';
import { createPreviewer } from '#shared/collection/sheets/preview';
import {
  NO_WISHES,
  withChoices,
  withHeader,
  withPaintedStage,
  withPair,
  withRole,
  withRevived,
  withRowCounted,
  withSide,
  withSideForAll,
  withTable,
} from '#shared/collection/sheets/wishes';
import { CURRENCY } from '#shared/collection/show';
import { readSheets } from '#shared/files/sheets/read-sheets';
import { readSetting } from '#shared/records/settings';
import { collectionLibrary, workbook } from '../../support/sheets';

const HEADER = 'Name,Qty,Status,Price\n';
const FIRST = `${HEADER}Line,24,primed,£20\nGuard,12,based,£9.50\nGun,2,done,`;

async function previewer(text, library = collectionLibrary()) {
  const stamps = { newId: () => crypto.randomUUID(), now: () => '2026-01-02T03:04:05.000Z' };
  return createPreviewer(await readSheets(text), 'sheet', library.records, stamps);
}

async function afterFirst(text) {
  const library = collectionLibrary();
  await library.import(FIRST);
  return { library, ...(await previewer(text, library)) };
}

const names = ({ first }) => first.map(({ name }) => name);

test('the totals follow the stages and the columns that are chosen', async () => {
  const { preview } = await previewer(FIRST);
  expect(preview(NO_WISHES)).toMatchObject({
    totals: { entries: 3, figures: 38, painted: 14, price: 29.5 },
    currency: '£',
    stages: [{ figures: 24 }, { name: 'based', figures: 12, sure: false }, { figures: 2 }],
  });
  expect(preview(withPaintedStage(NO_WISHES, 'Based', false)).totals.painted).toBe(2);
  expect(preview(withRole(NO_WISHES, 0, 1, 'field')).totals.figures).toBe(3);
});

test('the last column to be chosen as the name is the name, and a new header forgets it', async () => {
  const { preview } = await previewer(FIRST);
  const wishes = withRole(withRole(NO_WISHES, 0, 0, 'name'), 0, 2, 'name');
  expect(names(preview(wishes).rows.added)).toEqual(['primed', 'based', 'done']);
  expect(names(preview(withHeader(wishes, 0, 1)).rows.added)).toEqual(['Line', 'Guard', 'Gun']);
});

test('a row can be counted or left out, and going back restores what it was', async () => {
  const { preview } = await previewer(`My figures\n${FIRST}\nTotal,38`);
  const total = { table: 0, line: 6 };
  const counted = withRowCounted(NO_WISHES, total, true);
  expect(preview(counted).totals.figures).toBe(76);
  expect(preview(withRowCounted(counted, total, false)).rows.skipped.first).toMatchObject([
    { name: 'My figures', above: true },
    { remark: 'A total', above: false },
  ]);
  expect(preview(withRowCounted(NO_WISHES, { table: 0, line: 3 }, false)).totals.figures).toBe(14);
});

test('an open question is previewed, but stops the change until it is answered', async () => {
  const { preview, change } = await previewer('Name,Bought\nLine,01/02/2024');
  expect(preview(NO_WISHES)).toMatchObject({ questions: [{ choice: 'dates' }], totals: { entries: 1 } });
  expect(() => change(NO_WISHES)).toThrow('01/02/2024');
  expect(change(withChoices(NO_WISHES, { dates: 'mdy' })).put[0]).toMatchObject({ bought: '2024-01-02' });
});

test('a sheet with no entries can still be put right', async () => {
  const { preview, change } = await previewer('Name,Qty');
  expect(preview(NO_WISHES)).toMatchObject({ totals: { entries: 0 }, changes: false });
  expect(() => change(NO_WISHES)).toThrow('no entries');
});

test('a later copy shows what changes, what is new and what it lacks', async () => {
  const { preview, change } = await afterFirst(`${HEADER}Line,36,primed,£30\nGun,2,done,\nHussars,6,done,`);
  const { rows } = preview(NO_WISHES);
  expect([rows.added, rows.unchanged, rows.missing].map(names)).toEqual([['Hussars'], ['Gun'], ['Guard']]);
  expect(rows.changed.first[0].differences).toEqual([
    { label: 'Figures', before: '24', after: '36' },
    { label: 'At Primed', before: '24', after: '36' },
    { label: 'Price', before: '£20.00', after: '£30.00' },
  ]);
  const binned = (wishes) => change(wishes).put.flatMap((record) => (record.deletedAt ? record.name : []));
  expect(binned(NO_WISHES)).toEqual([]);
  expect(binned({ ...NO_WISHES, binMissing: true })).toEqual(['Guard']);
  expect(binned({ ...NO_WISHES, binMissing: true, match: false })).toEqual([]);
  const apart = preview(withPair(NO_WISHES, { table: 0, line: 2 }, null)).rows;
  expect([apart.added, apart.missing].map(names)).toEqual([
    ['Line', 'Hussars'],
    ['Line', 'Guard'],
  ]);
});

test('a sheet that shares one name is another sheet, unless the user says otherwise', async () => {
  const { preview } = await afterFirst(`${HEADER}Line,8,done,\nTank,1,done,\nJeep,1,done,`);
  expect(preview(NO_WISHES)).toMatchObject({
    matching: false,
    matchable: 1,
    rows: { missing: { count: 0 } },
  });
  expect(names(preview({ ...NO_WISHES, match: true }).rows.changed)).toEqual(['Line']);
});

test('the same sheet again changes nothing', async () => {
  expect((await afterFirst(FIRST)).preview(NO_WISHES)).toMatchObject({ matching: true, changes: false });
});

test('the first sheet gives the library its currency, and another currency is warned of', async () => {
  const { library, preview } = await afterFirst(`${HEADER}Tank,1,done,€4`);
  expect(preview(NO_WISHES).warnings[0]).toMatch(/in € and yours in £/);
  await library.import(`${HEADER}Tank,1,done,€4`);
  expect(readSetting(library.records, CURRENCY)).toBe('£');
});

test('a long list is cut short, and searching it narrows nothing that is imported', async () => {
  const rows = Array.from({ length: 250 }, (_, n) => `Jäger ${n},6,primed,`);
  const { preview, change } = await previewer(HEADER + rows.join('\n'));
  expect(preview(NO_WISHES).rows.added.first).toHaveLength(100);
  const searched = { ...NO_WISHES, search: 'jager 249' };
  expect(preview(searched).rows.added).toMatchObject({
    count: 250,
    found: 1,
    first: [{ place: { line: 251 } }],
  });
  expect(change(searched).put.filter(({ kind }) => kind === 'entry')).toHaveLength(250);
});

const entriesPut = ({ put }) => put.filter(({ kind }) => kind === 'entry');

test('a row that is left out neither changes its entry nor bins it, and its edit waits for the next import', async () => {
  const later = FIRST.replace('Line,24', 'Line,36');
  const { library, preview, change } = await afterFirst(later);
  const wishes = { ...withRowCounted(NO_WISHES, { table: 0, line: 2 }, false), binMissing: true };
  expect(preview(wishes).rows.missing.count).toBe(0);
  expect(entriesPut(change(wishes))).toEqual([]);
  library.apply(change(wishes));
  await library.import(later);
  expect(library.entry('Line').counts).toEqual({ primed: 36 });
});

test('a tab that is left out does not go to the bin', async () => {
  const tab = (...names) => [['Name', 'Qty'], ...names.map((name) => [name, 4])];
  const book = await workbook({ Ancients: tab('Hoplites', 'Peltasts'), Modern: tab('Tank') });
  const library = collectionLibrary();
  await library.import(book);
  const { change } = await previewer(book, library);
  expect(entriesPut(change({ ...withTable(NO_WISHES, 1, { include: false }), binMissing: true }))).toEqual(
    [],
  );
});

test('each conflict is chosen alone, or all at once', async () => {
  const library = collectionLibrary();
  await library.import(FIRST);
  library.put({ ...library.entry('Line'), price: 25 }, { ...library.entry('Guard'), price: 5 });
  const { preview, change } = await previewer(FIRST.replace('£20', '£30').replace('9.50', '9'), library);
  const { conflicts } = preview(NO_WISHES);
  expect(conflicts).toMatchObject({
    open: 2,
    first: [{ label: 'Price', library: '£25.00', sheet: '£30.00' }, {}],
  });
  const one = withSide(NO_WISHES, conflicts.first[1].id, 'sheet');
  expect(entriesPut(change(one))).toMatchObject([{ name: 'Guard', price: 9 }]);
  expect(entriesPut(change(withSideForAll(one, 'library')))).toEqual([]);
  expect(preview(withSideForAll(one, 'sheet')).conflicts.open).toBe(0);
});

test('a row is paired by hand with an entry, and is known from then on', async () => {
  const later = `${HEADER}Old Grumblers,18,based,\nLine,24,primed,£20\nGun,2,done,`;
  const { library, preview, change } = await afterFirst(later);
  const [place, { id }] = [{ table: 0, line: 2 }, library.entry('Guard')];
  expect(names(preview(NO_WISHES).rows.added)).toEqual(['Old Grumblers']);
  expect(preview({ ...NO_WISHES, pairing: place }).partners.first[0]).toMatchObject({ id, taken: false });
  library.apply(change(withPair(NO_WISHES, place, id)));
  expect(library.records.all('entry')).toHaveLength(3);
  expect(library.entry('Old Grumblers').id).toBe(id);
  expect((await library.import(later)).change.put).toEqual([]);
});

test('a row whose entry is in the bin can bring it back', async () => {
  const library = collectionLibrary();
  await library.import(FIRST);
  const gun = library.entry('Gun');
  library.put({ ...gun, deletedAt: 'then' });
  const { preview, change } = await previewer(FIRST, library);
  expect(names(preview(NO_WISHES).rows.deleted)).toEqual(['Gun']);
  expect(entriesPut(change(withRevived(NO_WISHES, { table: 0, line: 4 })))).toEqual([gun]);
});
