import { ChildProcess } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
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

const posix = test.skipIf(process.platform === 'win32');

posix('where the sandbox is barred, an abort is explained with the command that mends it', async () => {
  const app = folderWith({
    ...electronPackage,
    'node_modules/electron/path.txt': 'electron',
    'node_modules/electron/dist/electron': '#!/bin/sh\nulimit -c 0\nkill -TRAP $$',
    'node_modules/electron/dist/chrome-sandbox': '',
    barred: '1\n',
    allowed: '0\n',
  });
  const dist = realpathSync(join(app, 'node_modules/electron/dist'));
  chmodSync(join(dist, 'electron'), 0o755);
  expect((await runElectron(app, 'library', join(app, 'barred'))).problem).toContain(
    `sudo chown root:root '${dist}/chrome-sandbox' && sudo chmod 4755 '${dist}/chrome-sandbox'`,
  );
  expect(await runElectron(app, 'library', join(app, 'allowed'))).toEqual({
    problem: 'Electron would not start (SIGTRAP).',
  });
});

posix("Electron is out of the terminal's reach, and is signalled once however often we are", async () => {
  const app = appThatDoes(`
    // This throws unless it leads a process group of its own.
    process.kill(-process.pid, 0);
    process.on('SIGTERM', () => process.exit());
    require('fs').writeFileSync(__dirname + '/ready', '');
    setTimeout(() => {}, 20_000);`);
  const kill = vi.spyOn(ChildProcess.prototype, 'kill');
  onTestFinished(() => kill.mockRestore());
  const running = runElectron(app, 'library');
  await vi.waitFor(() => readFileSync(join(app, 'ready')), 10_000);
  for (const signal of ['SIGINT', 'SIGINT', 'SIGTERM']) process.listeners(signal).at(-1)();
  expect(await running).toEqual({ exitCode: 0 });
  expect(kill).toHaveBeenCalledOnce();
});
