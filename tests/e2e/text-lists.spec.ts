import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { corsairs } from '../unit/support/listed';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';

const TEXT = `Raiders (115/500 pts)
Corsairs

1x Captain (45 pts): Parrot
7x Bording party (70 pts)
see you there!`;

test('a pasted list is kept as written, and is editable once there is data', async ({ app, folder }) => {
  const { page } = app;
  const shell = shellOf(page);
  const { dialog } = shell;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const paste = () =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      window.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, TEXT);
  await shell.go('Armies');
  await paste();
  await expect(dialog.getByRole('list', { name: 'Lines not understood' })).toContainText('see you there!');
  await press('Import the list');
  await expect(page.getByRole('region', { name: 'Imported roster' })).toContainText('115 of 500 pts');

  await mkdir(join(folder, 'data'));
  for (const [file, text] of Object.entries(corsairs())) await writeFile(join(folder, 'data', file), text);
  await app.cli('import', join(folder, 'data'));
  await press('Make editable');
  await expect(dialog.getByRole('row', { name: /Captain/ })).toContainText(
    /Not matched: Parrot.*was 45\s*50/s,
  );
  await press('Make editable');
  await expect(dialog).toBeHidden();
  await shell.menu('Raiders', 'Copy as text');
  await expect(dialog.getByRole('textbox')).toHaveValue(/7x Boarding party \(70 pts\)\n• 7x Deckhand/);
  await press('Cancel');

  await paste();
  await dialog.getByRole('combobox', { name: 'What Bording party is' }).selectOption('');
  await press('Import the list');
  await expect(page.getByRole('region', { name: 'Game data' })).toContainText('Bording party is not from');
});
