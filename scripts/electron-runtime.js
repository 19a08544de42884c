import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './programs.js';

const DOWNLOAD_MINUTES = 10;

/** Has the `electron` package in `folder` fetch its runtime if it lacks it. Gives the reason if it cannot. */
export function installElectron(folder) {
  if (existsSync(join(folder, 'path.txt')) && existsSync(join(folder, 'dist/version'))) return undefined;

  const needed = /[\d.]+/.exec(readJson(join(folder, 'package.json')).engines.node)[0];
  if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) < 0) {
    return `Electron needs Node ${needed} or later to download its runtime, and this is ${process.versions.node}.`;
  }

  console.log('Downloading Electron…');
  const { status, stderr, error } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    stdio: ['ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
    timeout: DOWNLOAD_MINUTES * 60_000,
  });
  if (status === 0) return undefined;
  const cause = error?.message ?? /^\w*Error.*/m.exec(stderr)?.[0] ?? `its installer exited with ${status}`;
  return `Electron's runtime could not be downloaded (${cause}).`;
}
