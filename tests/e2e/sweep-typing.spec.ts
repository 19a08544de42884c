import type { Locator, Page } from '@playwright/test';
import { builderOf } from './pages/builder';
import { campaignOf } from './pages/campaign';
import { collectionOf } from './pages/collection';
import { playPage } from './pages/play';
import { ruleEditorOf } from './pages/rule-editor';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';
import { enter } from './support/typing';

const visit = (page: Page, place: string) => page.evaluate((hash) => (location.hash = hash), place);
const number = (within: Page | Locator, name: string | RegExp) => within.getByRole('spinbutton', { name });

/** Key by key, since the start of a refused value is often one that would be taken. */
async function typeOver(field: Locator, text: string) {
  await field.focus();
  await field.press('ControlOrMeta+a');
  await field.pressSequentially(text);
}

/** Types a value that must be refused: the field says why, and Enter goes nowhere. */
async function refuse(field: Locator, text: string) {
  const page = field.page();
  const place = page.url();
  await typeOver(field, text);
  await page.keyboard.press('Enter');
  await expect(field).toHaveValue(text);
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByRole('alert').first()).toBeVisible();
  await expect(shellOf(page).saveState({ includeHidden: true })).toHaveText('Not saved');
  expect(page.url()).toBe(place);
}

/** As `refuse`, and then Escape shows that no part of it went through. */
async function refuseWhole(field: Locator, text: string) {
  const before = await field.inputValue();
  await refuse(field, text);
  await field.press('Escape');
  await expect(field).toHaveValue(before);
}

/** As `refuse`, and the button that would go ahead leads back to the field. */
async function refuseInForm(field: Locator, text: string, button: string) {
  await refuse(field, text);
  await field.page().getByRole('button', { name: button, exact: true }).last().click();
  await expect(field).toBeFocused();
  await expect(field).toHaveValue(text);
}

async function reloadOverTyping(page: Page) {
  await expect(shellOf(page).saveState()).toHaveText('Editing');
  page.once('dialog', (asking) => asking.accept());
  await page.reload();
}

test('the collection refuses whole, keeps typing over a reload, and minds another window', async ({
  app,
}) => {
  const { page } = app;
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  const price = collection.panel.getByLabel('Price');
  await shell.go('Collection');
  for (const words of ['3 Archers', '12 Knights', '5 Pikemen']) await collection.quickAdd(words);
  await collection.open('Knights');
  await refuseWhole(price, '12 quid');
  await refuseInForm(number(page, 'How many to move'), '120', 'Move them');
  await page.keyboard.press('Escape');
  await refuse(price, '12 quid');
  await collection.press('Close the entry');
  await expect(shell.messages).toContainText('“12 quid” was not kept');

  await collection.open('Knights');
  await typeOver(price, '12.50');
  await reloadOverTyping(page);
  await expect(price).toHaveValue(/12\.5/);
  await shell.menu('Knights', 'Split');
  await refuseInForm(number(shell.dialog, /^of 12/), '2x', 'Split');
  await page.keyboard.press('Escape');
  await collection.press('Close the entry');

  const other = collectionOf(await app.newWindow('#/collection'));
  const cell = collection.grid.getByRole('textbox');
  await collection.row('Knights').getByText('Knights').click();
  await page.keyboard.type('Hussars');
  await other.tick('Archers');
  await other.press('Delete…');
  await other.grid.page().keyboard.press('Enter');
  await expect(collection.names).toHaveCount(2);
  await expect(collection.row('Knights').getByRole('textbox')).toBeFocused();
  await other.row('Knights').getByText('Knights').click();
  await other.grid.page().keyboard.type('Lancers\n');
  await expect(collection.grid.getByRole('alert')).toContainText('changed to “Lancers” elsewhere');
  await page.keyboard.press('Enter');
  await expect(cell).toHaveValue('Hussars');
  await page.keyboard.press('Enter');
  await expect(other.names).toContainText(['Hussars', 'Pikemen']);
});

test('an army’s numbers take no letters as shortcuts, and a refused count cuts no link', async ({
  app: { page },
}) => {
  const [builder, collection, shell] = [builderOf(page), collectionOf(page), shellOf(page)];
  await shell.go('Collection');
  for (const words of ['6 Archers', '4 Knights']) await collection.quickAdd(words);
  await shell.go('Armies');
  await builder.start('para-bellum', 'Reds');
  await page.keyboard.press('n');
  await enter(number(page, /^Number of/), '10');
  for (const name of ['Archers', 'Knights']) {
    await builder.figures.getByRole('button', { name: 'Link an entry' }).click();
    await page.keyboard.type(`${name}\n`);
  }
  await expect(number(page, 'Figures of Knights')).toHaveValue('4');
  await refuseWhole(number(page, 'Figures of Archers'), '80');
  await expect(number(page, 'Figures of Knights')).toHaveValue('4');
  await refuseWhole(number(page, /^Number of/), 'd6');
  await expect(builder.lines).toHaveCount(1);
  await refuseWhole(number(page, 'Points limit'), '150 men');

  await page.getByRole('link', { name: 'Print cards' }).click();
  await refuseInForm(number(page, 'Copies of each'), '2 each', 'Save as PDF');
});

