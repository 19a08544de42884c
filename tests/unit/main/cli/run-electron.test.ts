import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { runElectron } from '../../../../src-main/cli/run-electron';
import { folderWith } from '../../support/folder';

const electronPackage = {
  'node_modules/electron/package.json': {},
  'node_modules/electron/index.js': `require('fs').writeFileSync(__dirname + '/downloaded', '')`,
};

/** Node stands in for the runtime: given the app's folder, it runs index.js there. */
function appThatDoes(script) {
  const dist = join(folderWith(), '../any/node_modules/electron/dist');
  return folderWith({
    ...electronPackage,
    'node_modules/electron/path.txt': relative(dist, process.execPath),
    'index.js': script,
  });
}

test('without its runtime, Electron is neither run nor downloaded', async () => {
  const app = folderWith(electronPackage);
  expect(await runElectron(app, 'library')).toEqual({ problem: "Electron's runtime is not installed." });
  expect(existsSync(join(app, 'node_modules/electron/downloaded'))).toBe(false);
});

test('the app is given its library', async () => {
  const app = appThatDoes(`require('fs').writeFileSync(__dirname + '/given', process.argv[2])`);
  expect(await runElectron(app, 'my library')).toEqual({ exitCode: 0 });
  expect(readFileSync(join(app, 'given'), 'utf8')).toBe('--library=my library');
});

test('a runtime that cannot start is a reason to use the browser, and a refused library is not', async () => {
  expect(await runElectron(appThatDoes('process.exit(127)'), 'library')).toEqual({
    problem: 'Electron would not start (exit code 127).',
  });
  expect(await runElectron(appThatDoes('process.exit(2)'), 'library')).toEqual({ exitCode: 2 });
  const gone = folderWith({ ...electronPackage, 'node_modules/electron/path.txt': 'electron' });
  expect(await runElectron(gone, 'library')).toEqual({ problem: expect.stringContaining('ENOENT') });
});
