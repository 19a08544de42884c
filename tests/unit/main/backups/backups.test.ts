import { existsSync, readdirSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callThrough } from '#shared/app/api/client';
import { NEWS_PATH } from '#shared/app/api/news';
import { LIBRARY_FILE_PATH, WHAT_IS_LEFT } from '#shared/backups/api';
import { sandtable } from '../../support/cli';
import { faultyDisk } from '../../support/faulty-disk';
import { folderWith } from '../../support/folder';
import { appIn, entry, filesIn, game, put, remove, sendTo, step } from '../../support/library';
import { backupIn } from '../../support/library-files';
import { jpeg, photoOf } from '../../support/photos';
import { HUSSAR, HUSSAR_NAME, STOCK } from '../../support/whole-library';

const DAY = 24 * 60;

/** It starts at the real time, since files are stamped with that. */
function testClock() {
  let now = Date.now();
  const timers = new Set();
  return {
    now: () => new Date(++now),
    after(ms, work) {
      const timer = { at: now + ms, work };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async pass(minutes) {
      const end = now + minutes * 60_000;
      for (const timer of timers) {
        if (timer.at > end) continue;
        timers.delete(timer);
        now = Math.max(now, timer.at);
        await timer.work();
      }
      now = end;
    },
  };
}

async function running(folder = folderWith(), clock = testClock(), options = {}) {
  const app = await appIn(folder, { clock, ...options });
  const call = callThrough(sendTo(app));
  const read = () => call('library/read', {});
  const save = async (change) => call('library/apply', { change, base: (await read()).revision });
  const upload = (bytes) => call('photos/add', {}, { file: new Uint8Array(bytes).buffer });
  return {
    ...{ app, folder, clock, call, read, save, upload },
    status: () => call('backups/status', {}),
    restore: ({ id }) => call('restore/run', { id, replace: true }),
    stock: () => upload(HUSSAR).then(() => save(STOCK)),
  };
}

test('a backup follows each change within 15 minutes, and restoring one backs up what it replaces', async () => {
  const { clock, call, read, save, status, restore, stock } = await running();
  await clock.pass(60);
  expect(await status()).toMatchObject({ last: null, behind: false, backups: [] });
  await stock();
  await clock.pass(9);
  await save(put(entry('Later')));
  const early = await read();
  expect((await status()).behind).toBe(true);
  await clock.pass(6);
  await clock.pass(600);
  const { backups, behind, last } = await status();
  expect([backups.length, behind, last]).toEqual([1, false, backups[0].madeAt]);

  await save({ ...put(entry('New'), entry('Hussars'), game('g', 3), step('g', 3)), remove: ['Later'] });
  const late = await read();
  expect(await call('restore/preview', { id: backups[0].id })).toMatchObject({
    present: { photos: 0 },
    holdings: { photos: 1, entries: 2 },
    differences: {
      added: { names: ['Later'] },
      changed: { names: ['Hussars', 'g'] },
      removed: { names: ['New'] },
    },
  });
  expect(await read()).toEqual(late);
  await restore(backups[0]);
  expect((await read()).records).toEqual(early.records);
  expect(await call('library/read-game', { gameId: 'g' })).toHaveLength(2);
  await expect(
    call('library/apply', { change: put(entry('New')), base: late.revision }),
  ).rejects.toMatchObject({ code: 'conflict' });

  await restore((await status()).backups.find(({ beforeRestore }) => beforeRestore));
  expect((await read()).records).toEqual(late.records);
  expect(await call('library/read-game', { gameId: 'g' })).toHaveLength(3);
  expect((await call('library/check', {})).damage).toEqual([]);
});

test('a backup that fails is reported and tried again', async () => {
  let full = false;
  const disk = faultyDisk((operation) => full && operation === 'append' && 'ENOSPC');
  const { clock, status, stock, folder } = await running(undefined, undefined, { disk });
  await stock();
  full = true;
  await clock.pass(1);
  expect((await status()).problems).toEqual([expect.stringMatching(/^No backup could be made.* is full/)]);
  expect(readdirSync(join(folder, 'backups'))).toEqual([]);
  full = false;
  await clock.pass(2);
  expect(await status()).toMatchObject({ problems: [], behind: false });
});

test('a damaged library is restored from the backup made at closing, and its files are kept', async () => {
  const first = await running();
  await first.stock();
  const { records } = await first.read();
  await first.app.close();
  writeFileSync(join(first.folder, 'journal.jsonl'), 'spoilt');

  const { read, status, restore, save, clock, folder } = await running(first.folder, first.clock);
  expect((await read()).stopped).toMatch(/damaged/);
  await clock.pass(60);
  const { backups } = await status();
  expect(backups).toHaveLength(1);
  await restore(backups[0]);
  expect(await read()).toMatchObject({ records, stopped: null });
  await save(put(entry('After')));
  expect(Object.values(filesIn(join(folder, 'set-aside')))).toContain('spoilt');
});

test('a second folder gets each photo once, says when it has gone, and restores to a new computer', async () => {
  const second = folderWith({ 'file.txt': '' });
  const written = [];
  const disk = faultyDisk((operation, name) => void (operation === 'write' && written.push(name)));
  const old = await running(undefined, undefined, { disk });
  const choose = (folder) => old.call('backups/set-folder', { folder });
  await expect(choose('Backups')).rejects.toThrow(/whole path/);
  await expect(choose(join(second, 'nowhere'))).rejects.toThrow(/There is no folder/);
  await expect(choose(join(second, 'file.txt'))).rejects.toThrow(/is a file/);
  await expect(choose(old.folder)).rejects.toThrow(/in the library itself/);
  await old.stock();
  await choose(` "${second}" `);
  await old.clock.pass(15);

  renameSync(second, `${second}-unplugged`);
  await old.save(put(entry('Later')));
  await old.clock.pass(15);
  expect(await old.status()).toMatchObject({
    behind: false,
    problems: [expect.stringMatching(/Reconnect its drive/)],
  });
  expect(existsSync(second)).toBe(false);
  renameSync(`${second}-unplugged`, second);
  await old.clock.pass(15);
  const { last, ...status } = await old.status();
  expect(status).toMatchObject({ problems: [], second: { folder: second, last } });
  expect(written.filter((name) => name.startsWith(HUSSAR_NAME))).toHaveLength(2);

  const fresh = await running();
  await fresh.call('backups/set-folder', { folder: second });
  await fresh.restore((await fresh.status()).backups[0]);
  expect((await fresh.read()).records).toEqual((await old.read()).records);
  expect((await fresh.call('library/check', {})).damage).toEqual([]);
});

test('a photo stays while an entry, the bin, an undo or a backup may name it', async () => {
  const { app, clock, folder, save, upload, stock, call } = await running();
  const [binned, stray, recent] = ['binned', 'stray', 'recent'].map(jpeg);
  await stock();
  for (const bytes of [binned, stray]) await upload(bytes);
  await call('backups/make', {});
  await save({ ...put(entry('Bin', { photos: [photoOf(binned)], deletedAt: '2030' })), remove: ['Hussars'] });
  await clock.pass(40 * DAY);
  const held = () =>
    Object.values(filesIn(join(folder, 'photos')))
      .map((text) => text.slice(3))
      .sort();
  expect(held()).toEqual(['binned', 'hussar', 'stray']);
  await app.close();
  expect(held()).toEqual(['binned', 'hussar']);

  const soon = await running(folder);
  await soon.upload(recent);
  await soon.save(remove('a'));
  await soon.app.close();
  expect(held()).toContain('recent');
});

test('a photo is served, and check tells a missing one from an altered one', async () => {
  const { app, folder, call, stock, upload } = await running();
  await stock();
  const served = await sendTo(app)(`/photos/${HUSSAR_NAME}`);
  expect([served.headers.get('content-type'), Buffer.from(await served.arrayBuffer())]).toEqual([
    'image/jpeg',
    HUSSAR,
  ]);
  expect((await sendTo(app)('/photos/..%2Flock.json')).status).toBe(404);
  const damage = async () => (await call('library/check', {})).damage.join();
  writeFileSync(join(folder, 'photos', HUSSAR_NAME), 'other');
  expect(await damage()).toMatch(/a photo of "Hussars", has been altered/);
  await upload(HUSSAR);
  expect(await damage()).toBe('');
  rmSync(join(folder, 'photos', HUSSAR_NAME));
  expect(await damage()).toMatch(/a photo of "Hussars", is missing/);
});

test.each([
  ['goes back two hours', -120],
  ['was a year ahead', -365 * DAY],
])('after a clock that %s, backups are kept and copied in the order made', async (_, minutes) => {
  const { clock, call, save, status, app, folder } = await running();
  await call('backups/set-folder', { folder: folderWith() });
  for (let count = 1; count <= 15; count++) {
    if (count === 13) await clock.pass(minutes);
    await save(put(entry(`Entry-${count}`)));
    await call('backups/make', {});
  }
  await app.close();
  const { backups, behind, second, last } = await status();
  expect(backups.slice(0, 4).map(({ holdings }) => holdings.entries)).toEqual([15, 14, 13, 12]);
  expect([behind, second.last]).toEqual([false, last]);
  rmSync(join(folder, 'backups'), { recursive: true });
  expect((await status()).backups[0]).toMatchObject({ elsewhere: true, holdings: { entries: 15 } });
});

/** A closed library that has had six changes, with a backup of them all. */
async function sixChanges(second?) {
  const first = await running();
  if (second) await first.call('backups/set-folder', { folder: second });
  for (const name of 'abcdef') await first.save(put(entry(name)));
  await first.app.close();
  return first;
}

function cutInHalf(folder) {
  const path = join(folder, 'journal.jsonl');
  truncateSync(path, statSync(path).size >> 1);
}

function nameAsInFirstRelease(folder) {
  renameSync(backupIn(folder), backupIn(folder).replace(/-r\d+\./, '.'));
}

const lose = (folder, ...names) => names.forEach((name) => rmSync(join(folder, name), { recursive: true }));

test.each([
  ['its backup', (folder) => lose(folder, 'saved.jsonl', 'second-folder.json')],
  [
    'a backup of 1.0',
    (folder) => (lose(folder, 'saved.jsonl', 'second-folder.json'), nameAsInFirstRelease(folder)),
  ],
  ['the second folder', (folder) => lose(folder, 'saved.jsonl', 'backups')],
])(
  'a library behind %s is damaged and not backed up, and its restore outranks every backup',
  async (_, only) => {
    const { folder, clock } = await sixChanges(folderWith());
    cutInHalf(folder);
    only(folder);
    expect(await sandtable('check', '--library', folder)).toMatchObject({
      code: 1,
      err: expect.stringMatching(
        /has lost 4 saved changes.*has everything[^]*import .*\.sandtable with --replace/,
      ),
    });
    const { call, read, save, status, restore } = await running(folder, clock);
    expect((await read()).stopped).toContain('has lost 4');
    await clock.pass(60);
    await expect(call('backups/make', {})).rejects.toThrow('damaged');
    expect(await status()).toMatchObject({ damaged: true, backups: [{ holdings: { entries: 6 } }] });
    await restore((await status()).backups[0]);
    await clock.pass(-DAY);
    await save(put(entry('After')));
    await call('backups/make', {});
    expect((await status()).backups.map(({ holdings }) => holdings.entries)).toEqual([7, 6]);
    expect((await call('library/check', {})).damage).toEqual([]);
  },
);

test('a library behind what it called saved is damaged even with no backup, and can go on as it is', async () => {
  const { folder } = await sixChanges();
  cutInHalf(folder);
  lose(folder, 'backups');
  const { app, call, read, restore, save } = await running(folder);
  expect((await read()).stopped).toMatch(/has lost 4 saved changes.*No backup/);
  expect(await call('restore/preview', { id: WHAT_IS_LEFT })).toMatchObject({
    holdings: { entries: 2 },
    warnings: [],
  });
  await restore({ id: WHAT_IS_LEFT });
  await save(put(entry('After')));
  await app.close();
  expect(await sandtable('check', '--json', '--library', folder)).toMatchObject({
    code: 0,
    out: expect.stringContaining('"entries":3'),
  });
});

test('check notices a journal that is cut while the library is open', async () => {
  const { call, save, folder } = await running();
  for (const name of 'abcdef') await save(put(entry(name)));
  cutInHalf(folder);
  expect((await call('library/check', {})).damage).toEqual([expect.stringContaining('has lost 4')]);
});

test('a downloaded export tells the window what it left out', async () => {
  const { app, folder, stock } = await running();
  await stock();
  rmSync(join(folder, 'photos', HUSSAR_NAME));
  const heard = (await sendTo(app)(NEWS_PATH)).text();
  await (await sendTo(app)(LIBRARY_FILE_PATH)).arrayBuffer();
  await app.close();
  expect(await heard).toMatch(/was exported.*A photo of \\"Hussars\\" was left out/);
});
