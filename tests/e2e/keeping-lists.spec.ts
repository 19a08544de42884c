import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addForce, addSelection, newList } from '#shared/catalogues/edits';
import { indexGame } from '#shared/catalogues/entries/game-data';
import { readCatalogues } from '#shared/catalogues/files/read';
import { rosterText } from '#shared/catalogues/rosters/write';
import { CAPTAIN, corsairs, PARTY } from '../unit/support/listed';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';

test('a roster is made editable, joins the collection, is updated and is saved', async ({ app, folder }) => {
  const { page } = app;
  const { dialog } = shellOf(page);
  const press = (name: string | RegExp) => page.getByRole('button', { name }).last().click();
  async function choose(item: string) {
    await press(/^More for Raiders/);
    await page.getByRole('menuitem', { name: item }).click();
  }
  async function addData(name: string, files: Record<string, string>) {
    await mkdir(join(folder, name));
    for (const [file, text] of Object.entries(files)) await writeFile(join(folder, name, file), text);
    await app.cli('import', join(folder, name));
  }
  const game = indexGame(
    await readCatalogues(Object.entries(corsairs()).map(([name, content]) => ({ name, content }))),
  );
  const force = addForce(game, newList(game), { entry: 'crew', catalogueId: 'corsairs' });
  const list = [CAPTAIN, PARTY].reduce(
    (all, entry) => addSelection(game, all, force.id, entry).list,
    force.list,
  );
  await writeFile(join(folder, 'raiders.ros'), rosterText(game, list, 'Raiders'));
  await app.cli('import', join(folder, 'raiders.ros'));
  await addData('old', corsairs());
  await app.open('armies');
  await page.getByRole('link', { name: 'Raiders' }).click();
  const bar = page.getByRole('region', { name: 'The whole army' });

  await press('Make editable');
  await expect(page.getByRole('region', { name: 'Imported roster' })).toBeHidden();
  await expect(dialog).toBeHidden();

  await choose('Add to the collection');
  await dialog.getByRole('checkbox', { name: '1 × Captain' }).uncheck();
  await dialog.getByLabel('Painting stage').selectOption('Painted');
  await press('Add 5 figures');
  await expect(bar).toContainText('50% painted by points');

  await addData('new', corsairs({ revision: 2, hand: 12, most: 4, wounds: 2, captain: false }));
  await press('See what would change');
  await expect(dialog).toContainText(/from 100 to 60.*50 → 60.*Not in this data\s*Captain/s);
  await dialog.getByRole('button', { name: 'Update', exact: true }).click();
  await expect(bar).toContainText('60');
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('region', { name: 'Game data' })).toContainText('newer data');

  const saving = page.waitForEvent('download');
  await choose('Save as a roster');
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe('Raiders.rosz');
  const out = join(folder, 'out.txt');
  await app.cli('list', 'export', await saved.path(), '--data', join(folder, 'old'), '-o', out);
  expect(await readFile(out, 'utf8')).toContain('5x Boarding party (50 pts)\n• 5x Deckhand');

  await page.getByRole('link', { name: 'All armies' }).click();
  await expect(page.getByRole('list', { name: 'Corsairs' })).toContainText('2 units, 6 figures · 100 points');
});
