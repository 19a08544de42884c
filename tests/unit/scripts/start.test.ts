import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder';

/** Runs `npm start`'s script in a project that is installed and built, under a Node that claims this version. */
function startUnder(version) {
  const project = folderWith({
    'package.json': { type: 'module' },
    'package-lock.json': { packages: {} },
    'claim.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' })`,
    'node_modules/vite/package.json': { bin: { vite: 'vite.js' } },
    'node_modules/vite/vite.js': '',
    'dist/main/cli.js': 'console.log(process.pid, ...process.argv.slice(2))',
  });
  cpSync('scripts', join(project, 'scripts'), { recursive: true });
  const args = ['--require', './claim.cjs', 'scripts/start.js', '--browser'];
  return spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
}

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])('Node %s is refused before any work', (version) => {
  expect(startUnder(version)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(`and this is ${version}.`),
  });
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s runs the app in the same process', (version) => {
  const { status, stdout, pid } = startUnder(version);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`${pid} --browser`)]);
});

test('all that is read before the check is in syntax that Node 12 knows', () => {
  const [start, check] = ['start', 'node-version'].map((name) => readFileSync(`scripts/${name}.js`, 'utf8'));
  expect((start + check).match(/^import .*/gm)).toEqual(["import './node-version.js';"]);
  // Of ES2020, it has only `import()`.
  const source = (start + check).replace('import(', 'load(');
  expect(new Linter().verify(source, { languageOptions: { ecmaVersion: 2019 } })).toEqual([]);
});
