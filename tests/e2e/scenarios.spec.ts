import { playPage } from './pages/play';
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

test('the die for the solo opponent’s reinforcements is neither asked for nor told', async ({
  app,
  page,
}) => {
  const play = playPage(page);
  await app.open('#/play/scenarios');
  await page.getByRole('link', { name: 'The Bridge at San Telmo' }).click();
  await page.getByRole('link', { name: 'Play it' }).click();
  await play.start();
  await play.press('Shift+O', 'Enter');
  await expect(page.getByRole('group', { name: 'How things stand' })).toBeFocused();
  await play.press('Escape');
  // France's die is thrown from turn 2, and no other is before turn 3.
  const seen = await playOn(page, ({ clock }) => (clock.includes('Turn 3') ? null : undefined));
  expect(seen.filter(({ clock }) => clock.includes('Turn 2'))).not.toEqual([]);
  expect(seen.map(({ asked }) => asked).join()).not.toContain('something happens');
  await expect(play.log).not.toContainText('something happens');
  await play.press('Shift+H');
  await expect(page.getByRole('dialog')).toContainText('Turn 2');
  await expect(page.getByRole('dialog')).not.toContainText('something happens');
  await play.press('Escape');

  while (!(await play.clock.innerText()).includes('Turn 1')) {
    await play.press('ControlOrMeta+z');
    await expect(play.asked).not.toContainText('something happens');
  }
});
