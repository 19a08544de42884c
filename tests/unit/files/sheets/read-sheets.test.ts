import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { openArchive } from '#shared/files/archive';
import { LIMITS } from '#shared/files/limits';
import { delimitedRows } from '#shared/files/sheets/delimited';
import { readSheets } from '#shared/files/sheets/read-sheets';
import { rawWorkbook, workbook, zip } from '../../support/sheets';

const grid = async (content) => (await readSheets(content))[0].rows.map((row) => row.cells);

const relationships = (targets) =>
  `<Relationships>${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="x/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

describe('text', () => {
  const table = [
    ['Name', 'Qty', 'Cost'],
    ['Jäger', '12', '9,50 €'],
    ['King’s guard', '8', '3,00 €'],
  ];
  const joined = (separator, end = '\n') => table.map((row) => row.join(separator)).join(end);
  const windows = joined(';').replace(/€/g, '\x80').replace('’', '\x92');

  test.each([
    ['semicolons', joined(';')],
    ['tabs and old Mac line ends', joined('\t', '\r')],
    ['in a code fence', '```csv\n' + joined(';') + '\n```\n'],
    ['a sep line', `sep=;\r\n${joined(';', '\r\n')}`],
    ['commas', Papa.unparse(table)],
    ['a space after each comma', table.map((row) => `"${row.join('", "')}"`).join('\n')],
    [
      'Markdown',
      '| Name | Qty | Cost |\n|:--|--:|---|\n| **Jäger** | 12 | 9,50 € |\n| King’s guard | 8 | 3,00 € |',
    ],
    ['columns lined up', table.map((row) => row.map((cell) => cell.padEnd(15)).join('')).join('\n')],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${joined(';')}`)],
    ['UTF-16', Buffer.from(`\ufeff${joined('\t')}`, 'utf16le')],
    ['UTF-16, big end first, with no mark', Buffer.from(joined('\t'), 'utf16le').swap16()],
    ['windows-1252', Buffer.from(windows, 'latin1')],
  ])('%s', async (_, content) => expect(await grid(content)).toEqual(table));

  test('a row knows its line, past empty lines and cells of several lines', async () => {
    const [sheet] = await readSheets('sep=,\na,b\n\n"two\nlines",1\n,\nlast,2');
    expect(sheet.rows.map((row) => row.line)).toEqual([2, 4, 7]);
  });

  test('quotes that were typed by hand stay text', async () => {
    expect(await grid('"Mad" Jack,1\n6" gun,2\nCrew,3')).toEqual([
      ['"Mad" Jack', '1'],
      ['6" gun', '2'],
      ['Crew', '3'],
    ]);
  });

  test('spaces round a quoted cell, and a stray quote in a comment, do no harm', async () => {
    expect(await grid('Gun,1\n "Pike, long" ,2\nShot,3\n# ranges,"long')).toEqual([
      ['Gun', '1'],
      ['Pike, long', '2'],
      ['Shot', '3'],
      ['# ranges', '"long'],
    ]);
  });

  test('a gap in lined-up columns stays in its column', async () => {
    expect((await grid('Name    Army    Qty\nPike    Swiss   4\nShot            12'))[2]).toEqual([
      'Shot',
      '',
      '12',
    ]);
  });

  test('a comma in a list of names parts nothing', async () => {
    expect(await grid('Vane, the Grey\nPikemen\nBallista')).toEqual([
      ['Vane, the Grey'],
      ['Pikemen'],
      ['Ballista'],
    ]);
  });

  test('whatever another CSV writer writes is read back', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', ',', ';', '"', '\n', ' ', '#') });
    fc.assert(
      fc.property(fc.array(fc.array(cell, { minLength: 2 }), { minLength: 1 }), (rows) => {
        const text = Papa.unparse(rows, { newline: '\n' });
        expect([...delimitedRows(text, ',')].map((row) => row.cells)).toEqual(rows);
      }),
    );
  });
});

