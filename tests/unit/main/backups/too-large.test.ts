import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '#shared/files/limits';
import { makeBackup } from '../../../../src-main/backups/shelf';
import { addPhoto } from '../../../../src-main/server/routes/photos';
import { realDisk } from '../../../../src-main/store/disk';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { storeIn } from '../../support/library';
import { backupIn, membersOf } from '../../support/library-files';
import { HUSSAR, STOCK } from '../../support/whole-library';

async function backedUpWith(limit, most) {
  const root = folderWith({});
  const [from, to, file] = ['from', 'to', 'all.sandtable'].map((name) => join(root, name));
  const usual = { ...LIMITS };
  Object.assign(LIMITS, { [limit]: most });
  onTestFinished(() => void Object.assign(LIMITS, usual));
  const store = await storeIn(from);
  await addPhoto(store, HUSSAR);
  await store.save(STOCK);
  expect((await makeBackup({ disk: realDisk, folder: from }, store, new Date())).warnings).toEqual([]);
  await store.close();
  return { from, to, file };
}

// An export of the stock has six files.
test.each([
  ['libraryFiles', 6, true],
  ['libraryFiles', 5, false],
  ['libraryBytes', 500, false],
  ['libraryValues', 20, false],
  ['libraryLists', 5, false],
])('with %s at %i, an export warns only if its file cannot be imported', async (limit, most, fits) => {
  const { from, to, file } = await backedUpWith(limit, most);
  expect(await sandtable('export', '-o', file, '--library', from)).toMatchObject({
    code: 0,
    err: fits ? '' : expect.stringContaining('too large to import'),
  });
  expect((await sandtable('import', file, '--library', to)).code).toBe(fits ? 0 : 2);
});

test.each([
  ['libraryBytes', 500],
  ['libraryValues', 20],
])('past %s, the advice is to unzip the file, and to fetch the photos of a backup', async (limit, most) => {
  const { from, to, file } = await backedUpWith(limit, most);
  await sandtable('export', '-o', file, '--library', from);
  const refusalOf = async (path) => (await sandtable('import', path, '--library', to)).err;
  expect(await refusalOf(file)).toMatch(/Unzip it.*--library\.$/m);
  expect(await refusalOf(backupIn(from))).toMatch(
    /Unzip it.*If it is a backup, copy its library's photos and files folders/,
  );
});

test('a backup of too many files is also told to fetch its photos', async () => {
  const { from, to } = await backedUpWith('libraryFiles', 3);
  const { err } = await sandtable('import', backupIn(from), '--library', to);
  expect(err).toMatch(
    /more than 3 files.*Unzip it.*If it is a backup, copy its library's photos and files folders/,
  );
});

test('an export that is too large to import is a whole library when it is unzipped', async () => {
  const { from, file } = await backedUpWith('libraryBytes', 500);
  await sandtable('export', '-o', file, '--library', from);
  const to = folderWith(await membersOf(file));
  const check = (folder) => sandtable('check', '--json', '--library', folder);
  expect(await check(to)).toMatchObject({ code: 0, out: (await check(from)).out });
});
