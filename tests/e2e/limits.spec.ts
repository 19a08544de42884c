import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { encodeLines } from '../../src-main/store/lines';
import { IS_RELEASE } from '../unit/support/release';
import { rawWorkbook, zip } from '../unit/support/sheets';
import { collectionOf } from './pages/collection';
import { previewOf } from './pages/import-preview';
import { shellOf } from './pages/shell';
import { expect, releaseTest, test } from './support/app';
import { spawnCli } from './support/processes';

const MB = 2 ** 20;
const csv = (rows) => `Name,Qty\n${rows}`;
const textCell = (text) => `<c t="str"><v>${text}</v></c>`;
const army = (units) =>
  `{"format":"sandtable-army","version":1,"ruleSet":"duel","name":"","colour":"#aa0000","houseRules":null,"profiles":[],"units":[${units}]}`;

function library(snapshot) {
  const holdings = { entries: 0, figures: 0, profiles: 0, armies: 0, games: 0, photos: 0 };
  const contents = { madeAt: '2030-01-01T00:00:00Z', revision: 0, holdings, photos: [], held: [] };
  return zip({
    'sandtable.json': '{"format":1}',
    'contents.json': JSON.stringify(contents),
    'journal.jsonl': String(encodeLines([{ after: 0 }])),
    'snapshot.jsonl': snapshot,
  });
}

const withContents = (contents) => zip({ 'sandtable.json': '{"format":1}', 'contents.json': contents });

/** A zip that lists so many members, and holds none. Writing real ones takes minutes. */
function listOfMembers(count, firstName = 'sandtable.json') {
  const list = Buffer.concat(
    Array.from({ length: count }, (_, index) => {
      const entry = Buffer.alloc(46 + 6);
      entry.write('PK\x01\x02');
      entry.writeUInt16LE(6, 28);
      entry.write(String(index).padStart(6, '0'), 46);
      return entry;
    }),
  );
  const first = Buffer.alloc(30 + firstName.length);
  first.write('PK\x03\x04');
  first.writeUInt16LE(firstName.length, 26);
  first.write(firstName, 30);
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  for (const at of [8, 10]) end.writeUInt16LE(count % 2 ** 16, at);
  end.writeUInt32LE(list.length, 12);
  end.writeUInt32LE(first.length, 16);
  return Buffer.concat([first, list, end]);
}

/** A black PNG, of one bit a pixel. */
function png(width, height) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  function chunk(type, data) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return [number(data.length), body, number(crc32(body))];
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.from([1, 0, 0, 0, 0])])),
    ...chunk('IDAT', deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * height))),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

const importIn400MB = (file, library) =>
  spawnCli(['import', file, '--library', library], {
    NODE_OPTIONS: '--max-old-space-size=400',
    LC_ALL: 'en_GB.UTF-8',
  }).ended;

/** For each importer, what it must say of a file, and how to make that file. Most of them once filled the memory. */
const TOO_MUCH = {
  text: [
    [/50 MB of data.*Make it smaller, or split it if it is a spreadsheet/, () => Buffer.alloc(51 * MB, 'a')],
    [/2,000,000 lines/, () => csv('a,1\r\n'.repeat(9e6))],
    [/100,000 rows.*Split it/, () => csv('a,1\n'.repeat(100_000))],
    [/1,000 columns/, () => csv('a,'.repeat(2e7))],
    [/4,000,000 cells/, () => csv(`${','.repeat(999)}a\n`.repeat(4001))],
    [/in one cell.*Shorten that cell/, () => csv(`"${'""'.repeat(2e7)}",1`)],
    [/in one cell/, () => `| Name | Qty |\n|---|---|\n| a | 1 |\n${'| a '.repeat(1e7)}`],
    [/in one cell/, () => Buffer.concat([Buffer.from(csv('')), Buffer.alloc(3e7, 0x80)])],
    [/ 5,000 profiles/, () => `Name,SP,AT,DF,HL,Class\n${'Albert,2,4,3,10,Fight\n'.repeat(5_001)}`],
  ],
  XLSX: [
    [/200 MB of data when unpacked/, () => rawWorkbook(' '.repeat(201 * MB))],
    [/8 MB in one piece/, () => rawWorkbook(`<!--${' '.repeat(9 * MB)}-->`)],
    [/100 levels/, () => rawWorkbook('<a>'.repeat(101))],
    [/50,000,000 characters/, () => rawWorkbook(`<row>${textCell('a'.repeat(1e6))}</row>`.repeat(51))],
    [
      /4,000,000 cells/,
      () =>
        rawWorkbook(
          `<row><c r="ALL1" t="str"><v>Army</v></c></row>${`<row>${textCell('a')}</row>`.repeat(5000)}`,
          '<mergeCell ref="ALL1:ALL9999"/>',
        ),
    ],
  ],
  rosters: [
    [/20 MB of data when unpacked.*Make it smaller/, () => zip({ 'a.ros': ' '.repeat(21 * MB) })],
    [/10,000 files.*Make it smaller, or split/, () => listOfMembers(10_001, 'some-list.rosz')],
    [/1,000,000 values.*Make it smaller/, () => `<roster><forces>${'<a/>'.repeat(4e6)}</forces></roster>`],
    [/1,000,000 lists.*Make it smaller/, () => `{"roster":{"forces":[${'{},'.repeat(6e6)}{}]}}`],
    [/100 levels/, () => `<roster>${'<forces><force>'.repeat(1e6)}`],
  ],
  'army and rule set files': [
    [/ 5,000 units.*Make it smaller/, () => army(`${'{},'.repeat(5_000)}{}`)],
    [/not valid at units\[0\].members\[0\]/, () => army(`{"name":"","members":[${'{},'.repeat(99e4)}{}]}`)],
    [
      /1,000,000 values.*Make it smaller/,
      () => `{"format":"sandtable-rules","stats":[${'1,'.repeat(1e6)}1]}`,
    ],
    [/100 levels/, () => `{"format":"sandtable-rules","stats":${'['.repeat(1e7)}`],
  ],
  '.sandtable files': [
    [/over 100 MB.*Unzip it/, () => library(' '.repeat(101 * MB))],
    [/100,000 files.*Unzip it/, () => listOfMembers(100_001)],
    [/2,500,000 lists.*Unzip it/, () => library('{},'.repeat(3e6))],
    [/100 levels/, () => library('['.repeat(101))],
    [/1,000,000 values.*damaged/, () => withContents(`[${'1,'.repeat(1e6 + 1)}1]`)],
    [/over 16 MB.*damaged/, () => withContents(' '.repeat(17 * MB))],
  ],
};

