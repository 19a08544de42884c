import { readFile } from 'node:fs/promises';
import { collectionOf } from './pages/collection';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';

test('the table is typed in, copied and pasted like a spreadsheet', async ({ app, context }) => {
  const { page } = app;
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await shell.go('Collection');
  await expect(page.getByRole('heading', { name: 'Your collection starts here' })).toBeVisible();
  await collection.quickAdd('24 French line infantry');
  await collection.grid.focus();
  await keys('ArrowRight', 'ArrowRight', '9', '9', 'Enter');
  await expect(collection.grid.getByRole('alert')).toContainText('It has only 24 figures');
  await keys('Escape', '8', 'Tab');
  await page.keyboard.type('French\n');
  await expect(collection.row('French line infantry').getByRole('gridcell')).toContainText([
    '24',
    '8',
    'French',
  ]);

  await collection.press('Date it today');
  await expect(shell.messages).toContainText('8 painted today');
  await collection.grid.focus();

  await keys('Home', 'Shift+ArrowRight', 'ControlOrMeta+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('French line infantry\t24');
  await page.evaluate(() => navigator.clipboard.writeText('Line\t24\r\nJäger\t10\r\n<b>Guns</b>\t2\r\n'));
  await keys('ControlOrMeta+v');
  await expect(collection.names).toContainText(['Line', 'Jäger', '<b>Guns</b>']);
  await keys('Home', 'Tab', 'Tab', 'Tab', 'ControlOrMeta+Shift+ArrowDown', 'ControlOrMeta+d');
  await expect(collection.row('<b>Guns</b>')).toContainText('French');
  await keys('Delete');
  await expect(collection.row('Line')).not.toContainText('French');
  await shell.undo();
  await expect(collection.row('Line')).toContainText('French');

  await collection.press('Columns');
  await shell.dialog.getByRole('textbox', { name: 'New field' }).fill('Sculptor');
  await keys('Enter');
  await shell.dialog.getByRole('checkbox', { name: 'Period' }).uncheck();
  await collection.press('Done');
  await collection.grid.focus();
  await keys('ControlOrMeta+End', 'A', 'Enter');
  await shell.saved();
  await app.open('#/collection');
  await expect(collection.row('<b>Guns</b>').getByRole('gridcell').last()).toHaveText('A');
  await expect(collection.grid.getByRole('columnheader', { name: 'Period' })).toBeHidden();
  await expect(collection.totals).toHaveText('3 entries · 36 figures owned · 8 painted');
});

test('entries are searched, filtered, grouped, edited together and exported', async ({ app: { page } }) => {
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  await collection.addSample();
  await collection.search.fill('chevla chasseurs');
  await expect(collection.names).toHaveText([/Chasseurs à cheval/]);
  await collection.search.fill('zeppelin');
  await collection.press('Show everything');

  await page.getByRole('combobox', { name: 'Group by' }).selectOption('period');
  await collection.grid.getByRole('button', { name: 'Figures', exact: true }).click();
  await collection.press('Filter');
  await page.getByRole('listbox', { name: 'Filter by' }).selectOption('tag');
  await page.getByRole('checkbox', { name: 'skirmishers' }).check();
  await page.keyboard.press('Escape');
  await expect(collection.names).toHaveText([/Auxiliary archers/, /95th Rifles/, /Voltigeurs/]);
  await expect(collection.grid.getByRole('button', { name: /Napoleonic/ })).toContainText(
    '22 figures owned · 18 painted',
  );
  await collection.press('Views');
  await page.getByRole('menuitem', { name: 'Save or delete' }).click();
  await page.keyboard.type('Light troops\n');

  await collection.grid.getByRole('checkbox', { name: 'Tick all' }).check();
  await expectAccessible(page);
  await collection.press('Edit…');
  await shell.dialog.getByLabel('Location').fill('Case 7');
  await shell.dialog.getByLabel('Bring all figures').selectOption('Painted');
  await collection.press('Change them');
  await expect(collection.grid.getByText('Case 7')).toHaveCount(3);
  await expect(collection.totals).toContainText('38 painted');
  await shell.undo();
  await expect(collection.totals).toContainText('22 painted');

  const download = page.waitForEvent('download');
  await shell.menu('the ticked entries', 'as CSV');
  expect((await readFile(await (await download).path(), 'utf8')).match(/skirmishers/g)).toHaveLength(3);

  await collection.press('Delete…');
  await collection.press('Move to the bin');
  await expect(page.getByRole('heading', { name: 'Nothing matches' })).toBeVisible();
  await collection.press('Clear the filters');
  await shell.menu('the collection', 'Open the bin');
  await collection.press('Restore 3 entries');
  await page.keyboard.press('Escape');
  await shell.find('light troops');
  await expect(collection.names).toHaveCount(3);
});

test('an entry is painted, given a profile, split and merged, and loses nothing to a stage’s removal', async ({
  app: { page },
}) => {
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  const painting = collection.panel.getByRole('group', { name: 'Painting' });
  await collection.addSample();
  await collection.open('French line infantry');
  await collection.move(5, 'Painted');
  await expect(painting).toContainText('13 of 24');
  await expect(painting.getByRole('listitem').first()).toContainText('5 from Primed to Painted');
  await collection.panel.getByLabel('Range').pressSequentially('Grande Armée');
  await expect(collection.panel.getByLabel('Range')).toHaveValue('Grande Armée');
  await collection.panel.locator('[type=file]').setInputFiles('tests/fixtures/photos/sideways.jpg');
  await expect(collection.row('French line infantry').locator('img')).toBeVisible();

  await collection.panel.getByRole('button', { name: 'New profile for' }).first().click();
  await expect(shell.dialog.getByRole('textbox', { name: 'Name' })).toHaveValue('French line infantry');
  await collection.press('Done');

  await collection.press('Stages…');
  await collection.press('Remove Primed');
  await shell.dialog.getByRole('textbox', { name: 'Stage 2' }).fill('Built');
  await collection.press('Change the stages');
  await expect(painting.getByLabel('At Built')).toHaveValue('3');

  await shell.menu('French line infantry', 'Split');
  await shell.dialog.getByLabel('at Painted').fill('13');
  await collection.press('Split');
  await expect(painting).toContainText('13 of 13');
  await collection.tick('French line infantry (2)');
  await collection.tick('French line infantry');
  await collection.press('Merge…');
  await collection.press('Merge');
  await expect(painting).toContainText('13 of 24');
  await expect(collection.panel.getByRole('button', { name: 'Edit the profile' })).toHaveCount(1);

  await expect(collection.panel.getByRole('button', { name: 'View photo' })).toHaveCount(1);
  await shell.menu('French line infantry', 'Print');
  await expect(
    page.getByRole('region', { name: 'What to print' }).getByRole('combobox').first(),
  ).toContainText('French line infantry');
  await page.goBack();

  await collection.press('Close the entry');
  await page.getByRole('link', { name: 'Gallery' }).click();
  await page.getByRole('button', { name: /^French line infantry/ }).focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(collection.panel.getByLabel('Name', { exact: true })).toHaveValue('Voltigeurs');
  await expectAccessible(page);
});
