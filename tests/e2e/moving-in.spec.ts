import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { workbook } from '../unit/support/sheets';
import { collectionOf } from './pages/collection';
import { previewOf } from './pages/import-preview';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';

const HEADER = ['Unit', 'Army', 'Qty', 'Status', 'Cost', 'Bought', 'Where from'];
const LINE = ['Line infantry', 'French', 24, 'based', '£26.00', '01/02/2024', 'Old Guard'];
const GUNS = ['Guns', 'French', 4, 'primed', '£14.50', '03/04/2024', 'Old Guard'];
const RIFLES = ['<b>Rifles</b>', 'British', 10, 'done', '£13.00', '', 'Barrow'];

test('a workbook is put right in its preview, and a later copy updates it', async ({ app }) => {
  const { page } = app;
  const [preview, collection, shell] = [previewOf(page), collectionOf(page), shellOf(page)];
  const book = await workbook({
    Napoleonic: [['My lead mountain'], HEADER, LINE, GUNS, RIFLES, ['Total', '', 40]],
    Paints: [
      ['Name', 'Qty'],
      ['Sepia wash', 2],
    ],
  });
  await preview.choose('Figures.xlsx', Buffer.from(book));
  await expect(preview.totals).toHaveText(/3 entries\s+38 figures owned\s+34 painted\s+£53.50 spent/);
  await expect(preview.dialog).toContainText('row 6 says 40, but its rows add up to 38');
  await expect(preview.dialog.getByRole('radio', { name: 'The day comes first' })).toBeChecked();
  await expectAccessible(page);

  await preview.dialog.getByRole('radio', { name: 'The month comes first' }).check();
  await preview.dialog.getByRole('checkbox', { name: 'based' }).uncheck();
  await preview.dialog.getByRole('combobox', { name: 'Read Where from as' }).selectOption('Maker');
  await expect(preview.totals).toContainText('10 painted');
  await preview.dialog.getByRole('checkbox', { name: 'Paints' }).check();
  await expect(preview.totals).toContainText('40 figures');
  await preview.tab('Entries');
  await preview.row('Sepia wash').getByRole('button', { name: 'Leave out' }).click();
  await preview.tab('Not counted (3)');
  await expect(preview.row('Sepia wash')).toContainText('Left out by choice');
  await preview.button('Import 3 entries').click();
  await expect(collection.row('Guns')).toContainText(/Old Guard.*£14.50/s);

  const later = [
    HEADER.with(6, 'Maker'),
    LINE.with(3, 'done').with(5, '2024-01-02'),
    RIFLES,
    ['Hussars', 'French', 6, 'primed'],
  ];
  await preview.choose('Figures.csv', Buffer.from(later.join('\n')));
  await expect(preview.row('Line infantry')).toContainText(/Painted\s+0 →\s+24/);
  await expect(preview.row('Line infantry')).not.toContainText('Bought');
  await expectAccessible(page);
  // What is added elsewhere while the preview is open is taken into account.
  await app.cli('import', 'tests/fixtures/collections/no-header.txt');
  await preview.tab('Not in the sheet (5)');
  await expect(preview.row('Guns')).toBeVisible();
  await preview.button('Add 1, update 1').click();
  await expect(collection.totals).toContainText('8 entries · 54 figures owned · 34 painted');
  await shell.saved();
  await shell.undo();
  await expect(collection.totals).toContainText('7 entries · 48 figures owned · 10 painted');
});

test('a conflict is chosen, and a row is paired by hand', async ({ app, folder }) => {
  const { page } = app;
  const [preview, collection] = [previewOf(page), collectionOf(page)];
  const sheet = (...rows) => ['Name,Army,Qty,Status,Box', ...rows, 'Lancers,Polish,8,done,C'].join('\n');
  const [mine, exported] = [join(folder, 'Figures.csv'), join(folder, 'Export.csv')];
  await writeFile(mine, sheet('Line infantry,French,24,primed,A', 'Guard,French,12,done,B'));
  await app.cli('import', mine);
  await app.cli('export', '-o', exported);
  await writeFile(exported, (await readFile(exported, 'utf8')).replace(',A,', ',Loft,'));
  await app.cli('import', exported);

  const later = sheet('Line infantry,French,24,primed,Shed', 'Old Grumblers,French,18,done,D');
  await preview.choose('Figures.csv', Buffer.from(later));
  await preview.dialog.getByRole('radio', { name: 'Location of Line infantry in the sheet: Shed' }).check();
  await expect(preview.button('Add 1, update 1')).toBeVisible();
  await preview.tab('New (1)');
  await preview.row('Old Grumblers').getByRole('button', { name: 'Pair with…' }).click();
  await preview.row('Guard').waitFor();
  await preview.row('Guard').getByRole('button', { name: 'This one' }).click();
  await preview.tab('Changed (2)');
  await preview.button('Update 2').click();
  await expect(collection.totals).toContainText('3 entries · 50 figures owned');
});

