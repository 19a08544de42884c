import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '#shared/formats/limits';
import { makeBackup } from '../../../../src-main/backups/shelf';
import { realDisk } from '../../../../src-main/store/disk';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { storeIn } from '../../support/library';
import { HUSSAR, STOCK } from '../../support/whole-library';

// An export of the stock has six files.
test.each([
  ['libraryFiles', 6, true],
  ['libraryFiles', 5, false],
  ['libraryBytes', 500, false],
  ['libraryValues', 20, false],
  ['libraryLists', 5, false],
])('with %s at %i, an export warns only if its file cannot be imported', async (limit, most, fits) => {
  const root = folderWith({});
  const [from, to, file] = ['from', 'to', 'all.sandtable'].map((name) => join(root, name));
  const usual = { ...LIMITS };
  Object.assign(LIMITS, { [limit]: most });
  onTestFinished(() => void Object.assign(LIMITS, usual));
  const store = await storeIn(from);
  await store.addPhoto(HUSSAR);
  await store.save(STOCK);
  expect((await makeBackup({ disk: realDisk, folder: from }, store, new Date())).warnings).toEqual([]);
  await store.close();

  expect(await sandtable('export', '-o', file, '--library', from)).toMatchObject({
    code: 0,
    err: fits ? '' : expect.stringContaining('too large to import'),
  });
  expect((await sandtable('import', file, '--library', to)).code).toBe(fits ? 0 : 2);
});
