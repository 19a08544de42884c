import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { callThrough } from '#shared/api/client';
import { chosenLibrary } from '../../../src-main/library-folder/choice';
import { realDisk } from '../../../src-main/store/disk';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { appIn, profile, put, sendTo, storeIn } from '../support/library';
import { everythingIn, HUSSAR, STOCK } from '../support/whole-library';
import { freshElectron } from './electron/launched';

afterEach(() => void vi.unstubAllEnvs());

/** A running app on a stocked library, and an empty folder beside it. */
async function stocked(options = {}) {
  const folder = folderWith();
  const [old, empty, own] = ['old', 'empty', 'app'].map((name) => join(folder, name));
  vi.stubEnv('SANDTABLE_APP_FOLDER', own);
  mkdirSync(empty);
  const store = await storeIn(old);
  await store.addPhoto(HUSSAR);
  await store.save(STOCK);
  const before = await everythingIn(store);
  await store.close();
  const app = await appIn(old, options);
  const call = callThrough(sendTo(app));
  const change = (typed, move = true) => call('app/change-folder', { typed, move });
  const save = async (made) =>
    call('library/apply', { change: made, base: (await call('library/read', {})).revision });
  return { app, call, change, save, old, empty, own, before };
}

test('a moved library is whole, takes the next edit, opens next time, and leaves the old one as it was', async () => {
  const { app, change, save, old, empty, before } = await stocked();
  await change(`"${empty}"`);
  await save(put(profile('later')));
  await app.close();
  expect(chosenLibrary()).toBe(empty);
  expect(await everythingIn(await storeIn(empty))).toEqual({
    ...before,
    records: [...before.records, profile('later')],
  });
  expect(await everythingIn(await storeIn(old))).toEqual(before);
});

test('another library can be opened, and is never written over by a move', async () => {
  const { app, call, change, save, old, empty, before } = await stocked();
  await change(empty, false);
  await save(put(profile('other')));
  await expect(change(old)).rejects.toThrow('has a library already');
  await expect(change(empty)).rejects.toThrow('in the library itself');
  expect([app.library, chosenLibrary()]).toEqual([empty, empty]);
  await change(old, false);
  expect((await call('library/read', {})).records).toEqual(before.records);
});

test('a move that fills the disk changes nothing, and can be tried again', async () => {
  let full = true;
  const write = async (path, bytes) => {
    if (full && path.includes('photos')) throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
    return realDisk.write(path, bytes);
  };
  const { app, call, change, old, empty, own, before } = await stocked({ disk: { ...realDisk, write } });
  await expect(change(empty)).rejects.toThrow(/full/);
  expect([app.library, chosenLibrary()]).toEqual([old, join(own, 'library')]);
  full = false;
  await change(empty);
  expect((await call('library/read', {})).records).toEqual(before.records);
});

test('an edit during a move is refused, and not left behind', async () => {
  const { change, save, empty } = await stocked();
  const moving = change(empty);
  await expect(save(put(profile('meanwhile')))).rejects.toThrow('being moved');
  await moving;
});

async function withDriveAway() {
  const { app, change, empty, own } = await stocked();
  await change(empty);
  await app.close();
  renameSync(empty, `${empty}-away`);
  return { empty, own };
}

test('a command does not make an empty library in place of one that has gone', async () => {
  const { empty } = await withDriveAway();
  expect(await sandtable('check')).toMatchObject({
    code: 2,
    err: expect.stringContaining(`${empty} cannot be found`),
  });
});

test.each(['Try again', 'Use the usual folder', 'Quit'])(
  'Electron offers a way on from it: %s',
  async (answer) => {
    const { empty, own } = await withDriveAway();
    const { launch, becomeReady, dialog, call, app, windows } = await freshElectron();
    dialog.showMessageBoxSync.mockImplementation(({ buttons }) => {
      renameSync(`${empty}-away`, empty);
      return buttons.indexOf(answer);
    });
    await Promise.all([launch('--library='), becomeReady()]);
    if (answer === 'Quit') expect([app.exit.mock.calls, windows]).toEqual([[[0]], []]);
    else
      expect((await call('app/about', {})).folder).toBe(
        answer === 'Try again' ? empty : join(own, 'library'),
      );
  },
);
