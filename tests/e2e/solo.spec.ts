import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playPage } from './pages/play';
import { expect, test } from './support/app';

test('a pasted table is rolled on with real dice, and the opponent takes a key for each unit', async ({
  app,
  page,
}) => {
  await app.open('#/rules/solo');
  await page.getByRole('button', { name: 'New set' }).click();
  await page.getByRole('button', { name: 'Table', exact: true }).first().click();
  await page.getByRole('button', { name: 'Paste…' }).click();
  await page.getByLabel('What to paste').fill('Omens (2d6)\n2-6 Crows\n8+ [d3] eagles');
  await expect(page.getByRole('dialog')).toContainText('No row has 7');
  await page.getByRole('button', { name: 'Replace the rows' }).click();
  await page.getByLabel('Roll of row 1').fill('2-7');
  await expect(page.getByText('No row has')).toBeHidden();

  const play = playPage(page);
  const result = page.getByRole('status', { name: 'Result' });
  const orders = page.getByRole('list', { name: 'Orders' }).getByRole('listitem');
  await play.setUp('horse-and-musket');
  await play.start();
  await play.press('Shift+O', 'Enter');
  await expect(page.getByRole('group', { name: 'How things stand' })).toBeFocused();
  await play.press('2', 'q', '3');
  await expect(result).toContainText('The nearest enemy is weaker +2');
  await expect(orders.locator('span')).toHaveCount(2);
  await play.press('ControlOrMeta+z');
  await expect(orders.locator('span')).toHaveCount(1);

  await play.press('Shift+M');
  await page.getByRole('button', { name: 'Hide them' }).press('Enter');
  await expect(page.getByRole('textbox', { name: 'Marker' })).toBeFocused();
  await play.press('2', 'Enter');
  await expect(result).toContainText('Marker 2 is spotted');

  await page.getByRole('tab', { name: 'Tables and cards' }).click();
  await page.getByLabel('I throw real dice').check();
  await page.getByRole('button', { name: 'Omens' }).click();
  await expect(page.getByLabel('Throw 2D6 for Omens')).toBeFocused();
  await play.press('6', '4', 'Enter');
  await expect(page.getByLabel('Throw d3 for Omens')).toBeFocused();
  await play.press('2', 'Enter');
  await expect(result).toContainText('2 eagles');

  await play.press('Escape');
  await expect(play.dice).toBeFocused();
  await play.saved();
  await page.reload();
  await expect(play.log).toContainText(/Order for.*Marker 2 is spotted.*2 eagles/s);
});

test('no dialog tells what a hidden unit is, until it is spotted', async ({ app, page }) => {
  const play = playPage(page);
  const dialog = page.getByRole('dialog');
  await app.open();
  await play.setUp('horse-and-musket');
  await play.start();
  await play.press('Shift+O', 'Shift+M');
  const boxes = page.getByRole('group', { name: 'Units to hide' }).locator('label');
  const name = (await boxes.last().innerText()).trim();
  const letter = await boxes.last().getByRole('checkbox').inputValue();
  for (const box of (await boxes.all()).slice(0, -1)) await box.getByRole('checkbox').uncheck();
  await page.getByLabel('Dummies').fill('0');
  await page.getByRole('button', { name: 'Hide them' }).click();
  await play.press('Escape');

  for (const [keys, says] of [
    ['Shift+H', 'hides 1 unit'],
    ['Shift+C', 'Correct by hand'],
    ['Shift+M', `Hidden unit ${letter}`],
  ]) {
    await expect(dialog).toBeHidden();
    await play.press(keys);
    await expect(dialog).toContainText(says);
    await expect(page.locator('body')).not.toContainText(name);
    if (keys === 'Shift+C')
      await expect(dialog.getByLabel('What to correct')).not.toContainText('Hidden unit');
    if (keys !== 'Shift+M') await play.press('Escape');
  }
  await dialog.getByRole('combobox', { name: 'Unit' }).selectOption(letter);
  await expect(dialog).toContainText('This unit is under a marker');
  await expect(dialog.getByRole('article')).toHaveCount(0);

  await play.press('Escape', 'Shift+O', 'Shift+M');
  await page.getByRole('button', { name: 'Spot marker 1' }).click();
  await play.press('Escape', 'Shift+M');
  await dialog.getByRole('combobox', { name: 'Unit' }).selectOption(letter);
  await expect(dialog.getByRole('article')).toContainText(name);
});

test('a score sheet keeps hidden units’ datasheets to itself', async ({ app, page, folder }) => {
  const [play, dialog] = [playPage(page), page.getByRole('dialog')];
  const roster = readFileSync('tests/fixtures/rosters/rifle-clash.ros', 'utf8');
  writeFileSync(join(folder, 'trial.ros'), roster.replace('Test Game', 'Warhammer 40,000 10th Edition'));
  await app.cli('import', join(folder, 'trial.ros'));
  await app.open('#/play/new?ruleSet=score-sheet');
  for (const player of [1, 2])
    await page.getByLabel(`Army of player ${player}`).selectOption({ label: 'Trial' });
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.getByRole('button', { name: 'Solo' }).click();
  await page.getByRole('tab', { name: 'Hidden markers' }).click();
  await page.getByRole('button', { name: 'Hide them' }).click();
  await play.press('Escape');

  const theirs = page.getByRole('list', { name: /^Units of/ }).last();
  await expect(theirs).toHaveText(/^(\s*Hidden unit \w\s*Under a marker\s*)+$/);
  await theirs.getByRole('button').first().click();
  await expect(dialog).toContainText('This unit is under a marker');
  await play.press('Escape');
  await page.getByRole('button', { name: 'Attack' }).click();
  await expect(dialog).toContainText('No two players have units standing.');
});
