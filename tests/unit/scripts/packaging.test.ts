import { readFileSync } from 'node:fs';
import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import { lackingText, notice } from '../../../scripts/licences.js';
import { folderWith } from '../support/folder';

const config = await getConfig(process.cwd(), null, null);

test('rosters are offered on every system, and the Windows installer does not make them its own', () => {
  const endings = ({ fileAssociations = [] }) => fileAssociations.map(({ ext }) => ext);
  expect([...endings(config), ...endings(config.win)].filter((ext) => !/^sandtable/.test(ext))).toEqual([]);
  for (const system of [config.mac, config.linux]) expect(endings(system)).toEqual(['ros', 'rosz']);
  const keys = readFileSync(config.nsis.include, 'utf8').match(/Classes\\\.[^"]*/g);
  expect(new Set(keys)).toEqual(new Set(['Classes\\.${EXT}\\OpenWithProgids']));
});

test('the AppImage has the runtime that needs no libfuse2, and each portable launch its own folder', () => {
  expect(config).toMatchObject({
    toolsets: { appimage: expect.stringMatching(/^[1-9]/) },
    portable: { unpackDirName: true },
  });
});

test.each([
  ['saxes', /Copyright.*Permission to use/s],
  ['libheif-js', /libde265.*How to replace.*LESSER GENERAL PUBLIC LICENSE/s],
])('the notice of %s is whole', (name, text) => expect(notice(`node_modules/${name}`)).toMatch(text));

test('a package that only names its licence is found out', () => {
  const folder = folderWith({ 'package.json': { name: 'bare', version: '1.0.0', license: 'MIT' } });
  expect([notice(folder), notice('node_modules/saxes')].map(lackingText)).toEqual([['bare 1.0.0 (MIT)'], []]);
});
