import { rulesOf } from './pages/rules';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';

test('a list is added to, edited and shortened by keyboard', async ({ app }) => {
  const { page } = app;
  const { editor, reference } = rulesOf(page);
  await app.open('#/rules/para-bellum');
  await page.getByRole('button', { name: 'New house rules' }).click();
  const add = editor.getByRole('button', { name: 'Add action' });
  await add.press('Enter');
  await expect(editor.getByRole('group', { name: 'action 1' }).getByLabel('Name')).toBeFocused();
  await page.keyboard.type('Dig in');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Gains cover');
  const row = reference.getByRole('row', { name: 'Dig in Long Gains cover' });
  await expect(row).toBeVisible();
  await expectAccessible(page);

  await editor.getByRole('button', { name: 'Remove Dig in' }).press('Enter');
  await expect(row).toBeHidden();
  await expect(add).toBeFocused();
});
