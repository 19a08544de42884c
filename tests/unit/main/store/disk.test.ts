import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { realDisk } from '../../../../src-main/store/disk';
import { folderWith } from '../../support/folder';
import { profile, put, storeIn } from '../../support/library';

vi.mock('node:fs/promises', async (original) => ({
  ...(await original()),
  realpath: () => Promise.reject(Object.assign(new Error('illegal operation'), { code: 'EISDIR' })),
}));

test('a library works on a virtual drive, whose paths Windows cannot resolve', async () => {
  const folder = folderWith();
  expect(await (await storeIn(folder)).save(put(profile('a')))).toEqual({ revision: 1 });
  await expect(realDisk.realPath(join(folder, 'gone'))).rejects.toMatchObject({ code: 'ENOENT' });
});
