import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { keyOf } from '../../src-main/hosts/browser/private-files';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';

test('a first launch leads to a duel in one click, and its samples can be removed', async ({ app, page }) => {
  const play = playPage(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome to Sandtable');
  await page.getByRole('navigation').getByRole('link', { name: 'Rules' }).click({ trial: true });
  await expectAccessible(page);

  await page.getByRole('checkbox', { name: 'duel' }).check();
  await page.getByRole('button', { name: 'Fight a first duel' }).click();
  await expect(play.asked).toBeVisible();
  await expect(async () => {
    await page.keyboard.press('Space');
    await expect(play.result).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });

  await play.saved();
  await app.open();
  await expect(shellOf(page).title).toHaveText('In hand');

  await app.open('#/settings/samples');
  await expect(page.getByRole('region', { name: 'Backups' })).toContainText('Back up now');
  await expect(page.getByRole('button', { name: 'Remove the samples' })).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Samples' })).toContainText('32');
  await page.getByRole('button', { name: 'Remove the samples' }).click();
  await shellOf(page).saved();
  expect(JSON.parse((await app.cli('check', '--json')).stdout)).toMatchObject({
    ok: true,
    profiles: 0,
    armies: 0,
    games: 1,
  });
});

test('the welcome leads to the virtual table, and a library of armies opens on the home', async ({
  app,
  page,
}) => {
  await page.getByRole('button', { name: 'Nothing yet' }).click();
  await page.getByRole('link', { name: 'Play against a bot' }).click();
  await expect(page.getByRole('radio', { name: 'The virtual table' })).toBeChecked();

  await app.cli('import', 'tests/fixtures/duel/duel-32.tsv');
  await app.open();
  await expect(shellOf(page).title).toHaveText('In hand');
  await expect(page).toHaveURL(/#\/home$/);
});

test('text size, paper and currency are kept', async ({ app, page }) => {
  await app.open('#/settings');
  await page.getByRole('radio', { name: 'Larger' }).check();
  await page.getByRole('radio', { name: 'Letter' }).check();
  await page.getByLabel('Currency sign').fill('kr');
  await shellOf(page).saved();

  await app.open('#/settings');
  await expect(page.locator('html')).toHaveCSS('font-size', '20px');
  await expect(page.getByRole('radio', { name: 'Letter' })).toBeChecked();
  await expect(page.getByText('1,200.50 kr')).toBeVisible();
  await page.getByRole('button', { name: 'Third-party licences' }).click();
  await expect(page.getByRole('dialog')).toContainText('Apache License');
});

test('the library moves to another folder under two open windows', async ({ app, page, folder }) => {
  const documents = join(folder, 'Mine dokumenter');
  await mkdir(documents);
  await writeFile(join(documents, 'letter.txt'), '');
  await app.cli('import', 'tests/fixtures/duel/duel-32.tsv');
  await app.open('#/settings');
  const other = await app.newWindow('#/settings');

  await page.getByRole('button', { name: 'Move the library' }).click();
  await page.getByRole('textbox', { name: 'Folder', exact: true }).fill(join(folder, 'nowhere'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('There is no folder');
  await page.getByRole('textbox', { name: 'Folder', exact: true }).fill(documents);
  await page.keyboard.press('Enter');

  const moved = join(documents, 'Sandtable library');
  for (const window of [page, other]) await expect(window.getByText(moved)).toBeVisible();
  await expect(page.getByText('Nothing was deleted from the old one.')).toBeVisible();
  await page.getByRole('link', { name: 'Armies', exact: true }).click();
  await expect(page.getByText('duel-32')).toBeVisible();
  // The windows' token is now the moved library's, and no longer the old one's.
  await expect.poll(() => readdir(join(folder, 'app/browser-hosts'))).toEqual([`${keyOf(moved)}.json`]);
});
