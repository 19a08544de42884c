import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { LibraryInUse } from '../../../../src-main/store/lock';
import { openStore } from '../../../../src-main/store/store';
import { folderWith } from '../../support/folder';
import { appIn, profile, put, storeIn } from '../../support/library';

const NEVER = 1e9;
const readLock = (folder) => JSON.parse(readFileSync(join(folder, 'lock.json'), 'utf8'));

test('commands take turns, and each sees what the last wrote', async () => {
  const folder = folderWith();
  const names = ['a', 'b', 'c', 'd'];
  await Promise.all(
    names.map(async (name) => {
      const store = await storeIn(folder);
      await store.save(put(profile(name)));
      await store.close();
    }),
  );
  expect((await (await storeIn(folder)).names()).toSorted()).toEqual(names);
});

test("a killed process's lock is taken at once, and noted", async () => {
  const folder = folderWith();
  const store = await storeIn(folder);
  const lock = readLock(folder);
  await store.close();
  const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
  writeFileSync(join(folder, 'lock.json'), JSON.stringify({ ...lock, pid: child.pid }));
  const lockTimes = { heartbeat: NEVER, silence: NEVER, patience: 0 };

  await expect(openStore(folder, { lockTimes })).rejects.toThrow(`(process ${child.pid})`);
  child.kill('SIGKILL');
  await once(child, 'exit');
  const next = await storeIn(folder, { lockTimes: { ...lockTimes, patience: NEVER } });
  expect(await next.check()).toMatchObject({ damage: [], notes: [expect.stringContaining('lock')] });
});

test('a holder keeps touching its lock', async () => {
  const folder = folderWith();
  await storeIn(folder, { lockTimes: { heartbeat: 10, silence: NEVER, patience: NEVER } });
  const touched = () => statSync(join(folder, 'lock.json')).mtimeMs;
  const first = touched();
  await expect.poll(touched, { timeout: 60_000 }).toBeGreaterThan(first);
});

test('a sleeper loses its lock, stops writing, and both versions are kept', async () => {
  const folder = folderWith();
  const lockTimes = { heartbeat: NEVER, silence: 100, patience: NEVER };
  const sleeper = await storeIn(folder, { lockTimes });
  await sleeper.save(put(profile('Before')));
  const other = await storeIn(folder, { lockTimes });
  await other.save(put(profile('Theirs')));

  const error = await sleeper.save(put(profile('Mine'))).catch((thrown) => thrown);
  expect(error).toMatchObject({
    code: 'stopped',
    message: expect.stringContaining("took the library's lock"),
  });
  await sleeper.close();
  await other.save(put(profile('After')));
  expect(await other.names()).toEqual(['Before', 'Theirs', 'After']);
  expect(await (await storeIn(/is kept in (.*)\.$/.exec(error.message)[1])).names()).toEqual([
    'Before',
    'Mine',
  ]);
});

test('a second launch reaches the running app', async () => {
  const folder = folderWith();
  await appIn(folder, { show: (window) => `window: ${window}` });
  const error = await appIn(folder).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LibraryInUse);
  expect(await error.call('app/show', { window: true })).toEqual({ address: 'window: true' });
});

test('a copy of an open library is a library of its own', async () => {
  const [folder, copy] = [folderWith(), folderWith()];
  await appIn(folder);
  cpSync(folder, copy, { recursive: true });
  expect(await (await storeIn(copy)).save(put(profile('a')))).toEqual({ revision: 1 });
});

test.skipIf(process.platform === 'win32')('only its user can read the lock or reach the socket', async () => {
  const folder = folderWith();
  await appIn(folder);
  expect(statSync(join(folder, 'lock.json')).mode & 0o077).toBe(0);
  expect(statSync(dirname(readLock(folder).socket.path)).mode & 0o077).toBe(0);
});

test('a running app is reached after the computer has changed its name', async () => {
  const folder = folderWith();
  await appIn(folder);
  writeFileSync(
    join(folder, 'lock.json'),
    JSON.stringify({ ...readLock(folder), computer: 'Anns-Mac.local' }),
  );
  const lockTimes = { heartbeat: NEVER, silence: NEVER, patience: 0 };
  await expect(openStore(folder, { lockTimes })).rejects.toBeInstanceOf(LibraryInUse);
});
