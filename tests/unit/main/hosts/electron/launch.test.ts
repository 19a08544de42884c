import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readArguments } from '../../../../../src-main/hosts/electron/arguments';
import { freshElectron, launched } from './launched';

const change = {
  label: 'Choose a theme',
  put: [{ kind: 'setting', id: 'setting-theme', value: 'dark' }],
  remove: [],
};

test('the app opens one window on app://, whose requests reach the library', async () => {
  const { windows, protocol, call, fetchInApp, dialog } = await launched();
  expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledExactlyOnceWith([
    {
      scheme: 'app',
      privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true },
    },
  ]);
  expect(windows).toMatchObject([
    { url: 'app://sandtable/', visible: true, options: { width: 1280, height: 800 } },
  ]);
  await call('library/apply', { base: 0, change });
  expect((await call('library/read', {})).records).toEqual(change.put);
  expect((await fetchInApp('app://elsewhere/api/news')).status).toBe(404);
  expect(dialog.showErrorBox).not.toHaveBeenCalled();
});

test('the window shows even if it is never painted while hidden, as under Wayland', async () => {
  const { launch, becomeReady, display, windows } = await freshElectron();
  display.paintsHiddenWindows = false;
  await Promise.all([launch(), becomeReady()]);
  expect(windows).toMatchObject([{ visible: true }]);
});

test('a second instance hands over its arguments and quits, without touching the library', async () => {
  const { app, launch, library, windows } = await freshElectron();
  app.requestSingleInstanceLock.mockReturnValue(false);
  await launch('stable.tsv');
  expect(app.requestSingleInstanceLock.mock.lastCall[0]).toMatchObject({
    library,
    files: [resolve('stable.tsv')],
  });
  expect(app.quit).toHaveBeenCalled();
  expect([existsSync(library), windows]).toEqual([false, []]);
});

test('the first instance comes forward and imports the file, but will not swap libraries', async () => {
  const { emit, windows, folder, listen, call, dialog } = await launched();
  const next = await listen();
  windows[0].minimized = true;
  await emit('second-instance', {}, [], '', { files: [join(folder, 'stable.tsv')] });
  expect(windows).toMatchObject([{ minimized: false }]);
  const { id, name } = await next();
  expect([name, await (await call('app/take-file', { id })).text()]).toEqual(['stable.tsv', 'Name\tSpeed']);

  await emit('second-instance', {}, [], '', { library: '/other', files: [] });
  expect(dialog.showErrorBox.mock.lastCall[1]).toContain('Quit it, and then open /other');
});

test('a file that launches the app on macOS waits for the window', async () => {
  const { launch, emit, becomeReady, folder, listen, windows } = await freshElectron();
  const launching = [launch(), emit('open-file', { preventDefault() {} }, join(folder, 'stable.tsv'))];
  becomeReady();
  await Promise.all(launching);
  expect(await (await listen())()).toMatchObject({ type: 'file', name: 'stable.tsv' });
  expect(windows).toHaveLength(1);
});

test('a file that cannot be read is named, and the app opens anyway', async () => {
  const { dialog, app } = await launched('missing.tsv');
  expect(dialog.showErrorBox.mock.lastCall[1]).toContain('missing.tsv could not be read');
  expect(app.exit).not.toHaveBeenCalled();
});

test.each([
  ['linux', 1],
  ['darwin', 0],
])('on %s, closing the window quits %i times', async (platform, times) => {
  const { app, windows } = await launched();
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  windows[0].destroy();
  spy.mockRestore();
  expect(app.quit).toHaveBeenCalledTimes(times);
});

test('the dock opens a closed window again, and a crashed one reloads', async () => {
  const { emit, windows } = await launched();
  windows[0].destroy();
  await emit('activate');
  windows[1].webContents.emit('render-process-gone', {}, { reason: 'oom' });
  expect(windows[1].reload).toHaveBeenCalledOnce();
});

