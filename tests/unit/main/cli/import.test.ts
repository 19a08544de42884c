import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listBackups } from '../../../../src-main/backups/shelf';
import { withLibrary } from '../../../../src-main/cli/with-library';
import { realDisk } from '../../../../src-main/store/disk';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';

const fixture = (path) => join(import.meta.dirname, '../../../fixtures', path);
const fileOf = (text) => join(folderWith({ 'mine.csv': text }), 'mine.csv');
const newLibrary = () => join(folderWith(), 'library');
const json = async (...args) => JSON.parse((await sandtable(...args, '--json')).out);

test('a table of profiles becomes an army named after the file', async () => {
  const library = newLibrary();
  const result = await json('import', fixture('duel/duel-32.tsv'), '--library', library);
  expect(result).toMatchObject({ kind: 'profiles', ruleSet: 'duel' });
  expect(result.profiles.filter(({ legal }) => !legal)).toEqual([
    {
      name: 'Androphage',
      legal: false,
      speed: 1,
      attack: 5,
      defence: 4,
      health: 10,
      class: 'skirmisher',
      rules: ['poison', 'vampiric', 'stun'],
      cost: 16,
      budget: 15,
    },
  ]);
  const [army] = await withLibrary(library, (records) => records.all('army'));
  expect([army.name, army.units.length]).toEqual(['duel-32', 32]);
});

test('house rules decide what is legal', async () => {
  const { profiles } = await json('import', fixture('duel/duel-32.tsv'), '--dry-run', '--rule', 'budget=16');
  expect(profiles.filter(({ legal }) => !legal)).toEqual([]);
});

test('a dry run gives the rows, and touches no library', async () => {
  const library = newLibrary();
  const file = fileOf('Name,Qty,Painted,Army,Price,Sculptor\nPike,24,8,Swiss,£12.50,Ann');
  expect(await json('import', file, '--dry-run', '--library', library)).toEqual({
    kind: 'collection',
    warnings: ['Kept as fields of your own: "Sculptor".'],
    entries: 1,
    figures: 24,
    painted: 8,
    rows: [
      {
        name: 'Pike',
        quantity: 24,
        painted: 8,
        ownership: 'owned',
        stages: { Painted: 8, Unpainted: 16 },
        army: 'Swiss',
        price: 12.5,
        fields: { Sculptor: 'Ann' },
      },
    ],
  });
  expect(existsSync(library)).toBe(false);
});

test.each([
  ['Name,SP,AT,DF,HL,Class\nA,1,1,1,10,Fihgt', [], /Line 2: "Fihgt".*"Fighter"/],
  ['Name,Qty\nA,lots', [], /Line 2: Qty "lots".*--unclear-quantity/],
  ['Name,Bought\nA,01/02/2024', [], /Line 2: .*--dates dmy/],
  ['Name,Qty\nA,1', ['--column', 'Qyt=quantity'], /no column "Qyt".*Name, Qty/],
  ['Name,Qty\nA,1', ['--column', 'Qty=size'], /The roles are/],
  ['Name,Qty\nA,1', ['--tab', 'Rome'], /no tab "Rome"/],
  ['Name,Qty\nA,1', ['--painted', 'green'], /no stage "green"/],
  ['Name,Qty\nA,1', ['--header', '9'], /Line 9 is empty/],
  ['', [], /empty/],
])('%j %j exits 2, names the file and creates nothing', async (text, flags, message) => {
  const [file, library] = [fileOf(text), newLibrary()];
  const { code, out, err } = await sandtable('import', file, '--library', library, ...flags);
  expect({ code, out, created: existsSync(library) }).toEqual({ code: 2, out: '', created: false });
  expect(err).toContain(`${file}: `);
  expect(err).toMatch(message);
});

test('flags settle what a sheet leaves open', async () => {
  const file = fileOf('Name,Bases,State,Bought,Cost\nA,4,green,01/02/2024,1.125\nB,lots,grey,,');
  const flags = '--column Bases=quantity --painted Green --dates mdy --decimal point --unclear-quantity 10';
  expect(await json('import', file, '--dry-run', ...flags.split(' '))).toMatchObject({
    figures: 14,
    painted: 4,
    rows: [{ bought: '2024-01-02', price: 1.125 }, { quantity: 10 }],
  });
});

