import { armiesOf, PUBLISHED } from './pages/armies';
import { rulesOf } from './pages/rules';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';
import { enter } from './support/typing';

test('the reference marks our rulings, is searched, and opens at one rule', async ({ app }) => {
  const rules = rulesOf(app.page);
  await app.open('#/rules/duel?rule=poison-lasts');
  await expect(rules.rule('Poison never wears off')).toBeInViewport();
  await expect(rules.rule('Poison never wears off')).toContainText('Our ruling');
  await expect(rules.rule('2. Stun')).not.toContainText('Our ruling');
  await rules.search.fill('knockbakc');
  await expect(rules.rule('After-effects')).toBeVisible();
  await expect(rules.rule('Poison never wears off')).toBeHidden();
  await rules.search.fill('dragons');
  await expect(rules.reference).toContainText('No rule matches');
});

test('the reference follows house rules, which keep to their limits and can be reset', async ({
  app: { page },
}) => {
  const rules = rulesOf(page);
  await rules.addHouseRules('Club night', { Budget: 18, 'Shooter: hits on': 4 });
  await expect(rules.rule('You have 18 points')).toContainText(/Budget: 18, in place of\s+15/);
  await expect(rules.reference.getByRole('row', { name: 'Shooter 8 4+' })).toBeVisible();
  await expect(rules.editor).toContainText('2 changes');
  await rules.option('Budget').clear();
  await page.keyboard.type('500');
  await expect(rules.editor.getByRole('alert')).toContainText('from 0 to 60');
  await expect(rules.rule('You have 18 points')).toBeVisible();
  await expectAccessible(page);

  await shellOf(page).menu('these house rules', 'Duplicate');
  await rules.editor.getByRole('button', { name: 'Reset Budget to 15' }).click();
  await expect(rules.rule('You have 15 points')).toBeVisible();
  await page.getByRole('combobox', { name: 'House rules' }).selectOption('Club night');
  await expect(rules.option('Budget')).toHaveValue('18');
});

test('house rules change the builder and the card, and an army keeps deleted ones', async ({
  app: { page },
}) => {
  const [armies, shell] = [armiesOf(page), shellOf(page)];
  await rulesOf(page).addHouseRules('Rich', { Budget: 16 });
  await armies.addSample();
  await armies.select('Androphage');
  await armies.houseRules.selectOption('Rich');
  await expect(armies.card).toContainText('16 of 16 points');
  await expect(armies.warnings).toBeEmpty();

  await page.getByRole('link', { name: 'Read or change these rules' }).click();
  await shell.menu('these house rules', 'Delete');
  await expect(shell.dialog.getByRole('listitem')).toHaveText([PUBLISHED]);
  await shell.dialog.getByRole('button', { name: 'Move to the bin' }).click();
  await armies.open(PUBLISHED);
  await expect(armies.houseRules.getByRole('option', { selected: true })).toHaveText('Rich (deleted)');
  await expect(armies.line('Androphage')).toContainText('16/16');
});

test('numbers are edited in their tables, and a list an item at a time', async ({ app }) => {
  const { page } = app;
  const { editor, option, reference } = rulesOf(page);
  await app.open('#/rules/hundred-years-war');
  await page.getByRole('button', { name: 'New house rules' }).click();
  await enter(option('Archers: melee save'), '4');
  await expect(
    editor.getByRole('row', { name: /^Archers Archers: move/ }).getByRole('spinbutton'),
  ).toHaveCount(3);
  await expect(option('Archers: melee save')).toBeInViewport({ ratio: 1 });
  await expect(reference).toContainText('4+, in place of 6+');

  await page.getByRole('link', { name: 'Para Bellum' }).click();
  await page.getByRole('button', { name: 'New house rules' }).click();
  await editor.getByRole('button', { name: 'Add action' }).click();
  await expect(editor.getByRole('group', { name: 'action 1' }).getByLabel('Name')).toBeFocused();
  await page.keyboard.type('Dig in');
  await expect(reference).toContainText('Dig in');
  await editor.getByRole('button', { name: 'Remove Dig in' }).click();
  await expect(editor).toContainText('The same as the standard rules');
});
