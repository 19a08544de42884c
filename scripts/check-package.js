// Checks electron-builder.yml, and packs the app around an empty stand-in for Electron, so nothing is downloaded.
// That catches a misspelt key or a missing file. It does not show that the app launches: --smoke-test does.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { listPackage } from '@electron/asar';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { convertIcon } from 'app-builder-lib/out/util/iconConverter.js';
import { Arch, build as pack, Platform } from 'electron-builder';
import { lackingText } from './licences.js';
import { buildOrStop } from './prepare.js';
import { inProject, readJson, stop } from './programs.js';

const slashed = (path) => path.replaceAll('\\', '/').replace(/^\//, '');

function builtFiles() {
  return ['dist/main', 'dist/renderer']
    .flatMap((folder) => readdirSync(inProject(folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => slashed(relative(inProject(), join(entry.parentPath, entry.name))));
}

async function packedFiles(folder) {
  const electronDist = join(folder, 'electron');
  mkdirSync(join(electronDist, 'resources'), { recursive: true });
  writeFileSync(join(electronDist, 'electron'), '');
  await pack({
    projectDir: inProject(),
    targets: Platform.LINUX.createTarget('dir', Arch.x64),
    publish: 'never',
    config: { electronDist, electronFuses: null, directories: { output: join(folder, 'out') } },
  });
  const resources = join(folder, 'out/linux-unpacked/resources');
  if (!existsSync(join(resources, 'THIRD-PARTY-LICENCES.txt'))) stop('The packaged app lacks its licences.');
  const loose = join(resources, 'app.asar.unpacked/dist/renderer/assets');
  if (!existsSync(loose) || !readdirSync(loose).some((name) => name.startsWith('libheif-bundle-')))
    stop('libheif is sealed in the packaged app, where a user cannot replace it as its licence requires.');
  return listPackage(join(resources, 'app.asar')).map(slashed);
}

/** With no icon, electron-builder only warns, and uses Electron's. Windows and macOS make theirs from the largest. */
async function checkIcons({ directories }) {
  const roots = [inProject(directories.buildResources)];
  const { icons } = await convertIcon({ sources: [], fallbackSources: [], roots, format: 'set' });
  if (!icons.some(({ size }) => size >= 1024)) stop(`${roots[0]} has no icon of 1024 pixels.`);
}

buildOrStop();
const config = await getConfig(inProject(), null, null);
await validateConfiguration(config, { isEnabled: false });
await checkIcons(config);
const bare = lackingText(readFileSync(inProject('dist/licences.txt'), 'utf8'));
if (bare.length > 0) stop(`Put the text of each one's licence in packaging/notices:\n${bare.join('\n')}`);

const folder = mkdtempSync(join(tmpdir(), 'sandtable-package-'));
const packed = await packedFiles(folder).finally(() => rmSync(folder, { recursive: true, force: true }));

const { main } = readJson(inProject('package.json'));
const needed = new Set(['package.json', main, 'dist/renderer/index.html', ...builtFiles()]);
const missing = [...needed].filter((file) => !packed.includes(file));
const stray = packed.filter(
  (path) => !needed.has(path) && ![...needed].some((it) => it.startsWith(`${path}/`)),
);
if (missing.length > 0) stop(`The packaged app lacks:\n${missing.join('\n')}`);
if (stray.length > 0) stop(`The packaged app should not hold:\n${stray.join('\n')}`);
console.log(`The packaged app holds the ${needed.size} files that it needs, and no others.`);
