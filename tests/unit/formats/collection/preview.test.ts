import { expect, test } from 'vitest';
import { CURRENCY } from '#shared/collection/show';
import { createPreviewer } from '#shared/formats/collection/preview';
import {
  NO_WISHES,
  withChoices,
  withHeader,
  withPaintedStage,
  withRole,
  withRowApart,
  withRowCounted,
} from '#shared/formats/collection/wishes';
import { readSheets } from '#shared/formats/sheets/read-sheets';
import { readSetting } from '#shared/library/settings';
import { collectionLibrary } from '../../support/sheets';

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
  expect(change(withChoices(NO_WISHES, { dates: 'mdy' })).put).toMatchObject([{ bought: '2024-01-02' }]);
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
  const apart = preview(withRowApart(NO_WISHES, { table: 0, line: 2 }, true)).rows;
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
  expect(change(searched).put).toHaveLength(250);
});
