import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findBrowser } from '../../../../../src-main/hosts/browser/find-browser';
import { folderWith } from '../../../support/folder';

test.each([
  ['linux', 'PATH', ['chromium', 'microsoft-edge']],
  ['win32', 'PROGRAMFILES(X86)', ['Microsoft/Edge/Application/msedge.exe']],
  [
    'win32',
    'LOCALAPPDATA',
    ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'],
  ],
])('on %s, a browser is found under %s', (platform, variable, programs) => {
  const folder = folderWith(Object.fromEntries(programs.map((program) => [program, ''])));
  expect(findBrowser({ [variable]: folder }, platform)).toBe(join(folder, programs[0]));
  expect(findBrowser({ [variable]: folderWith() }, platform)).toBeUndefined();
});

test('SANDTABLE_BROWSER comes first, and is refused if it names nothing', () => {
  const folder = folderWith({ chromium: '', mine: '' });
  const find = (name) => findBrowser({ PATH: folder, SANDTABLE_BROWSER: join(folder, name) }, 'linux');
  expect(find('mine')).toBe(join(folder, 'mine'));
  expect(() => find('missing')).toThrow(/SANDTABLE_BROWSER names .*missing, which does not exist/);
});
