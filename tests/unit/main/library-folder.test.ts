import { existsSync, mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { callThrough } from '#shared/app/api/client';
import { NEWS_PATH } from '#shared/app/api/news';
import { secondFolderOf } from '../../../src-main/backups/second-folder';
import { listBackups } from '../../../src-main/backups/shelf';
import { withLibrary } from '../../../src-main/cli/with-library';
import { chosenLibrary } from '../../../src-main/library-folder/choice';
import { refusingWhile } from '../../../src-main/library-folder/guard';
import { addPhoto } from '../../../src-main/server/routes/photos';
import { realDisk } from '../../../src-main/store/disk';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { appIn, profile, put, sendTo, storeIn } from '../support/library';
import { everythingIn, HUSSAR, STOCK } from '../support/whole-library';
import { freshElectron } from './hosts/electron/launched';

afterEach(() => void vi.unstubAllEnvs());

/** A running app on a stocked library, and an empty folder beside it. */
async function stocked(options = {}) {
  const folder = folderWith();
  const [old, empty, own] = ['old', 'empty', 'app'].map((name) => join(folder, name));
  vi.stubEnv('SANDTABLE_APP_FOLDER', own);
  mkdirSync(empty);
  const store = await storeIn(old);
  await addPhoto(store, HUSSAR);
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
  expect(readdirSync(empty)).toEqual([]);
  await expect(change(dirname(old))).rejects.toThrow(/full/);
  expect(existsSync(join(dirname(old), 'Sandtable library'))).toBe(false);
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

test('an edit that was on its way to the old library is refused once the app has left it', async () => {
  const { app, change, empty } = await stocked();
  const { readable, writable } = new TransformStream();
  const late = app.handler(
    new Request('http://app/api/library/apply', { method: 'POST', body: readable, duplex: 'half' }),
  );
  await change(empty);
  await new Response(JSON.stringify({ change: put(profile('late')), base: 1 })).body.pipeTo(writable);
  expect(await (await late).text()).toContain('being moved');
});

test('a command that began on the old library changes nothing in the new one', async () => {
  const { call, change, old, empty } = await stocked();
  const command = withLibrary(old, async (library) => {
    await change(empty, false);
    await library.apply(put(profile('late')));
  });
  await expect(command).rejects.toThrow('has opened another library');
  expect((await call('library/read', {})).records).toEqual([]);
});

test('a restore that is under way when a move begins is refused', async () => {
  const store = await storeIn(folderWith());
  let leaving = false;
  const guarded = refusingWhile(() => leaving, store);
  const coming = { records: [profile('restored')], readGame: async () => [], async *kept() {} };
  const restoring = guarded.restore(coming, async () => 0);
  leaving = true;
  await expect(restoring).rejects.toThrow('being moved');
  await expect(addPhoto(guarded, HUSSAR)).rejects.toThrow('being moved');
  expect((await store.read()).records).toEqual([]);
});

test('closing waits for a move, and frees both libraries', async () => {
  let closing;
  const write = (path, bytes) => {
    if (path.includes('photos')) closing ??= app.close();
    return realDisk.write(path, bytes);
  };
  const { app, change, old, empty, before } = await stocked({ disk: { ...realDisk, write } });
  await change(empty);
  await closing;
  for (const folder of [old, empty]) expect(readdirSync(folder)).not.toContain('lock.json');
  expect(await everythingIn(await storeIn(empty))).toEqual(before);
});

test('a damaged game is named before anything is made in the new folder', async () => {
  const { change, empty, old } = await stocked();
  await change(empty);
  const [game] = readdirSync(join(empty, 'games'));
  writeFileSync(join(empty, 'games', game), 'scribble\n');
  mkdirSync(`${old}-2`);
  await expect(change(`${old}-2`)).rejects.toThrow(/not moved.*is damaged.*delete that game/);
  expect(readdirSync(`${old}-2`)).toEqual([]);
});

test('a library whose drive goes is not moved without its photos', async () => {
  const read = (path) => {
    if (path.startsWith(join(old, 'photos')) && existsSync(old)) renameSync(old, `${old}-away`);
    return realDisk.read(path);
  };
  let old = '?';
  const stock = await stocked({ disk: { ...realDisk, read } });
  ({ old } = stock);
  await expect(stock.change(stock.empty)).rejects.toThrow(old);
  expect(stock.app.library).toBe(old);
});

test('a library that another app holds is neither opened nor written over', async () => {
  const { app, change, save, old, empty } = await stocked();
  await appIn(empty);
  for (const move of [true, false]) await expect(change(empty, move)).rejects.toThrow('already open');
  await save(put(profile('still-here')));
  expect(app.library).toBe(old);
});

test('the folder above the library gets one of its own, which is not taken for another by a second name', async () => {
  const { app, change, old, empty } = await stocked();
  await change(dirname(old));
  expect(app.library).toBe(join(dirname(old), 'Sandtable library'));
  symlinkSync(dirname(old), join(empty, 'link'), 'junction');
  await expect(change(join(empty, 'link'))).rejects.toThrow(/is in .* already/);

  mkdirSync(join(empty, 'Sandtable library'));
  writeFileSync(join(empty, 'Sandtable library', 'letter.txt'), '');
  await expect(change(empty)).rejects.toThrow('has other files in it');
});

test('a moved library keeps its second folder, with a place of its own there', async () => {
  const { app, call, change, old, empty } = await stocked();
  const second = folderWith();
  await call('backups/set-folder', { folder: second });
  await change(empty);
  await app.close();
  const [was, is] = await Promise.all(
    [old, empty].map((folder) => secondFolderOf({ disk: realDisk, folder })),
  );
  expect(is.folder).toBe(second);
  expect(is.own.folder).not.toBe(was.own.folder);
  expect(await listBackups(is.own)).toHaveLength(1);
});

test('the windows hear nothing of the backups of a library that was left', async () => {
  const { app, change, empty } = await stocked();
  const heard = (await app.handler(new Request(`http://app${NEWS_PATH}`))).text();
  await change(empty, false);
  app.tell({ type: 'restored' });
  await app.close();
  expect(await heard).toContain('{"type":"moved"}\n{"type":"restored"}');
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
