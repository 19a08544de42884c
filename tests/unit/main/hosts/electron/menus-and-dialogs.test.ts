import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { menuTemplate } from '../../../../../src-main/hosts/electron/menu';
import { launched } from './launched';

const items = (template) => template.flatMap((menu) => menu.submenu ?? []);

function choose({ Menu }, label) {
  const template = Menu.buildFromTemplate.mock.calls[0][0];
  return items(template)
    .find((item) => item.label?.replace('&', '') === label)
    .click();
}

test('on macOS the menus begin with the app menu, and keep the roles that copy and paste need', () => {
  const template = menuTemplate('darwin', {});
  expect(template[0]).toEqual({ role: 'appMenu' });
  expect(items(template).map((item) => item.role)).toEqual(
    expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll']),
  );
});

test('of the keys that the menu shows, it registers only those that the page does not handle', () => {
  const sent = items(menuTemplate('win32', { send: (command) => command })).filter((item) => item.click?.());
  expect(sent.map((item) => [item.click(), item.accelerator, item.registerAccelerator])).toEqual([
    ['import', 'CmdOrCtrl+O', undefined],
    ['undo', 'CmdOrCtrl+Z', false],
    ['redo', 'Shift+CmdOrCtrl+Z', false],
    ['find', 'CmdOrCtrl+K', false],
    ['help', 'F1', false],
    ['keys', undefined, false],
  ]);
});

test('with no window open, Import opens one and reaches its page, and Undo does nothing', async () => {
  const electron = await launched();
  electron.windows[0].destroy();
  await choose(electron, 'Undo');
  expect(electron.windows).toHaveLength(1);
  await choose(electron, 'Import…');
  expect(electron.windows[1].visible).toBe(true);
  expect(await (await electron.listen())()).toEqual({ type: 'menu', command: 'import' });
});

test('a command from the menu reaches the page as news', async () => {
  const electron = await launched();
  const next = await electron.listen();
  choose(electron, 'Undo');
  expect(await next()).toEqual({ type: 'menu', command: 'undo' });
});

test('only text has a context menu', async () => {
  const { windows, menu } = await launched();
  windows[0].webContents.emit('context-menu', {}, { isEditable: false, selectionText: '' });
  expect(menu.popup).not.toHaveBeenCalled();
  windows[0].webContents.emit('context-menu', {}, { isEditable: true, selectionText: '' });
  expect(menu.popup).toHaveBeenCalledOnce();
});

test('dialogs give null when cancelled, and open where the last one ended', async () => {
  const { dialog, folder } = await launched();
  const { createDialogs } = await import('../../../../../src-main/hosts/electron/dialogs');
  const { askSavePath, askFolder } = createDialogs({ show: vi.fn() });
  expect(await askSavePath('Cards.pdf')).toBeNull();
  expect(dialog.showSaveDialog.mock.lastCall[1]).toMatchObject({
    defaultPath: join(tmpdir(), 'Cards.pdf'),
    filters: [{ extensions: ['pdf'] }],
  });

  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath: join(folder, 'Mine.pdf') });
  expect(await askSavePath('Cards.pdf')).toBe(join(folder, 'Mine.pdf'));
  expect(await askFolder('Back up to')).toBeNull();
  expect(dialog.showOpenDialog.mock.lastCall[1]).toMatchObject({ title: 'Back up to', defaultPath: folder });
});

test('a file that the page makes is saved where the last one was, and a failure is told', async () => {
  const { startDownload, dialog, folder } = await launched();
  startDownload('First.txt', join(folder, 'First.txt')).emit('done', {}, 'completed');
  startDownload('Second.txt', '').emit('done', {}, 'cancelled');
  expect(dialog.showErrorBox).not.toHaveBeenCalled();

  const third = startDownload('Third.txt', '');
  expect(third.setSaveDialogOptions.mock.lastCall[0]).toMatchObject({
    defaultPath: join(folder, 'Third.txt'),
    filters: [{ extensions: ['txt'] }],
    properties: expect.arrayContaining(['showOverwriteConfirmation']),
  });
  third.emit('done', {}, 'interrupted');
  expect(dialog.showErrorBox.mock.lastCall[1]).toContain('Third.txt was not saved');
});
