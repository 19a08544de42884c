import fc from 'fast-check';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { OWNERSHIPS, TEXT_FIELDS } from '#shared/collection/entry';
import { exportCsv, exportXlsx } from '#shared/collection/sheets/export';
import { CURRENCY } from '#shared/collection/show';
import { STAGES } from '#shared/collection/stages';
import { readSetting } from '#shared/records/settings';
import { fuzzing } from '../../support/fuzzing';
import { collectionLibrary } from '../../support/sheets';

const TRICKY = [
  'Total',
  '# 1',
  '// x',
  '=1+1',
  "'=x",
  '="007"',
  '-2',
  '@a',
  '007',
  '1.200',
  'Name',
  'Jan-72',
  'sep=;',
  'TRUE',
  '_x0041_',
  '<b>&amp;',
  'عربي',
  '足軽🙂',
];
const text = fc
  .array(fc.constantFrom(...TRICKY, 'a', ' ', ',', ';', '"', '\n', '\t', '|', '→', '(x)'), {
    minLength: 1,
    maxLength: 3,
  })
  .map((parts) => parts.join('').trim())
  .filter(Boolean);
const label = text.map((name) => name.replace(/\s+/g, ' '));
const date = fc.constantFrom('1999', '2021-03', '2024-02-01');
const count = fc.integer({ min: 1, max: 2000 });
const some = (item) => fc.uniqueArray(item, { minLength: 1, maxLength: 3 });

const collection = fc
  .uniqueArray(
    fc.record({ name: fc.oneof(label, fc.constantFrom('Based', 'Sold', 'WIP')), painted: fc.boolean() }),
    {
      minLength: 1,
      maxLength: 4,
      selector: ({ name }) => name.toLowerCase(),
    },
  )
  .chain((named) => {
    const stages = named.map((stage, at) => ({ ...stage, id: `stage${at}` }));
    const stage = fc.constantFrom(...stages.map(({ id }) => id));
    const entry = fc.record(
      {
        name: text,
        ownership: fc.constantFrom(...OWNERSHIPS),
        counts: fc.dictionary(stage, count),
        ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, text])),
        price: fc.nat(10_000_000).map((thousandths) => thousandths / 1000),
        bought: date,
        tags: some(text),
        fields: fc.dictionary(fc.oneof(label, fc.constantFrom('Qty', 'constructor')), text, {
          minKeys: 1,
          maxKeys: 2,
        }),
        moves: some(fc.record({ on: date, from: fc.option(stage), to: stage, count })),
      },
      { requiredKeys: ['name', 'ownership', 'counts'] },
    );
    const entries = fc.array(entry, { minLength: 1, maxLength: 6 });
    return entries.map((all) => ({
      stages,
      entries: all.map((one, at) => ({ kind: 'entry', id: `e${at}`, ...one })),
    }));
  });

/** Stages' ids are a library's own, so they are compared by what they stand for. */
function portable(entries, stages) {
  const meaning = (id) =>
    stages.filter((stage) => stage.id === id).map(({ name, painted }) => `${name} ${painted}`)[0];
  return entries.map((entry) => ({
    ...entry,
    counts: Object.fromEntries(Object.entries(entry.counts).map(([id, figures]) => [meaning(id), figures])),
    moves: entry.moves?.map((move) => ({ ...move, from: meaning(move.from), to: meaning(move.to) })),
  }));
}

test.each([
  ['CSV', exportCsv, 60],
  ['XLSX', exportXlsx, 15],
])('%s imports again to the same entries', (_, write, numRuns) =>
  fc.assert(
    fc.asyncProperty(collection, async ({ entries, stages }) => {
      const library = collectionLibrary();
      const file = await write(entries, stages);
      await library.import(file);
      expect(portable(library.records.all('entry'), library.stages())).toEqual(portable(entries, stages));
      expect((await library.import(file)).change.put).toEqual([]);
    }),
    fuzzing(numRuns),
  ),
);

test('stages come back in their order, and without the usual ones', async () => {
  const stages = [
    ['Based', false],
    ['Grey', false],
    ['Primed', true],
  ].map(([name, painted], at) => ({ id: `s${at}`, name, painted }));
  const library = collectionLibrary();
  await library.import(exportCsv([{ id: 'a', name: 'Pike', ownership: 'owned', counts: { s2: 4 } }], stages));
  expect(library.stages()).toMatchObject(stages.map(({ name, painted }) => ({ name, painted })));
});

test('a formula is written as text', async () => {
  const entries = [{ id: 'a', name: '=1+1', ownership: 'owned', counts: { primed: 2 } }];
  expect(new TextDecoder().decode(exportCsv(entries, STAGES.initial))).toContain("\r\n'=1+1,2,Owned");
  const [{ data }] = await readXlsxFile(Buffer.from(await exportXlsx(entries, STAGES.initial)));
  expect(data[1].slice(0, 3)).toEqual(['=1+1', 2, 'Owned']);
});

test.each(['£', 'kr', 'Kč'])('the currency %s comes back', async (currency) => {
  const entries = [{ id: 'a', name: 'Pike', ownership: 'owned', counts: { primed: 2 }, price: 1.125 }];
  for (const write of [exportCsv, exportXlsx]) {
    const library = collectionLibrary();
    await library.import(await write(entries, STAGES.initial, currency));
    expect([readSetting(library.records, CURRENCY), library.entry('Pike').price]).toEqual([currency, 1.125]);
  }
});