describe('a workbook', () => {
  test('shows numbers as the spreadsheet does', async () => {
    const row = [
      { value: 0.4, format: '0%' },
      { value: 7, format: '000' },
      { value: new Date('2021-03-14'), format: 'dd/mm/yyyy' },
      0.1 + 0.2,
      true,
    ];
    expect(await grid(await workbook({ Tab: [row] }))).toEqual([['40%', '007', '2021-03-14', '0.3', 'TRUE']]);
  });

  test.each([
    ['in another case', 'xl/workbook.xml', 'xl/SharedStrings.xml', 'sharedStrings.xml'],
    ['in capitals', 'XL/Workbook.xml', 'XL/SHAREDSTRINGS.XML', '/xl/sharedStrings.xml'],
    ['in other folders', 'book/main.xml', 'text/all words.xml', './../text/all%20words.xml'],
  ])('has its parts found %s', async (_, main, strings, target) => {
    const bytes = await zip({
      '_rels/.rels': relationships({ officeDocument: main.toLowerCase() }),
      [main]: '<workbook xmlns:r="r"><sheet name="Tab" r:id="worksheet"/></workbook>',
      [`${main.replace('/', '/_rels/')}.rels`]: relationships({
        worksheet: '/tab.xml',
        sharedStrings: target,
      }),
      [strings]: '<sst><si><t>Pike</t></si></sst>',
      'Tab.xml': '<worksheet><row><c t="s"><v>0</v></c><c><v>4</v></c></row></worksheet>',
    });
    expect(await grid(bytes)).toEqual([['Pike', '4']]);
  });

  test('marks sums, fills merged words down, and costs nothing for a far stray cell', async () => {
    const bytes = await rawWorkbook(
      '<row r="1"><c r="A1" t="inlineStr"><is><t>Rome</t></is></c><c r="B1"><v>4</v></c></row>' +
        '<row r="2"><c r="B2"><f>SUM(B1:B1)</f><v>4</v></c></row>' +
        '<row r="1048576"><c r="A1048576" t="e"><v>#REF!</v></c></row>',
      '<mergeCells><mergeCell ref="A1:A2"/></mergeCells>',
    );
    expect((await readSheets(bytes))[0].rows).toEqual([
      { line: 1, cells: ['Rome', '4'] },
      { line: 2, cells: ['Rome', '4'], sums: true },
      { line: 1048576, cells: ['#REF!'] },
    ]);
  });
});

test.each([
  ['nothing', () => ' \n,,\n', /empty/],
  ['an open quote', () => 'a,1\n"b,2\nc,3', /Line 2 opens a quotation mark/],
  ['an open quote before a quoted cell', () => 'Gun,1\n"Pike,2\n"Shot",3', /Line 2 opens a quotation mark/],
  [
    'a Word file',
    () => zip({ '_rels/.rels': relationships({ officeDocument: 'word/document.xml' }) }),
    /not an XLSX/,
  ],
  [
    'a workbook without its text',
    () => rawWorkbook('<row><c t="s"><v>0</v></c></row>'),
    /text of its cells is missing/,
  ],
  ['a stray control character', () => Buffer.from('a,1\nb\0,2'), /Line 2 has a control/],
  ['a picture', () => Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), /neither text nor/],
  ['an XLS file', () => Buffer.from([0xd0, 0xcf, 0x11, 0xe0]), /old Excel/],
  ['an ODS file', () => zip({ 'content.xml': '' }), /OpenDocument/],
  ['JSON', () => '{"name": "a", "qty": 1}', /JSON/],
  ['half a workbook', async () => (await workbook({ A: [['a']] })).slice(0, 900), /cut short/],
  ['broken XML', () => rawWorkbook('<row>'), /damaged in xl\/a.xml/],
  ['deep XML', () => rawWorkbook('<a>'.repeat(200)), /levels of nesting/],
  ['too many bytes', () => new Uint8Array(LIMITS.fileBytes + 1), /more than 50 MB/],
  ['too many rows', () => 'a,1\n'.repeat(LIMITS.rows + 1), /more than 100,000 rows/],
  ['too long a cell', () => 'a'.repeat(LIMITS.cellCharacters + 1), /characters in one cell/],
  ['too many columns', () => 'a,'.repeat(LIMITS.columns + 1), /more than 1,000 columns/],
])('%s is refused with its cause', async (_, make, message) => {
  await expect(readSheets(await make())).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});

test('the limit on unpacked size is for the whole archive', async () => {
  const archive = await openArchive(
    await zip({ a: 'x'.repeat(600_000), b: 'x'.repeat(600_000) }),
    1024 * 1024,
  );
  await archive.stream('a', () => {});
  await expect(archive.stream('b', () => {})).rejects.toThrow(/more than 1 MB of data when unpacked/);
});