test('reading can be cancelled, a tidy sheet needs only Enter, and the charts lead to its entries', async ({
  app: { page },
}) => {
  const [preview, collection] = [previewOf(page), collectionOf(page)];
  // A worker that never arrives stands for a sheet that takes long to read.
  await page.route('**/previewer.worker*', () => {}, { times: 1 });
  const held = page.waitForRequest('**/previewer.worker*');
  await preview.choose('Slow.csv', Buffer.from('Name,Qty\nLine,24'));
  await held;
  await expect(preview.dialog.getByRole('progressbar', { name: 'Reading the rows' })).toBeVisible();
  await preview.button('Cancel').click();
  const chooser = page.waitForEvent('filechooser');
  await preview.button('Choose a file').click();
  await (await chooser).setFiles('tests/fixtures/collections/clean.csv');
  await expect(preview.button('Import 6 entries')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(collection.names).toHaveCount(6);

  await page.getByRole('link', { name: 'Dashboard' }).click();
  const history = page.getByRole('region', { name: 'Bought and painted' });
  await expect(history).toContainText('in no month: 57 figures painted');
  await expect(history.getByRole('link', { name: /painted/ })).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('table', { name: 'Figures by army' }).getByRole('link').first().focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.getByRole('link', { name: 'Athens: 12 unpainted' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(collection.names).toHaveText([/Peltasts/]);

  await page.goBack();
  await history.getByRole('combobox').selectOption('2021');
  await page.getByRole('link', { name: 'Mar 2021: 51.50 spent' }).click();
  await expect(collection.names).toHaveText([/Hoplites/, /Peltasts/]);
  await page.goBack();
  await page.getByRole('region', { name: 'What is in each box' }).getByRole('link', { name: 'B4' }).click();
  await expect(collection.names).toHaveText([/War elephant/]);
});

test('a messy sheet gains a photo and some paint, and moves whole to an empty library', async ({
  app,
  page,
  folder,
}) => {
  const [preview, collection, shell] = [previewOf(page), collectionOf(page), shellOf(page)];
  const PHOTO = 'tests/fixtures/photos/sideways.jpg';
  async function stored() {
    await shell.saved();
    return page.evaluate(async () => {
      const { records } = await (await fetch('/api/library/read', { method: 'POST', body: '{}' })).json();
      return records;
    });
  }

  await preview.choose('Lead.csv', await readFile('tests/fixtures/collections/title-and-subtotals.csv'));
  await expect(preview.dialog).toContainText('4 totals agree');
  await page.keyboard.press('Enter');
  await expect(collection.totals).toContainText('5 entries · 131 figures owned · 51 painted');

  await collection.open('Numidian horse');
  await collection.panel.locator('[type=file]').setInputFiles(PHOTO);
  await expect(collection.panel.getByRole('button', { name: 'View photo 1' })).toBeVisible();
  await collection.move(8, 'Painted');
  await expect(collection.totals).toContainText('59 painted');
  const before = await stored();

  await collection.grid.getByRole('checkbox', { name: 'Tick all' }).check();
  await collection.press('Edit…');
  await shell.dialog.getByLabel('Location').fill('Attic');
  await shell.dialog.getByLabel('Bring all figures').selectOption('Painted');
  await collection.press('Change them');
  await expect(collection.totals).toContainText('131 painted');
  await shell.undo();
  await expect(collection.totals).toContainText('59 painted');
  expect(await stored()).toEqual(before);

  await page.getByRole('link', { name: 'Settings' }).click();
  const exported = page.waitForEvent('download');
  await collection.press('Export the library');
  const file = join(folder, 'all.sandtable');
  await (await exported).saveAs(file);
  await app.kill();
  await rm(app.library, { recursive: true });
  await app.restart();
  await app.open();
  expect(await stored()).toEqual([]);
  await preview.choose('all.sandtable', await readFile(file));
  await collection.press('Restore');
  await expect(shell.messages).toContainText('The library has been restored');
  expect(await stored()).toEqual(before);

  // Of the 59, only those painted in the app have a month.
  await app.open('#/collection/dashboard');
  const history = page.getByRole('region', { name: 'Bought and painted' });
  await expect(history).toContainText('51 figures painted');
  await history.getByRole('link', { name: ': 8 painted' }).click();
  await expect(collection.names).toHaveCount(1);
  await collection.open('Numidian horse');
  await collection.press('View photo 1');
  const original = page.waitForEvent('download');
  await collection.press('Save the original');
  expect(await readFile(await (await original).path())).toEqual(await readFile(PHOTO));
});