/** Which of each importer's cases is tried outside a release. */
const SAMPLED = { text: 1, XLSX: 1, rosters: 3, 'army and rule set files': 3, '.sandtable files': 2 };

for (const [importer, cases] of Object.entries(TOO_MUCH)) {
  test(`${importer} past a limit: refused in a 400 MB heap, and nothing is made`, async ({ folder }) => {
    test.slow();
    const [file, made] = [join(folder, 'file'), join(folder, 'library')];
    for (const [message, make] of IS_RELEASE ? cases : [cases[SAMPLED[importer]]]) {
      await writeFile(file, await make());
      expect
        .soft(await importIn400MB(file, made))
        .toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
    }
    expect(existsSync(made)).toBe(false);
  });
}

releaseTest('a sheet with the most rows and cells is imported in a 400 MB heap', async ({ folder }) => {
  test.slow();
  const own = (cell) => Array.from({ length: 38 }, (_, column) => cell(column)).join();
  const rows = Array.from({ length: 99_999 }, (_, row) => `Orc ${row},1,${own((at) => `v${row + at}x`)}\n`);
  const file = join(folder, 'most.csv');
  await writeFile(file, `Name,Qty,${own((at) => `Own${at}`)}\n${rows.join('')}`);
  const outcome = await importIn400MB(file, join(folder, 'library'));
  expect(outcome).toMatchObject({ code: 0, stdout: expect.stringContaining('Entries: 99,999.') });
});

test('the Import dialog names the limit that a file is past, even deep in a workbook', async ({
  app: { page },
  folder,
}) => {
  const shell = shellOf(page);
  await shell.find('import a file');
  const cases = [
    [/100,000 rows/, csv('a,1\n'.repeat(100_000))],
    [/100 levels/, await rawWorkbook('<a>'.repeat(101))],
    [/1,000 columns/, await rawWorkbook('<row><c r="ALM1" t="str"><v>a</v></c></row>')],
    [/20 MB of data when unpacked/, await zip({ 'a.ros': ' '.repeat(21 * MB) })],
    [/100 levels/, await library('['.repeat(101))],
  ];
  for (const [index, [message, content]] of cases.entries()) {
    const file = join(folder, `file-${index}`);
    await writeFile(file, content);
    await shell.dialog.locator('[type=file]').setInputFiles(file);
    await expect(shell.dialog.getByRole('alert')).toContainText(message);
  }
});

test('the preview of an army with a thousand faults lists only the first', async ({ app: { page } }) => {
  const stats = { manoeuvre: 9, combat: 3, stamina: 3, luck: 1 };
  const profiles = Array.from({ length: 1000 }, (_, at) => ({ name: `Orc ${at}`, stats }));
  const units = profiles.map((_, profile) => ({ name: '', members: [{ profile, count: 1 }] }));
  const file = { ...JSON.parse(army('')), ruleSet: 'skirmash', profiles, units };
  const preview = previewOf(page);
  await preview.choose('Orcs.sandtable-army', Buffer.from(JSON.stringify(file)));
  await expect(preview.dialog).toContainText(/And 950 more warnings.*And 801 more faults/s);
});

releaseTest(
  'a photo past a limit is left out, whatever its type, and one of the most pixels is added',
  async ({ app: { page }, folder }) => {
    test.slow();
    const jpeg = await readFile('tests/fixtures/photos/sideways.jpg');
    jpeg.writeUInt32BE(60_000 * 2 ** 16 + 60_000, jpeg.lastIndexOf(Buffer.from('ffc00011', 'hex')) + 5);
    const heic = await readFile('tests/fixtures/photos/sideways.heic');
    for (const at of [8, 12]) heic.writeUInt32BE(11_000, heic.indexOf('ispe') + at);
    const files = {
      'heavy.png': Buffer.concat([png(8, 8)], 100 * MB + 1),
      'wide.png': png(12_001, 10_000),
      'vast.png': png(30_000, 30_000),
      'vast.jpg': jpeg,
      'large.heic': heic,
      'most.png': png(12_000, 10_000),
    };
    for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
    const collection = collectionOf(page);
    await collection.addSample();
    await collection.open('Voltigeurs');
    await collection.panel
      .locator('[type=file]')
      .setInputFiles(Object.keys(files).map((name) => join(folder, name)));
    const refusals = page.getByRole('dialog', { name: '5 files were left out' }).getByText('was not added');
    await expect(refusals).toHaveText([/heavy.png .* over 100 MB/, ...Array(4).fill(/over 120 megapixels/)], {
      timeout: 60_000,
    });
    await collection.press('Carry on');
    await expect(collection.panel.getByRole('button', { name: /^View photo/ })).toHaveCount(1);
  },
);
