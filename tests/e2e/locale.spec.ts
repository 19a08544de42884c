import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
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
