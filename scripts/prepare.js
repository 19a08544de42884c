import './node-version.js';
import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inProject, npm, readJson, runTool, stop } from './programs.js';

/** The locked packages that are absent, or at another version. Optional ones belong to particular systems. */
export function missingPackages(project) {
  const { packages } = readJson(join(project, 'package-lock.json'));
  return Object.keys(packages).filter((path) => {
    if (path === '' || packages[path].optional) return false;
    const manifest = join(project, path, 'package.json');
    return !existsSync(manifest) || readJson(manifest).version !== packages[path].version;
  });
}

export function installPackages() {
  const [missing] = missingPackages(inProject());
  if (!missing) return;
  // `npm ci` begins by emptying the folder, which would take it from under the checkout that owns it.
  if (lstatSync(inProject('node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    stop(`${missing} is missing or out of date, and node_modules is a link. Run \`npm ci\` where it leads.`);
  }
  console.log('Installing packages…');
  if (!npm('ci', '--include=dev', '--no-audit', '--no-fund')) stop('The packages could not be installed.');
}

/** Folders count too, since that is where a deletion shows. */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

const sources = [
  'docs/images',
  'docs/manual',
  'packaging/notices',
  'shared',
  'src-main',
  'src-renderer',
  'package.json',
  'package-lock.json',
  'svelte.config.js',
  'vite.config.ts',
];

export function isBuilt(project) {
  const newest = (paths) => paths.map((path) => lastChange(join(project, path)));
  return Math.min(...newest(['dist/renderer/index.html', 'dist/main/cli.js'])) > Math.max(...newest(sources));
}

/** Builds, unless nothing has changed since the last build. Says whether there is a build to use. */
export function build() {
  if (isBuilt(inProject())) return true;
  console.log('Building…');
  return runTool('vite', ['build', '--logLevel', 'warn']);
}

export function buildOrStop() {
  if (!build())
    stop('The build failed. If an older Node installed the packages, delete node_modules and try again.');
}
