import { expect, test } from './support/app';
import { playOn } from './support/keyboard-player';

test('a scenario is written, keeps its secrets, and is played to its result', async ({ app, page }) => {
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const tab = (name) => page.getByRole('tab', { name }).click();
  await app.open('#/play/scenarios');
  await page.getByRole('button', { name: 'New scenario' }).click();
  await page.getByLabel('Rule set').selectOption({ label: 'Score sheet' });
  await click('Write it');
  await page.getByLabel('Rounds').fill('1');
  await tab('Blue');
  await page.getByLabel('Secret orders').fill('Burn the mill.');
  await tab('Map');
  await page.getByRole('button', { name: /^Zone/ }).click();
  await tab('Objectives');
  await click('Add an objective');
  await page.getByLabel('Name').fill('The mill');
  await page.getByRole('combobox', { name: 'Zone' }).selectOption('Objective');
  await tab('Map');
  await page.getByLabel('Inches across').focus();
  await page.getByLabel('Inches across').blur();
  await page.keyboard.press('Shift+N');
  await page.getByRole('textbox', { name: 'Name' }).fill('Mill');
  await page.getByRole('link', { name: 'Done' }).click();

  await expect(page.getByText('1 point for holding Mill at the end of the game.')).toBeVisible();
  await expect(page.getByText('Burn the mill.')).toHaveCount(0);
  await click('Orders for Blue');
  await expect(page.getByText('Burn the mill.')).toBeVisible();
  await click('Orders for Red');
  await expect(page.getByText('Burn the mill.')).toHaveCount(0);

  await page.getByRole('link', { name: 'Play it' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await click('More for this game');
  await page.getByRole('menuitem', { name: 'Finish now, on points' }).click();
  await page.getByRole('radio', { name: 'Blue' }).check();
  await playOn(page, () => ['Enter']);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Blue wins 1–0');
});
