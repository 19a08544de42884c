import { expect, test } from './support/app';

test('a roster’s unit gains experience on the score sheet, and takes its honour into the next game', async ({
  app,
  page,
}) => {
  await app.cli('import', 'tests/fixtures/rosters/rifle-clash.ros');
  await app.open('#/events?open=campaign');
  await page.getByRole('checkbox', { name: 'Experience, honours and scars' }).check();
  await page.getByRole('group', { name: 'Seasoned' }).getByLabel('From XP', { exact: true }).fill('1');
  await page.keyboard.press('Tab');
  await page.getByRole('button', { name: 'Start the campaign' }).click();
  await page.getByRole('tab', { name: 'Honours and scars' }).waitFor();
  const campaign = page.url().split('/').at(-1);

  await app.open(`#/play/new?ruleSet=score-sheet&campaign=${campaign}`);
  await page.getByLabel('Name of player 1').fill('Ann');
  await page.getByLabel('Army of player 1').selectOption({ index: 1 });
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.getByRole('button', { name: 'More for this game' }).click();
  await page.getByRole('menuitem', { name: 'Give the victory to Ann' }).click();
  await page.getByRole('link', { name: 'Give honours and scars' }).click();
  await page
    .getByRole('button', { name: /^Give an honour \(1 due\)/ })
    .first()
    .click();
  await page.getByRole('radio', { name: /Pathfinders/ }).check();
  await page.getByRole('button', { name: 'Give it' }).dblclick();
  await expect(page.getByRole('button', { name: /^Take Pathfinders/ })).toHaveCount(1);

  await page.goBack();
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.getByText(/^Seasoned, \d XP · ★ Pathfinders$/)).toBeVisible();
});
