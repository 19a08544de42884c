import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkDrive } from '../../../../src-main/store/drives';
import { appFolder } from '../../../../src-main/system/folders';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';

test.each([
  ['inside a drive', 'stick/games/library'],
  ['that is a whole drive', 'stick'],
])('a library %s is not taken for new while the drive is away', async (_, inside) => {
  const root = folderWith();
  const [stick, library, list] = ['stick', inside, 'app/drives.txt'].map((name) => join(root, name));
  let mounted = true;
  const deviceOf = async (path) => (existsSync(path) ? Number(mounted && path.startsWith(stick)) : null);
  const open = (folder) => checkDrive(folder, list, deviceOf);
  mkdirSync(stick);
  await open(library);
  await open(library);
  await open(join(root, 'at home'));
  expect(readFileSync(list, 'utf8')).toBe(`${stick}\n`);

  mounted = false;
  await expect(open(library)).rejects.toThrow(/is not connected. Reconnect it/);
  rmSync(stick, { recursive: true });
  await expect(open(library)).rejects.toThrow(/is not connected/);
  await open(`${stick}y`);

  // Files that were copied to where the drive used to be are a library like any other.
  mkdirSync(library, { recursive: true });
  writeFileSync(join(library, 'sandtable.json'), '');
  await open(library);
});

test('neither the app nor a command makes a library in place of a drive that is away', async () => {
  const root = folderWith();
  for (const name of ['HOME', 'APPDATA', 'XDG_CONFIG_HOME']) vi.stubEnv(name, root);
  onTestFinished(() => void vi.unstubAllEnvs());
  const stick = join(root, 'stick');
  mkdirSync(appFolder(), { recursive: true });
  writeFileSync(join(appFolder(), 'drives.txt'), `${stick}\n`);
  for (const command of ['check', '--no-open']) {
    const { code, err } = await sandtable(command, '--library', join(stick, 'library'));
    expect([code, err]).toEqual([1, expect.stringContaining(`the drive at ${stick} is not connected`)]);
  }
  expect(existsSync(stick)).toBe(false);
});