test('a window that keeps crashing can be given up', async () => {
  const { windows, dialog } = await launched();
  dialog.showMessageBoxSync.mockReturnValue(1);
  windows[0].webContents.emit('render-process-gone', {}, { reason: 'launch-failed' });
  expect(windows[0].reload).not.toHaveBeenCalled();
  expect(windows[0].destroyed).toBe(true);
});

test.each([
  ['Stay', 0],
  ['Leave', 1],
])('a window with unsaved edits asks before it closes: %s', async (answer, closings) => {
  const { windows, dialog } = await launched();
  dialog.showMessageBoxSync.mockImplementation((_, { buttons }) => buttons.indexOf(answer));
  const preventDefault = vi.fn();
  windows[0].webContents.emit('will-prevent-unload', { preventDefault });
  expect(dialog.showMessageBoxSync).toHaveBeenCalledOnce();
  expect(preventDefault).toHaveBeenCalledTimes(closings);
});

test('a window that objects to closing has a moment to save its typing before the user is asked', async () => {
  const { windows, dialog } = await launched();
  const object = () => windows[0].webContents.emit('will-prevent-unload', { preventDefault() {} });
  windows[0].close();
  object();
  await expect.poll(() => windows[0].close.mock.calls, { timeout: 60_000 }).toHaveLength(2);
  expect(dialog.showMessageBoxSync).not.toHaveBeenCalled();
  object();
  expect(dialog.showMessageBoxSync).toHaveBeenCalledOnce();
});

test('a quit that typing held up is taken up again, unless the user has since chosen to stay', async () => {
  const { app, windows } = await launched();
  const object = () => windows[0].webContents.emit('will-prevent-unload', { preventDefault() {} });
  app.emit('before-quit');
  windows[0].emit('close');
  object();
  await expect.poll(() => app.quit.mock.calls, { timeout: 60_000 }).toHaveLength(1);
  object();
  windows[0].emit('close');
  object();
  await expect.poll(() => windows[0].close.mock.calls, { timeout: 60_000 }).toHaveLength(1);
  expect(app.quit).toHaveBeenCalledOnce();
});

test('quitting frees the library first', async () => {
  const first = await launched();
  await first.call('library/apply', { base: 0, change });
  await first.quit();
  expect(first.app.exit).toHaveBeenCalledExactlyOnceWith(0);
  const second = await launched(`--library=${first.library}`);
  expect((await second.call('library/read', {})).revision).toBe(1);
});

test('a library that the browser host has open is shown there', async () => {
  const { launch, becomeReady, folder, library, app, windows } = await freshElectron();
  const { startBrowserHost } = await import('../../../../../src-main/hosts/browser/start');
  const openWindow = vi.fn();
  vi.stubEnv('SANDTABLE_APP_FOLDER', folder);
  onTestFinished(vi.unstubAllEnvs);
  const host = await startBrowserHost({ library, renderer: library, openWindow });
  onTestFinished(() => host.close());
  await Promise.all([launch(), becomeReady()]);
  expect(openWindow).toHaveBeenCalledExactlyOnceWith(host.address);
  expect([app.exit.mock.calls, windows]).toEqual([[[0]], []]);
});

test('a library that cannot be opened is explained in a dialog', async () => {
  const { launch, becomeReady, library, app, dialog } = await freshElectron();
  writeFileSync(library, 'not a folder');
  await Promise.all([launch(), becomeReady()]);
  expect(dialog.showErrorBox.mock.lastCall[1]).toContain(library);
  expect(app.exit).toHaveBeenCalledExactlyOnceWith(2);
});

test.each([
  [['a.ros', '--no-sandbox'], true, { files: [resolve('a.ros')], smokeTest: false }],
  [
    ['--inspect', '.', '--library', 'mine', 'a.ros'],
    false,
    { library: resolve('mine'), files: [resolve('a.ros')] },
  ],
  [[pathToFileURL('my army.ros').href], true, { files: [resolve('my army.ros')] }],
  [['.', '--smoke-test'], false, { library: undefined, files: [], smokeTest: true }],
])('the arguments %j', (args, packaged, read) => {
  expect(readArguments(args, packaged)).toMatchObject(read);
});
