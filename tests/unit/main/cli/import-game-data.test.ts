import { existsSync, readdirSync, rmSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGameData } from '#shared/catalogues/library/load';
import { removeEdition } from '#shared/catalogues/library/records';
import { withLibrary } from '../../../../src-main/cli/with-library';
import { catalogueXml, REEF_WARS } from '../../support/catalogue-files';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { entry, put } from '../../support/library';
import { membersOf } from '../../support/library-files';
import { zipOf } from '../../support/rosters';

const newLibrary = () => join(folderWith(), 'library');
const fileOf = (name, content) => join(folderWith({ [name]: content }), name);
const add = (path, library, ...flags) => sandtable('import', path, '--library', library, '--json', ...flags);
const jsonOf = async (...given) => JSON.parse((await add(...given)).out);
const listed = (library, folder) => readdirSync(join(library, folder)).sort();

test('a folder is added, its zip then adds nothing but mends a lost file, and a loose catalogue joins it', async () => {
  const library = newLibrary();
  const folder = folderWith({ ...REEF_WARS, 'README.md': 'Hello', 'a.json': {}, '.git/b.cat': 'x' });
  expect(await jsonOf(folder, library)).toEqual({
    kind: 'gameData',
    systems: [{ name: 'Reef Wars', catalogues: 3, added: true }],
    warnings: [],
  });
  const files = listed(library, 'files');
  rmSync(join(library, 'files', files[0]));
  expect((await sandtable('check', '--library', library)).code).toBe(1);
  const again = await jsonOf(fileOf('main.zip', await zipOf(REEF_WARS)), library);
  expect([again.systems[0].added, listed(library, 'files')]).toEqual([false, files]);

  const sirens = fileOf('a.catz', await zipOf({ 'a.cat': catalogueXml('Sirens', { imports: ['Songs'] }) }));
  expect(await jsonOf(sirens, library)).toMatchObject({
    systems: [{ catalogues: 4, added: true }],
    warnings: [expect.stringContaining('missing: "Songs"')],
  });
});

const CUT = { ...REEF_WARS, 'Navy.cat': catalogueXml('Navy').slice(0, 200) };

function oversized() {
  const folder = folderWith(REEF_WARS);
  truncateSync(join(folder, 'Navy.cat'), 301 * 2 ** 20);
  return folder;
}

test.each([
  [/Navy.cat: It is game data, but it is cut off/, () => folderWith(CUT)],
  [/a.zip: Navy.cat: It is game data, but it is cut off/, async () => fileOf('a.zip', await zipOf(CUT))],
  [/a.cat: It is empty, or is not game data/, () => fileOf('a.cat', 'Name,Qty\nCat,1')],
  [/There is no game data in it/, () => folderWith({ 'a.csv': 'Name\nCat' })],
  [/more than 300 MB of game data/, oversized],
])('it is refused, and no library is made: %s', async (message, make) => {
  const library = newLibrary();
  const { code, out, err } = await add(await make(), library);
  expect([code, out + err, existsSync(library)]).toEqual([2, expect.stringMatching(message), false]);
});

test('a catalogue without its game is refused, and a dry run stores nothing', async () => {
  const library = newLibrary();
  expect((await jsonOf(folderWith(REEF_WARS), library, '--dry-run')).systems).toHaveLength(1);
  const { code, err } = await sandtable(
    'import',
    fileOf('a.cat', catalogueXml('Navy')),
    '--library',
    library,
  );
  expect([code, err]).toEqual([2, expect.stringContaining('"Navy" cannot be added without its game system')]);
});

const factionsIn = (folder) =>
  withLibrary(folder, async (library) => {
    const { files } = await loadGameData(library, library.all('gameData')[0], ['Pirates']);
    return files.map(({ name }) => name);
  });

test('a backup names the data without holding it, and keeps its files after it is removed', async () => {
  const library = newLibrary();
  await add(folderWith(REEF_WARS), library);
  const files = listed(library, 'files');
  for (const name of files) utimesSync(join(library, 'files', name), 0, 0);
  const exported = join(folderWith(), 'all.sandtable');
  await sandtable('export', '-o', exported, '--library', library);
  const backup = join(library, 'backups', listed(library, 'backups')[0]);
  const held = async (file) => Object.keys(await membersOf(file)).filter((name) => name.startsWith('files/'));
  expect([await held(backup), (await held(exported)).length]).toEqual([[], 4]);

  await withLibrary(library, (open) => open.apply(removeEdition(open.all('gameData')[0])));
  expect(listed(library, 'files')).toEqual(files);
  for (const file of [backup, exported]) {
    const restored = newLibrary();
    expect(await add(file, restored)).toMatchObject({ code: 0, err: '' });
    expect(await factionsIn(restored)).toEqual(['Pirates', 'Reef Wars', 'Guns']);
  }

  rmSync(backup);
  await withLibrary(library, (open) => open.apply(put(entry('Later'))));
  expect(listed(library, 'files')).toEqual([]);
});
