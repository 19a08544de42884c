import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { catalogueXml, REEF_WARS } from '../unit/support/catalogue-files';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';

test('game data is added as a folder and as loose files, and is deleted', async ({ app, folder }) => {
  const { page } = app;
  const shell = shellOf(page);
  const game = page.getByRole('region', { name: 'Reef Wars' });
  const accept = () => shell.dialog.getByRole('button', { name: 'Add', exact: true }).click();
  async function choose(button: string, files) {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: button }).last().click();
    await (await chooser).setFiles(files);
  }
  const loose = (files: Record<string, string>) =>
    Object.entries(files).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) }));
  await mkdir(join(folder, 'reef'));
  for (const [name, text] of Object.entries(REEF_WARS)) await writeFile(join(folder, 'reef', name), text);
  await app.open();
  await shell.find('add game data');

  await choose('Choose a folder', join(folder, 'reef'));
  await accept();
  await expect(game).toContainText(/2 factions.*Navy.*Pirates.*No army uses it/s);

  const navy = catalogueXml('Navy', { revision: 2, imports: ['Ships'] });
  await choose(
    'Choose a file',
    loose({ 'Navy.cat': navy, 'Sirens.cat': catalogueXml('Sirens').slice(0, 200) }),
  );
  await expect(shell.dialog.getByRole('alert')).toContainText(
    'Sirens.cat: It is game data, but it is cut off',
  );
  await choose('Choose a file', loose({ 'Navy.cat': navy, 'Sirens.cat': catalogueXml('Sirens') }));
  await expect(shell.dialog).toContainText('This catalogue is missing: "Ships"');
  await accept();
  await expect(game).toContainText(/Newest.*3 factions.*Older.*2 factions/s);

  await game.getByRole('button', { name: 'Delete' }).last().click();
  await expect(game).not.toContainText('2 factions');
  await page.getByRole('button', { name: 'Add the sample game' }).click();
  await expect(page.getByRole('region', { name: /^Tidewrack/ })).toContainText('2 factions');
});
