import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { previewOf } from './pages/import-preview';
import { expect, test } from './support/app';
import { spawnCli } from './support/processes';

test.use({ locale: 'de-DE' });

test('numbers are shown in the user’s locale, and JSON is the same in any', async ({ app, page, folder }) => {
  const sheet = join(folder, 'figures.csv');
  await writeFile(sheet, 'Name,Qty,Painted,Price\nLegion,1200,1500,1200.50\n');
  const dryRun = async (LC_ALL, ...flags) =>
    (await spawnCli(['import', sheet, '--dry-run', ...flags, '--library', app.library], { LC_ALL }).ended)
      .stdout;
  expect(await dryRun('de_DE.UTF-8')).toContain('Figures owned: 1.200');
  expect(await dryRun('de_DE.UTF-8', '--json')).toBe(await dryRun('en_GB.UTF-8', '--json'));

  await app.cli('import', sheet);
  await app.open('#/collection');
  await expect(page.getByRole('main')).toContainText(/1\.200 figures.*1\.200,50 spent/s);
});

test('prices, dates and lengths are read and written as a German would', async ({ app, page }) => {
  const preview = previewOf(page);
  await page.getByRole('button', { name: 'Skip this' }).click();
  await preview.choose('Figuren.csv', Buffer.from('Name;Qty;Price;Bought\nLegion;24;12,5;03/04/2026\n'));
  await expect(preview.dialog.getByRole('radio', { name: 'The day comes first' })).toBeChecked();
  await preview.button('Import 1 entry').click();
  await expect(page.getByRole('main')).toContainText('€12,50 spent');

  await app.open('#/play/scenarios');
  await page.getByRole('button', { name: 'New scenario' }).click();
  await page.getByRole('button', { name: 'Write it' }).click();
  await page.getByRole('tab', { name: 'Map' }).click();
  await page.getByLabel('Inches across').fill('91,5 cm');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Inches across')).toHaveValue('36');
  await expect(page.getByRole('main')).toContainText('91,4 cm');

  const other = await app.newWindow('#/settings');
  await other.getByRole('radio', { name: 'Inches', exact: true }).check();
  await expect(page.getByRole('main')).not.toContainText('91,4 cm');
});
