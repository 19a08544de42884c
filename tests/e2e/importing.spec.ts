import writeXlsxFile from 'write-excel-file/node';
import { armiesOf, PUBLISHED } from './pages/armies';
import { previewOf } from './pages/import-preview';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';

const HEADER = 'Name,SP,AT,DF,HL,Class,Rules\n';

test('a chosen file is previewed, imported as one change, and undone as one', async ({ app: { page } }) => {
  const [armies, shell] = [armiesOf(page), shellOf(page)];
  await shell.find('import');
  const chooser = page.waitForEvent('filechooser');
  await shell.dialog.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles('tests/fixtures/duel/duel-32.tsv');
  await expect(shell.dialog.getByRole('row', { name: /Androphage/ })).toContainText(/illegal.*16\/15/s);
  await expectAccessible(page);
  await shell.dialog.getByRole('button', { name: 'Import 32 combatants' }).click();
  await expect(shell.title).toHaveText('duel-32');
  await expect(armies.lines).toHaveCount(32);
  await shell.undo();
  await shell.go('Armies');
  await expect(page.getByRole('heading', { name: 'No armies yet' })).toBeVisible();
});

test('every unknown word is listed by line, and the mended table joins the army', async ({
  app: { page },
}) => {
  const [armies, shell] = [armiesOf(page), shellOf(page)];
  await armies.addSample();
  await shell.menu(PUBLISHED, 'Import profiles');
  async function preview(rows: string) {
    await shell.dialog.getByRole('textbox', { name: 'paste' }).fill(HEADER + rows);
    await shell.dialog.getByRole('button', { name: 'Preview' }).click();
  }
  await preview('Ajax,3,3,3,10,Fight,Tuogh\nZeno,3,3,3,10,Shoot,Swfit');
  await expect(shell.dialog.getByRole('alert').getByRole('listitem')).toHaveText([
    /line 2.*Tough/i,
    /line 3.*Swift/i,
  ]);
  await expectAccessible(page);
  await preview('Ajax,3,3,3,10,Fight,Tough\nZeno,3,3,3,10,Shoot,Swift');
  await shell.dialog.getByRole('button', { name: 'Import 2 combatants' }).click();
  await expect(armies.lines).toHaveCount(34);
});

test('figures that are taken for an army list can be imported as a collection', async ({ app: { page } }) => {
  const shell = shellOf(page);
  await shell.find('import');
  await shell.dialog.getByRole('textbox', { name: 'paste' }).fill('10 Wardens (200 pts)\n5 Archers (90 pts)');
  await shell.dialog.getByRole('button', { name: 'Preview' }).click();
  await shell.dialog.getByRole('button', { name: 'Import it as a collection' }).click();
  await expect(shell.dialog.getByRole('button', { name: 'Import 2 entries' })).toBeEnabled();
});

test('files dropped on any screen are taken in turn', async ({ app: { page } }) => {
  const shell = shellOf(page);
  await shell.go('Rules');
  const dataTransfer = await page.evaluateHandle((table) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([], 'blank.csv'));
    transfer.items.add(new File([table], 'Greeks.csv'));
    return transfer;
  }, `${HEADER}Ajax,3,3,3,10,Fight,Tough`);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(shell.dialog.getByRole('alert')).toContainText(/blank\.csv.*empty/s);
  await shell.dialog.getByRole('button', { name: 'Cancel' }).click();
  await shell.dialog.getByRole('button', { name: 'Import 1 combatant' }).click();
  await expect(shell.title).toHaveText('Greeks');
});

test('a table pasted outside any field starts an import', async ({ app: { page } }) => {
  await page.evaluate((table) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', table);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, `${HEADER}Ajax,3,3,3,10,Fight,Tough`);
  await expect(shellOf(page).dialog.getByRole('rowheader')).toHaveText(['Ajax']);
});

test('a workbook is unpacked and read in the window', async ({ app: { page } }) => {
  const shell = shellOf(page);
  const rows = [
    ['Name', 'SP', 'AT', 'DF', 'HL', 'Class'],
    ['Kodiak', 5, 5, 5, 10, 'Fight'],
  ];
  await shell.find('import');
  const chooser = page.waitForEvent('filechooser');
  await shell.dialog.getByRole('button', { name: 'Choose a file' }).click();
  const buffer = await writeXlsxFile(rows).toBuffer();
  await (await chooser).setFiles({ name: 'Bears.xlsx', mimeType: 'application/zip', buffer });
  await expect(shell.dialog.getByRole('button', { name: 'Import 1 combatant' })).toBeEnabled();
});

test('a file that is not Unicode is read again in the spelling that is chosen', async ({ app: { page } }) => {
  const preview = previewOf(page);
  await preview.choose('Cossacks.csv', Buffer.from('Name;Qty\n\xca\xe0\xe7\xe0\xea\xe8;12', 'latin1'));
  await expect(preview.dialog).toContainText('Western European (windows-1252), which gives “Êàçàêè”');
  await preview.dialog.getByText('choose the spelling').click();
  await preview.button('Казаки Cyrillic').click();
  await expect(preview.dialog).toContainText('Cyrillic (windows-1251), which gives “Казаки”');
  await preview.button('Import 1 entry').click();
  await expect(page.getByRole('main')).toContainText('Казаки');
});
