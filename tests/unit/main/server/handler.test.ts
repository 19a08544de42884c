import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callThrough } from '#shared/app/api/client';
import { InputError } from '#shared/base/input-error';
import { defaultLibraryFolder } from '../../../../src-main/system/folders';
import { folderWith } from '../../support/folder';
import { appIn, sendTo } from '../../support/library';

test("it serves the renderer's files under a policy, and nothing outside their folder", async () => {
  const folder = folderWith();
  const renderer = join(folder, 'renderer');
  mkdirSync(renderer);
  writeFileSync(join(renderer, 'index.html'), '<h1>Sandtable</h1>');
  const send = sendTo(await appIn(folder, { renderer }));
  const page = await send('/?x=1');
  expect([await page.text(), page.headers.get('content-type')]).toEqual([
    '<h1>Sandtable</h1>',
    'text/html; charset=utf-8',
  ]);
  expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
  for (const path of [
    '/none.js',
    '/../lock.json',
    '/..%2flock.json',
    '/..%5clock.json',
    '/api/library/read',
  ]) {
    expect((await send(path)).status, path).toBe(404);
  }
});

test('it validates every request', async () => {
  const send = sendTo(await appIn(folderWith()));
  const call = callThrough(send);
  await expect(call('library/read-game', { gameId: '../../journal' })).rejects.toThrow(/not valid at gameId/);
  await expect(call('constructor', {})).rejects.toThrow(InputError);
  expect((await send('/api/library/read', { method: 'POST', body: '{' })).status).toBe(400);
});

test('it counts windows by their streams, and gives an opened file to one of them', async () => {
  const counts = [];
  const app = await appIn(folderWith(), { onWindows: (count) => counts.push(count) });
  const call = callThrough(sendTo(app));
  const news = (await sendTo(app)('/api/news')).body.getReader();
  const next = async () => JSON.parse(Buffer.from((await news.read()).value).toString());
  expect([await next(), app.windows]).toEqual([{ type: 'hello' }, 1]);

  app.offerFile('army.rosz', new Blob([new Uint8Array([0, 255])]));
  const { id } = await next();
  expect([...new Uint8Array(await (await call('app/take-file', { id })).arrayBuffer())]).toEqual([0, 255]);
  expect(await call('app/take-file', { id })).toBeNull();
  await news.cancel();
  expect(counts).toEqual([1, 0]);
});

test.each([
  ['linux', {}, '/home/me', '/home/me/.config/Sandtable/library'],
  ['linux', { XDG_CONFIG_HOME: '/conf' }, '/home/me', '/conf/Sandtable/library'],
  ['darwin', {}, '/Users/me', '/Users/me/Library/Application Support/Sandtable/library'],
  ['win32', { APPDATA: 'D:\\Roaming' }, 'C:\\Users\\me', 'D:\\Roaming\\Sandtable\\library'],
])('the default library on %s with %j', (platform, env, home, folder) => {
  expect(defaultLibraryFolder(platform, env, home)).toBe(folder);
});