test('the library remembers stages and entries from one import to the next', async () => {
  const into = ['--library', newLibrary()];
  const file = fileOf('Name,Qty,State\nA,4,green');
  await sandtable('import', file, '--painted', 'green', ...into);
  expect(await json('import', file, ...into)).toMatchObject({ painted: 4, warnings: [] });
  expect(await json('check', ...into)).toMatchObject({ ok: true, entries: 1 });
  await sandtable('import', file, '--match', 'never', ...into);
  expect(await json('check', ...into)).toMatchObject({ ok: true, entries: 2 });
});

test.each(['out.csv', 'OUT.XLSX'])('%s imports again with the same rows', async (name) => {
  const [library, file] = [newLibrary(), join(folderWith(), name)];
  const first = await json('import', fixture('collections/excel-europe.csv'), '--library', library);
  expect(await json('export', '-o', file, '--library', library)).toEqual({
    file,
    entries: 4,
    figures: 1221,
    painted: 13,
  });
  expect(await json('import', file, '--dry-run')).toEqual({ ...first, warnings: [] });
});

test('export refuses a kind of file that it cannot write', async () => {
  const { code, err } = await sandtable(
    'export',
    '-o',
    join(folderWith(), 'a.doc'),
    '--library',
    newLibrary(),
  );
  expect([code, err]).toEqual([2, expect.stringContaining('must end in .csv')]);
});

test('--rule draws a warning only where it has no effect', async () => {
  const errOf = async (file) => (await sandtable('import', file, '--dry-run', '--rule', 'budget=16')).err;
  expect(await errOf(fileOf('Name,Qty\nPike,24'))).toContain('--rule had no effect');
  expect(await errOf(fixture('duel/duel-32.tsv'))).not.toContain('--rule');
});

test('with the app closed, what an import changes is backed up at once, and reading backs up nothing', async () => {
  const library = newLibrary();
  const backedUp = async () => {
    const backups = await listBackups({ disk: realDisk, folder: library });
    return Promise.all(backups.map(async ({ path }) => (await json('import', path, '--dry-run')).figures));
  };
  await sandtable('import', fileOf('Name,Qty\nPike,24'), '--library', library);
  await sandtable('import', fileOf('Name,Qty\nPike,2'), '--library', library);
  await sandtable('check', '--library', library);
  expect(await backedUp()).toEqual([2, 24]);
});

test('a quantity of n/a is asked about, and painting that a later sheet takes back is named', async () => {
  const library = newLibrary();
  const importing = (rows) => sandtable('import', fileOf(`Name,Qty,Painted\n${rows}`), '--library', library);
  expect(await importing('Pike,24,8\nShot,n/a,')).toMatchObject({
    code: 2,
    err: expect.stringContaining('Line 3: Qty "n/a" is not a number of figures'),
  });
  await importing('Pike,24,8');
  expect((await importing('Pike,30,2')).err).toMatch(/^warning: .*"Pike" from 8 to 2/);
});

test('an assumed encoding is named with a name that shows it, and --encoding picks another', async () => {
  const file = fileOf(Buffer.from('Name;Qty\n\xca\xe0\xe7\xe0\xea\xe8;12', 'latin1'));
  expect((await json('import', file, '--dry-run')).warnings).toEqual([
    expect.stringMatching(/\(windows-1252\), which gives "Êàçàêè".*--encoding .*windows-1251 \(Cyrillic\)/),
  ]);
  expect(await json('import', file, '--dry-run', '--encoding', 'windows-1251')).toMatchObject({
    warnings: [],
    rows: [{ name: 'Казаки' }],
  });
});

test('where both have changed, the library keeps its value and says so, until a side is preferred', async () => {
  const library = newLibrary();
  const again = (row, ...flags) =>
    json('import', fileOf(`Name,Qty,Box\n${row}\nGun,1,A`), '--library', library, ...flags);
  const entries = () => withLibrary(library, (records) => records.all('entry'));
  await again('Pike,24,A');
  await withLibrary(library, (records) =>
    records.apply({ label: 'Edit', put: [{ ...records.all('entry')[0], location: 'Loft' }], remove: [] }),
  );
  expect((await again('Pike,30,Shed')).warnings).toEqual([
    '"Pike", Location: the library\'s "Loft" is kept, and the sheet has "Shed".',
    expect.stringContaining('--prefer sheet'),
  ]);
  expect((await entries())[0]).toMatchObject({ location: 'Loft', counts: { unpainted: 30 } });
  expect((await again('Pike,30,Shed', '--prefer', 'sheet')).warnings).toEqual([]);
  expect((await entries())[0].location).toBe('Shed');
  await again('Halberds,8,Attic', '--pair', 'Halberds=Pike');
  expect(await entries()).toMatchObject([{ name: 'Halberds' }, { name: 'Gun' }]);
});
