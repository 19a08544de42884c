import { existsSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { benchTable } from '../../../scripts/bench-table.js';
import { installElectron } from '../../../scripts/electron-runtime.js';
import { isBuilt, missingPackages } from '../../../scripts/prepare.js';
import { summary, tally } from '../../../scripts/tally.js';
import { folderWith } from '../support/folder';

test("a package is missing when it is absent or at another version, but not when it is another system's", () => {
  const project = folderWith({
    'package-lock.json': {
      packages: {
        '': {},
        'node_modules/present': { version: '1.0.0' },
        'node_modules/old': { version: '2.0.0' },
        'node_modules/absent': { version: '1.0.0' },
        'node_modules/for-macos': { version: '1.0.0', optional: true },
      },
    },
    'node_modules/present/package.json': { version: '1.0.0' },
    'node_modules/old/package.json': { version: '1.0.0' },
  });
  expect(missingPackages(project)).toEqual(['node_modules/old', 'node_modules/absent']);
});

test('a build serves until a source changes or a part of it goes', () => {
  const project = folderWith({
    'shared/dice/roll.ts': '',
    'dist/main/cli.js': '',
    'dist/renderer/index.html': '',
  });
  const touch = (path, hours) =>
    utimesSync(join(project, path), new Date(), Date.now() / 1000 + hours * 3600);
  touch('dist/main/cli.js', 2);
  touch('dist/renderer/index.html', 2);
  expect(isBuilt(project)).toBe(true);
  touch('shared/dice/roll.ts', 3);
  expect(isBuilt(project)).toBe(false);
  touch('shared/dice/roll.ts', 1);
  rmSync(join(project, 'dist/main/cli.js'));
  expect(isBuilt(project)).toBe(false);
});

describe("Electron's runtime, with a stand-in for its installer", () => {
  const electron = (node, installer, files = {}) =>
    folderWith({ 'package.json': { engines: { node } }, 'install.js': installer, ...files });
  const succeeds = `require('fs').writeFileSync(__dirname + '/ran', '')`;

  beforeEach(() => vi.spyOn(console, 'log').mockImplementation(() => {}).mockRestore);

  test('is fetched when missing, and only then', () => {
    const missing = electron('>= 18.0.0', succeeds);
    const present = electron('>= 18.0.0', succeeds, { 'path.txt': 'electron', 'dist/version': '1' });
    expect([installElectron(missing), installElectron(present)]).toEqual([undefined, undefined]);
    expect([missing, present].map((folder) => existsSync(join(folder, 'ran')))).toEqual([true, false]);
  });

  test('a failed download gives its cause', () => {
    const folder = electron(
      '>= 18.0.0',
      `console.error(new TypeError('fetch failed').stack); process.exit(1)`,
    );
    expect(installElectron(folder)).toBe(
      "Electron's runtime could not be downloaded (TypeError: fetch failed).",
    );
  });

  test('a Node that is too old for the installer does not run it', () => {
    const folder = electron('>= 100.2.0', succeeds);
    expect(installElectron(folder)).toContain('needs Node 100.2.0 or later');
    expect(existsSync(join(folder, 'ran'))).toBe(false);
  });
});

test.each([
  ['all is well', [true], [true, { passed: 7, failed: 0 }], '7 passed, 0 failed, 0 skipped', 0],
  [
    'tests are skipped',
    [true],
    [true, { passed: 7, failed: 0, skipped: 2 }],
    '7 passed, 0 failed, 2 skipped',
    0,
  ],
  [
    'a check fails',
    [false],
    [true, { passed: 7, failed: 0 }],
    'Failed: lint\n7 passed, 1 failed, 0 skipped',
    1,
  ],
  ['tests fail', [true], [false, { passed: 5, failed: 2 }], 'Failed: unit\n5 passed, 2 failed, 0 skipped', 1],
  [
    'a test file does not load',
    [true],
    [false, { passed: 5, failed: 0 }],
    'Failed: unit\n5 passed, 1 failed, 0 skipped',
    1,
  ],
  [
    'no test runs',
    [true],
    [true, { passed: 0, failed: 0 }],
    'Failed: unit\n0 passed, 1 failed, 0 skipped',
    1,
  ],
])('the closing lines when %s', (_, lint, unit, text, exitCode) => {
  expect(summary([tally('lint', ...lint), tally('unit', ...unit)])).toEqual({ text, exitCode });
});

test('the table of benchmarks marks what misses its target, or was not measured', () => {
  const table = benchTable([
    { work: 'key', figure: 12.345, unit: 'ms', target: { atMost: 50 } },
    { work: 'duels', figure: 4200, unit: 'a second', target: { atLeast: 5000 } },
    { work: 'launch', figure: NaN, unit: 'ms', target: { atMost: 2000 } },
    { work: 'start', figure: 80, unit: 'ms' },
  ]);
  expect(table.split('\n').slice(2)).toEqual([
    '| key    | 12.3 ms        | at most 50 ms           | met    |',
    '| duels  | 4,200 a second | at least 5,000 a second | MISSED |',
    '| launch | NaN ms         | at most 2,000 ms        | MISSED |',
    '| start  | 80 ms          |                         |        |',
  ]);
});
