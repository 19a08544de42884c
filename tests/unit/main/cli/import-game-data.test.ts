import { existsSync, readdirSync, rmSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readArmies } from '#shared/armies/muster';
import { reviewArmy } from '#shared/armies/review';
import { loadGameData } from '#shared/catalogues/library/load';
import { deleteEdition } from '#shared/catalogues/library/records';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { withLibrary } from '../../../../src-main/cli/with-library';
import { addFiles, catalogueXml, REEF_WARS } from '../../support/catalogue-files';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { entry, put } from '../../support/library';
import { backupIn, membersOf } from '../../support/library-files';
import { addCorsairs, corsairs } from '../../support/listed';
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

const costOfArmyIn = (folder) =>
  withLibrary(folder, async (library) => {
    const [army] = library.all('army');
    await readArmies(library, [army]);
    const { units } = reviewArmy(army, ruleSetIn(library, army.ruleSet), library);
    return units.map(({ figures, cost }) => [figures, cost]);
  });

test('a backup brings back an army without holding its data, whose files go only when no backup needs them', async () => {
  const library = newLibrary();
  const change = (make) => withLibrary(library, (open) => open.apply(make(open)));
  const removal = (open) => deleteEdition(open.all('gameData')[0]);
  await withLibrary(library, async (open) => {
    const edition = await addFiles({ library: open, apply: open.apply }, corsairs());
    await loadGameData(open, edition, ['corsairs']);
    const changes = [];
    addCorsairs({ library: open, apply: ({ change }) => changes.push(change) }, edition);
    await open.apply(changes[0]);
  });
  const files = listed(library, 'files');
  for (const name of files) utimesSync(join(library, 'files', name), 0, 0);
  const [backup, exported] = [backupIn(library), join(folderWith(), 'all.sandtable')];
  await sandtable('export', '-o', exported, '--library', library);
  const held = async (file) => Object.keys(await membersOf(file)).filter((name) => name.startsWith('files/'));
  expect([await held(backup), (await held(exported)).length]).toEqual([[], 2]);

  await expect(change(removal)).rejects.toThrow('The army "Sea Wolves" still uses');
  await change((open) => ({ ...removal(open), remove: [...removal(open).remove, open.all('army')[0].id] }));
  expect(listed(library, 'files')).toEqual(files);
  for (const file of [backup, exported]) {
    const restored = newLibrary();
    expect(await add(file, restored)).toMatchObject({ code: 0, err: '' });
    expect(await costOfArmyIn(restored)).toEqual([
      [1, 50],
      [5, 50],
    ]);
  }

  rmSync(backup);
  await change(() => put(entry('Later')));
  expect(listed(library, 'files')).toEqual([]);
});
