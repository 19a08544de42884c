import { join } from 'node:path';
import { expect, test } from './support/app';

test('a game is scored with one action for each score and turn, through a restart and on a second screen', async ({
  app,
  page,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const heading = page.getByRole('heading', { level: 1 });
  await app.open('#/play');
  await page.getByRole('link', { name: 'Keep score' }).click();
  await page.getByLabel('Name of player 1').fill('Ann');
  await page.getByLabel('Name of player 2').fill('Bo');
  await page.getByLabel('Chess clock').fill('60');
  await button('Change or write missions').click();
  await page.getByRole('link', { name: 'Play it' }).click();
  await button('Start the game').click();

  await button('Add 10 to Primary for Ann').click();
  await page.keyboard.press('e');
  await page.keyboard.type('s20\n4e');
  await expect(heading).toHaveText('Round 2 of 5 · Ann’s turn');
  await expect(page.getByLabel('Total of Bo')).toHaveText('19');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(heading).toHaveText('Round 1 of 5 · Bo’s turn');
  await expect(page.getByRole('button', { name: 'Clock of Bo' })).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('p');
  await expect(button('Start the clock')).toBeVisible();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const time = await page.getByRole('timer', { name: 'Game clock' }).innerText();
  await app.restart();
  await app.open();
  await expect(page.getByRole('timer', { name: 'Game clock' })).toHaveText(time);

  const [screen] = await Promise.all([page.waitForEvent('popup'), button('Show on a second screen').click()]);
  await expect(screen.getByLabel('Total of Ann')).toHaveText('10');
  await expect(screen.getByRole('navigation')).toHaveCount(0);
  await page.keyboard.type('e'.repeat(9));
  await button('Finish the game').click();
  await page.getByLabel('Ann, Primary, round 3').fill('15');
  await page.keyboard.press('Enter');
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Ann wins 25–19');
  await screen.close();
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.getByRole('region', { name: 'Finished' })).toContainText('Ann wins 25–19');
});

test('a mission is written, saved as a file, imported again and played', async ({ app, page, folder }) => {
  await app.open('#/play/missions');
  await page.getByRole('button', { name: 'New mission' }).click();
  await page.getByRole('group', { name: 'line 1' }).getByLabel('Buttons').fill('3, 6');
  await page.getByLabel('Name', { exact: true }).first().fill('The ford');
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save as a file' }).click(),
  ]);
  const file = join(folder, saved.suggestedFilename());
  await saved.saveAs(file);
  await page.getByRole('button', { name: 'Delete The ford' }).click();

  await page.getByRole('button', { name: 'Import' }).click();
  await page.getByRole('dialog').locator('input[type=file]').first().setInputFiles(file);
  await page.getByRole('dialog', { name: 'The ford' }).getByRole('button', { name: 'Import' }).click();
  await page.getByRole('link', { name: 'Play it' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.getByRole('button', { name: 'Add 6 to Points for Player 2' }).click();
  await expect(page.getByLabel('Total of Player 2')).toHaveText('6');
});
