import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encodeLines } from '../../src-main/store/lines';
import { rawWorkbook, zip } from '../unit/support/sheets';
import { expect, test } from './support/app';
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

/** For each importer, what it must say of a file, and how to make that file. Most of them once filled the memory. */
const TOO_MUCH = {
  text: [
    [/50 MB of data/, () => Buffer.alloc(51 * MB, 'a')],
    [/2,000,000 lines/, () => csv('a,1\r\n'.repeat(9e6))],
    [/200,000 rows/, () => csv('a,1\n'.repeat(200_000))],
    [/1,000 columns/, () => csv('a,'.repeat(2e7))],
    [/4,000,000 cells/, () => csv(`${','.repeat(999)}a\n`.repeat(4001))],
    [/in one cell/, () => csv(`"${'""'.repeat(2e7)}",1`)],
    [/in one cell/, () => `| Name | Qty |\n|---|---|\n| a | 1 |\n${'| a '.repeat(1e7)}`],
    [/in one cell/, () => Buffer.concat([Buffer.from(csv('')), Buffer.alloc(3e7, 0x80)])],
    [/50,000 profiles/, () => `Name,SP,AT,DF,HL\n${'Albert,2,4,3,10\n'.repeat(50_001)}`],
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
    [/20 MB of data when unpacked/, () => zip({ 'a.ros': ' '.repeat(21 * MB) })],
    [/1,000,000 values/, () => `<roster><forces>${'<a/>'.repeat(4e6)}</forces></roster>`],
    [/1,000,000 lists/, () => `{"roster":{"forces":[${'{},'.repeat(6e6)}{}]}}`],
    [/100 levels/, () => `<roster>${'<forces><force>'.repeat(1e6)}`],
  ],
  'army and rule set files': [
    [/50,000 units/, () => army(`${'{},'.repeat(50_000)}{}`)],
    [/not valid at units\[0\].members\[0\]/, () => army(`{"name":"","members":[${'{},'.repeat(99e4)}{}]}`)],
    [/100 levels/, () => `{"format":"sandtable-rules","stats":${'['.repeat(1e7)}`],
  ],
  '.sandtable files': [
    [/over 100 MB/, () => library(' '.repeat(101 * MB))],
    [/2,500,000 lists/, () => library('{},'.repeat(3e6))],
    [/100 levels/, () => library('['.repeat(101))],
  ],
};

for (const [importer, cases] of Object.entries(TOO_MUCH)) {
  test(`${importer} past a limit: refused in a 400 MB heap, and nothing is made`, async ({ folder }) => {
    test.slow();
    const [file, made] = [join(folder, 'file'), join(folder, 'library')];
    for (const [message, make] of cases) {
      await writeFile(file, await make());
      const { ended } = spawnCli(['import', file, '--library', made], {
        NODE_OPTIONS: '--max-old-space-size=400',
      });
      expect.soft(await ended).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
    }
    expect(existsSync(made)).toBe(false);
  });
}
