import { join } from 'node:path';
import { armiesOf, PUBLISHED } from './pages/armies';
import { collectionOf } from './pages/collection';
import { printOf } from './pages/print';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';
import { runCli } from './support/processes';

test('an entry takes a profile that exists, lists its army, and lends the card its cropped photo', async ({
  app: { page },
}) => {
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  const uses = collection.panel.getByRole('list', { name: 'In armies' });
  await armiesOf(page).addSample();
  await shell.go('Collection');
  await collection.quickAdd('Hero');
  await collection.open('Hero');
  await expect(uses).toHaveText('No army uses these figures yet.');
  await collection.panel.getByRole('combobox', { name: /duel/i }).selectOption(`Albert (${PUBLISHED})`);
  await expect(uses).toContainText('fields its profile as Albert');

  await collection.panel.locator('[type=file]').setInputFiles('tests/fixtures/photos/sideways.jpg');
  await collection.press('Change photo 1');
  await page.getByRole('menuitem', { name: 'Crop for cards' }).click();
  const frame = page.getByRole('application', { name: 'Crop' });
  await frame.hover();
  const { x, y, width, height } = (await frame.boundingBox())!;
  await page.mouse.move(x + width, y + height);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
  await page.mouse.up();
  await expect(shell.dialog.getByRole('status')).toHaveText('40% wide and 40% high, 10% across and 10% down');
  await collection.press('Crop');

  await uses.getByRole('link', { name: PUBLISHED }).click();
  await page.getByRole('link', { name: 'Print cards' }).click();
  expect((await printOf(page).savePdf()).flatMap((sheet) => sheet.images)).toHaveLength(1);
});

test('the menu’s XLSX and CSV hold the same entries', async ({ app: { page }, folder }) => {
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  await collection.addSample();
  const read = [];
  for (const format of ['XLSX', 'CSV']) {
    const download = page.waitForEvent('download');
    await shell.menu('the collection', `Export everything as ${format}`);
    const file = join(folder, (await download).suggestedFilename());
    await (await download).saveAs(file);
    read.push(JSON.parse((await runCli('import', file, '--dry-run', '--json')).stdout));
  }
  expect(read[0]).toEqual(read[1]);
  const { entries, figures, painted } = read[0];
  await expect(collection.totals).toContainText(
    `${entries} entries · ${figures} figures owned · ${painted} painted`,
  );
});

test('an empty collection’s dialog for pasting passes axe', async ({ app: { page } }) => {
  const shell = shellOf(page);
  await shell.go('Collection');
  await collectionOf(page).press('Paste rows');
  await expect(shell.dialog).toBeVisible();
  await expectAccessible(page, 'dialog[open]');
});
