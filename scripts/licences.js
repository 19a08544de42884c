// Gathers the licence of every package that the build takes code or fonts from.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inProject, readJson } from './programs.js';

const HEADING = `Sandtable is made with the data and the packages below, each under its own licence.
The licences of Electron and Chromium lie beside the installed app.`;
const NO_TEXT = 'The package has no licence file.';
const RULE = '='.repeat(78);

/** The folder of the package that a module belongs to, if any. */
function packageOf(moduleId) {
  return /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(moduleId.replaceAll('\\', '/'))?.[0];
}

function licenceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map(({ name }) => join(folder, name));
}

/**
 * A package may carry another's work in a folder of its own, as libheif-js does, with a licence beside it. What its
 * own files leave unsaid is in packaging/notices.
 */
export function notice(folder, usedFolders = []) {
  const { name, version, license } = readJson(join(folder, 'package.json'));
  const ours = inProject('packaging/notices', `${name}.txt`);
  const files = [...(existsSync(ours) ? [ours] : []), ...[folder, ...usedFolders].flatMap(licenceFiles)];
  const texts = new Set(files.map((file) => readFileSync(file, 'utf8').trim()));
  if (texts.size === 0 && !license) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  if (texts.size === 0) texts.add(NO_TEXT);
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
}

function paintsNotice() {
  const licence = readFileSync(inProject('shared/paints/data/LICENSE'), 'utf8').trim();
  return `The list of paints, from Arcturus5404/miniature-paints by Rick Fleuren (MIT)\n\n${licence}`;
}

export function collectLicences() {
  const used = new Map();
  return {
    /** Goes in every part of the build, workers included. */
    plugin: () => ({
      name: 'licences',
      generateBundle(_, bundle) {
        for (const id of Object.values(bundle).flatMap((output) => output.moduleIds ?? [])) {
          const folder = packageOf(id);
          if (folder) used.set(folder, (used.get(folder) ?? new Set()).add(dirname(id)));
        }
      },
    }),
    text() {
      const notices = [...used].map(([folder, inside]) => notice(folder, [...inside].sort()));
      return `${[HEADING, paintsNotice(), ...notices.sort()].join(`\n\n${RULE}\n\n`)}\n`;
    },
  };
}

/** The headings of the notices that only name a licence. */
export function lackingText(notices) {
  const bare = notices.split(RULE).filter((each) => each.includes(NO_TEXT));
  return bare.map((each) => each.trim().split('\n')[0]);
}
