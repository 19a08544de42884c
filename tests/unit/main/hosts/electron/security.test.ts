import { expect, test, vi } from 'vitest';
import { launched } from './launched';

test('every window is sandboxed and isolated, with no preload', async () => {
  const { windows } = await launched();
  const { pdf } = await import('../../../../../src-main/hosts/electron/printing');
  await pdf({ path: '/print.html', widthMm: 210, heightMm: 297 }, new AbortController().signal);
  expect(windows).toHaveLength(2);
  for (const { options } of windows) {
    expect(options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(options.webPreferences).not.toHaveProperty('preload');
  }
});

test.each([
  ['app://sandtable/#/armies', 'stays'],
  ['https://example.test/rules', 'goes to the browser'],
  ['http://example.test/', 'is dropped'],
  ['app://sandtable.example.test/', 'is dropped'],
  ['file:///stable.tsv', 'is dropped'],
])('a link to %s %s, and opens no window', async (url, fate) => {
  const { windows, pages, shell } = await launched();
  const preventDefault = vi.fn();
  windows[0].webContents.emit('will-frame-navigate', { url, isMainFrame: true, preventDefault });
  expect(preventDefault).toHaveBeenCalledTimes(fate === 'stays' ? 0 : 1);
  expect(pages.setWindowOpenHandler.mock.lastCall[0]({ url })).toEqual({ action: 'deny' });
  expect(shell.openExternal.mock.calls).toEqual(fate === 'goes to the browser' ? [[url], [url]] : []);
});

test('a display opens in a window as restricted as the first', async () => {
  const { pages } = await launched();
  const open = (url) => pages.setWindowOpenHandler.mock.lastCall[0]({ url });
  expect(open('app://sandtable/#/play/1?display=')).toMatchObject({
    action: 'allow',
    overrideBrowserWindowOptions: { webPreferences: { sandbox: true, nodeIntegration: false } },
  });
  expect(open('http://example.test/#/play/1?display=')).toEqual({ action: 'deny' });
});

test.each([
  ['media', false],
  ['geolocation', false],
  ['clipboard-read', false],
  ['openExternal', false],
  ['clipboard-sanitized-write', true],
])('the permission %s: %s', async (permission, granted) => {
  const { defaultSession } = (await launched()).session;
  const answer = vi.fn();
  defaultSession.setPermissionRequestHandler.mock.lastCall[0](null, permission, answer);
  expect(answer).toHaveBeenCalledExactlyOnceWith(granted);
  expect(defaultSession.setPermissionCheckHandler.mock.lastCall[0](null, permission)).toBe(granted);
});

test('no request leaves for the network', async () => {
  const { defaultSession } = (await launched()).session;
  const [{ urls }, listener] = defaultSession.webRequest.onBeforeRequest.mock.lastCall;
  const answer = vi.fn();
  listener({}, answer);
  expect(urls).toEqual(expect.arrayContaining(['http://*/*', 'https://*/*']));
  expect(answer).toHaveBeenCalledWith({ cancel: true });
  expect(defaultSession.setSpellCheckerEnabled).toHaveBeenCalledWith(false);
});

test('Chromium has no dictionary to download, and can look up no host', async () => {
  const { session, app } = await launched();
  expect(session.defaultSession.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
  expect(app.commandLine.appendSwitch).toHaveBeenCalledWith('host-resolver-rules', 'MAP * ~NOTFOUND');
});
