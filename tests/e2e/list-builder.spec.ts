import { shellOf } from './pages/shell';
import { expect, test } from './support/app';

test('a list of the sample game is built, mended, arranged and kept, and its favourite serves the next', async ({
  app,
}) => {
  const { page } = app;
  const shell = shellOf(page);
  const points = page.getByRole('group', { name: 'Points' });
  const errors = page.getByRole('region', { name: 'Errors' });
  const list = page.getByRole('listbox', { name: 'The list' });
  const unit = page.getByRole('region', { name: 'Unit', exact: true });
  const offer = (name: string) =>
    page.getByRole('listbox', { name: 'On offer' }).getByRole('option', { name });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function start(faction: string) {
    await shell.go('Armies');
    await page.getByRole('button', { name: 'New army' }).click();
    await shell.dialog.getByRole('button', { name: 'Try the sample game' }).click();
    await shell.dialog.getByRole('combobox', { name: 'Faction' }).selectOption(faction);
    await shell.dialog.getByRole('button', { name: 'Create' }).click();
    await expect(points).toContainText('0 of 500 points');
  }

  await start('Harbour Watch');
  await offer('Watch Patrol').dblclick();
  await expect(list.getByRole('option', { name: 'Watch Patrol' })).toHaveCount(1);
  await unit.getByRole('button', { name: 'Raise Watchman' }).dblclick();
  await expect(unit.getByRole('article')).toContainText('7 models');

  // A number past a limit is taken, and the error stands beside it until it is undone.
  const watchmen = unit.getByRole('spinbutton', { name: 'Watchman' });
  await unit.getByRole('radio', { name: 'Pistol' }).check();
  await watchmen.fill('30');
  await press('Enter');
  await expect(unit).toContainText(/may have at most.*but has 30/);
  await press('Escape', 'ControlOrMeta+z');
  await expect(watchmen).toHaveValue('6');

  await press('r');
  await page.keyboard.type('Old Guard');
  await press('Enter', 'Escape', 's', 'd', 'Alt+ArrowUp', 'a');
  await page.keyboard.type('harbourm');
  await press('Enter');
  await unit.getByRole('radio', { name: 'Old Guard B' }).check();
  await expect(list.getByRole('option', { name: /^Old Guard B/ })).toContainText('Joined by Harbourmaster');
  await list.getByRole('option', { name: /^Old Guard A/ }).click();
  await press('Delete');
  await errors.getByRole('button', { name: /Commander/ }).click();
  await expect(unit.getByRole('checkbox', { name: 'In Command' })).toBeFocused();
  await press('Space');
  await expect(errors).toHaveText('No errors');

  await page.getByRole('button', { name: 'Add a force' }).click();
  await shell.dialog.getByRole('combobox', { name: 'Faction' }).selectOption('Reef Raiders');
  await shell.dialog.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(list).toContainText('Reef Raiders');
  await shell.saved();
  await page.reload();
  await expect(list).toContainText(/6 × Watchman.*Joins Old Guard.*Reef Raiders/s);

  await start('Harbour Watch');
  await page.getByRole('checkbox', { name: 'Only what I own' }).check();
  await expect(offer('Watch Patrol')).toHaveCount(0);
  await page.getByRole('checkbox', { name: 'Only what I own' }).uncheck();
  await offer('Old Guard').click();
  await expect(watchmen).toHaveValue('6');
  await expect(unit.getByRole('radio', { name: 'Pistol' })).toBeChecked();
});
