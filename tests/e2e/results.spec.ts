import { expect, test } from './support/app';

test('a sheet is imported, a game is logged with a photo, and a misspelt player is merged', async ({
  app,
  page,
}) => {
  await app.open('#/play/results');
  await page.getByRole('button', { name: 'Try a sample sheet' }).click();
  await expect(page.getByText('8 games of 4 players: 8 new.')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('row').nth(1)).toHaveText(/Ann beat Bo 62–48[^]*New/);
  await page.getByRole('button', { name: 'Import the games' }).click();
  await expect(page.getByRole('button', { name: 'Ann beat Bo 62–48' })).toBeVisible();

  await page.keyboard.press('l');
  await expect(page.getByLabel('Name of player 1')).toBeFocused();
  for (const text of ['Anne', 'Hired Hands', '7O', '', 'bo', '']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type('40\n');
  await expect(page.getByRole('alert').filter({ hasText: '"7O" is not a score' })).toBeVisible();
  await expect(page.getByLabel('Army or faction of player 2')).toHaveValue('Reef Raiders');
  await page.getByRole('dialog').locator('[type=file]').setInputFiles('tests/fixtures/photos/upright.png');
  await expect(page.getByRole('button', { name: 'View photo 1' })).toBeVisible();
  await page.getByLabel('Score of player 1').fill('70');
  await page.getByRole('button', { name: 'Log it' }).dblclick();
  await expect(page.getByRole('list', { name: 'Games' }).locator('img')).toHaveCount(1);

  await page.getByRole('tab', { name: 'Players' }).click();
  await page.getByRole('link', { name: 'Anne' }).click();
  await page.getByRole('button', { name: 'Merge' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click();
  await expect(page.getByText('Also known as Anne')).toBeVisible();
  await page
    .getByRole('table', { name: 'By opponent' })
    .getByRole('link', { name: 'Bo', exact: true })
    .click();
  await expect(page.getByRole('region', { name: 'Totals' })).toContainText(/3\s*played\s*3\s*won/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('heading', { name: 'Anne' })).toBeVisible();
});
