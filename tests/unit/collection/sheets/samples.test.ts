import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { planCollection } from '#shared/collection/sheets/plan';
import { decodeText } from '#shared/files/encoding';
import { workbook } from '../../support/sheets';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/collections/${name}`, import.meta.url));

/** A sample's cells, as another parser reads them. */
async function cellsOf(file) {
  const text = (await decodeText(fixture(file))).replace(/^sep=.\s+/, '');
  const delimiter = ['\t', ';'].find((separator) => text.includes(separator)) ?? ',';
  return Papa.parse(text.trimEnd(), { delimiter }).data;
}

const unparse = (rows, options) => Papa.unparse(rows, { newline: '\n', ...options });
const SAVED = {
  commas: (rows) => unparse(rows),
  semicolons: (rows) => unparse(rows, { delimiter: ';' }),
  tabs: (rows) => unparse(rows, { delimiter: '\t' }),
  'every cell quoted': (rows) => unparse(rows, { quotes: true }),
  Markdown: (rows) => rows.map((row) => `| ${row.join(' | ')} |`).join('\n'),
};
const RETYPED = {
  'as it is': (rows) => rows,
  'in capitals': (rows) => rows.map((row) => row.map((cell) => cell.toUpperCase())),
  'in lower case': (rows) => rows.map((row) => row.map((cell) => cell.toLowerCase())),
  'under titles': (rows) => [['Figures'], ['Counted in May, mostly; by me'], [''], ...rows],
  'under a dated title': (rows) => [['Updated', '2024-05-01'], [''], ...rows],
  'with a column empty on the left': (rows) => rows.map((row) => ['', ...row]),
  'double spaced': (rows) => rows.flatMap((row) => [row, ['']]),
};
const ENCODED = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r')}`, 'utf16le'),
];

describe.each(JSON.parse(fixture('expected.json')))('$file', ({ file, entries, figures, painted }) => {
  async function expectTotals(content, how) {
    const { sheets } = await readImport(content);
    const { totals, questions } = planCollection(sheets);
    expect({ ...totals, questions }, how).toEqual({ entries, figures, painted, questions: [] });
  }

  test('gives its totals', () => expectTotals(fixture(file)));

  test.each(Object.entries(RETYPED))('%s, however it is saved', async (_, retype) => {
    const rows = retype(await cellsOf(file));
    let turn = rows.length;
    for (const [how, save] of Object.entries(SAVED)) {
      await expectTotals(ENCODED[turn++ % ENCODED.length](save(rows)), how);
    }
    const typed = rows.map((row) =>
      row.map((cell) => (/^[1-9]\d*$/.test(cell) ? Number(cell) : cell || null)),
    );
    await expectTotals(await workbook({ Sheet1: typed }), 'XLSX');
  });
});