test('the rule set editor saves no part of a number, and a stat’s new name only with its formulas', async ({
  app: { page },
}) => {
  const editor = ruleEditorOf(page);
  await shellOf(page).go('Rules');
  await page.getByRole('link', { name: 'Write your own' }).click();
  await page.getByRole('button', { name: 'Start from nothing' }).click();
  await editor.open('Attacks');
  await editor.add('an attack');
  await editor.unfold('Hit');
  await refuseWhole(editor.field('Sides'), '120');

  await editor.open('Stat line');
  await editor.add('a stat', 'Grit');
  await editor.pickName('Wounds that remove a figure', 'Grit');
  await typeOver(editor.field('Name', editor.part('Grit')), 'Nerve');
  await reloadOverTyping(page);
  await expect(editor.field('Wounds that remove a figure')).toHaveValue('Nerve');
});

test('the tracker’s forms go no further with a refused number, and Space accepts a shot', async ({
  app: { page },
}) => {
  const [play, { dialog }] = [playPage(page), shellOf(page)];
  const cover = play.prompt.getByRole('checkbox', { name: 'Target in cover' });
  await play.setUp('para-bellum');
  await play.start();
  while (!(await cover.isVisible())) {
    const shoot = play.prompt.getByRole('button', { name: /Shoot/ }).first();
    const unit = play.prompt.getByRole('button', { name: /^[A-Z] / }).first();
    if (await shoot.isVisible()) await shoot.click();
    else if (await unit.isVisible()) await unit.click();
    else await play.press('Space');
  }
  await play.press('Space');
  await expect(play.asked).toContainText('to hit');
  await shellOf(page).undo();
  const firing = number(play.prompt, /firing/).first();
  await refuseInForm(firing, '19', 'Accept');
  await play.press('Space');
  await expect(firing).toHaveValue('19');
  await play.press('Escape');
  await cover.click();
  await play.press('Space');
  await expect(play.asked).toContainText('to hit');

  await play.type('1D');
  await expect(play.dice).toHaveValue('1D');
  await play.dice.clear();
  await play.press('Shift+C');
  await refuseInForm(dialog.getByRole('spinbutton').first(), '1000', 'Correct');
  const subject = dialog.getByRole('combobox', { name: 'What to correct' });
  const chosen = await subject.inputValue();
  await subject.selectOption('Game');
  await expect(subject).toHaveValue(chosen);
  await expect(dialog.getByRole('spinbutton').first()).toHaveValue('1000');
});

test('the Lab refuses what is not a number, and a note outlasts a reload', async ({ app: { page } }) => {
  const war = campaignOf(page, 'War');
  await visit(page, '#/lab/matches?games=20');
  await refuseWhole(number(page, 'Seed'), '7a');

  await war.start();
  await war.tab('Journal');
  await page.getByRole('textbox', { name: 'Note' }).fill('Snow fell');
  await reloadOverTyping(page);
  await expect(page.getByRole('main').getByText('Snow fell')).toBeVisible();
});

test('a form that is begun is not called saved, and the key for reloading waits instead of asking', async ({
  app: { page },
}) => {
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  const asked = [];
  page.on('dialog', (asking) => asked.push(asking.type()) && asking.dismiss());
  await shell.go('Collection');
  await collection.quickAdd('12 Knights');
  await collection.open('Knights');
  await typeOver(collection.panel.getByLabel('Price'), '12.50');
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('F5')]);
  await expect(collection.panel.getByLabel('Price')).toHaveValue(/12\.5/);
  expect(asked).toEqual([]);

  await shell.menu('Knights', 'Split');
  await shell.saved();
  await typeOver(shell.dialog.getByLabel('Its name'), 'Squires');
  await expect(shell.saveState()).toHaveText('Editing');
  await page.keyboard.press('Escape');
  await shell.saved();

  await typeOver(page.getByRole('textbox', { name: 'Quick add' }), '3 Arch');
  await expect(shell.saveState()).toHaveText('Editing');
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => asked).toEqual(['beforeunload']);
  await page.keyboard.press('Enter');
  await shell.saved();
});
