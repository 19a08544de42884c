import type { Page } from '@playwright/test';
import { collectionOf } from '../e2e/pages/collection';
import { previewOf } from '../e2e/pages/import-preview';
import { printOf } from '../e2e/pages/print';
import { shellOf } from '../e2e/pages/shell';
import { enter } from '../e2e/support/typing';
import { expect, picture, printedPicture, test } from './camera';

const SHEET = `My figures
Unit,Army,Period,Scale,Qty,Status,Box,Cost,Bought
French line infantry,French,Napoleonic,28mm,24,primed,Box 1,£26.00,14/06/2025
Voltigeurs,French,Napoleonic,28mm,12,painted,Box 1,£15.00,02/04/2025
Chasseurs à cheval,French,Napoleonic,28mm,12,unpainted,Box 1,£32.00,20/12/2025
Foot artillery crew,French,Napoleonic,28mm,5,painted,Box 1,£14.50,09/08/2025
Highlanders,British,Napoleonic,28mm,24,painted,Box 2,£28.00,22/03/2025
95th Rifles,British,Napoleonic,28mm,10,painted 6/10,Box 2,£13.00,18/10/2025
Light dragoons,British,Napoleonic,28mm,8,assembled,Box 2,£24.00,17/01/2026
Legionaries,Roman,Ancient,15mm,48,painted,Shelf,£22.00,10/05/2025
Auxiliary archers,Roman,Ancient,15mm,16,primed,Shelf,£8.50,13/09/2025
Gallic warband,Gauls,Ancient,15mm,60,assembled,Shelf,£27.00,13/09/2025
Gallic chariots,Gauls,Ancient,15mm,4,unpainted,Shelf,£16.00,07/02/2026
Total,,,,223
`;

const COUNTS_AS = {
  'French line infantry': 'Battalion',
  Voltigeurs: 'Company',
  'Chasseurs à cheval': 'Squadron',
  'Foot artillery crew': 'Gun',
};

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first().click();

test('a first collection', async ({ app, page }) => {
  const [collection, preview] = [collectionOf(page), previewOf(page)];
  await app.open('#/welcome');
  await page.getByRole('checkbox', { name: 'Horse and Musket' }).check();
  await picture('first-screen', page);
  await press(page, 'A spreadsheet');
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Choose a file');
  await (
    await chooser
  ).setFiles({ name: 'My figures.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
  await expect(preview.totals).toContainText('223');
  await picture('sheet-preview', preview.dialog);
  await preview.button('Import 11 entries').click();
  await expect(collection.names).toHaveCount(11);
  await picture('collection', page);

  await press(page, 'Make an army of these figures');
  await preview.dialog.getByRole('combobox', { name: 'Figures from' }).selectOption('French');
  for (const [entry, label] of Object.entries(COUNTS_AS))
    await preview.dialog.getByLabel(`${entry} counts as`).selectOption({ label });
  await picture('enrol', preview.dialog);
  await preview.button('Make the army').click();
  await expect(page.getByRole('button', { name: 'Print this army' })).toBeVisible();
  await press(page, 'Dismiss these steps');
  await expect(page.getByRole('region', { name: 'Your figures' })).toContainText('French line infantry');
  await picture('army', page);
  await shellOf(page).go('Collection');

  await collection.open('French line infantry');
  await collection.move(8, 'Painted');
  await picture('entry', page);

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByText('Bought and painted').first()).toBeVisible();
  await picture('dashboard', page);

  const later = SHEET.replace('Gauls,Ancient,15mm,60,assembled', 'Gauls,Ancient,15mm,60,primed')
    .replace('24,painted,Box 2', '24,painted,Cabinet')
    .replace('Total,,,,223', 'Numidian cavalry,Roman,Ancient,15mm,8,unpainted,Shelf,£9.00,12/03/2026');
  await preview.choose('My figures.csv', Buffer.from(later));
  await expect(preview.row('Highlanders')).toBeVisible();
  await picture('sheet-again', preview.dialog);
});

test('paints and projects', async ({ app, page }) => {
  await app.open('#/collection/paints');
  await press(page, 'Try a sample rack');
  await page.getByRole('region', { name: 'Rack' }).getByRole('button').first().click();
  await expect(page.getByRole('list', { name: 'Nearest paints' })).toBeVisible();
  await picture('paints', page);

  await page.getByRole('link', { name: 'Recipes', exact: true }).click();
  await press(page, 'Try a sample recipe');
  await expect(page.getByRole('list', { name: 'Missing from the rack' })).toBeVisible();
  await picture('recipe', page);

  await page.getByRole('link', { name: 'Projects', exact: true }).click();
  await press(page, 'Try a sample project');
  await expect(page.getByRole('group', { name: 'Board' })).toBeVisible();
  await picture('project', page);
});

test('a first list', async ({ app, page }) => {
  const [shell, print] = [shellOf(page), printOf(page)];
  const { dialog } = shell;
  const unit = page.getByRole('region', { name: 'Unit', exact: true });
  const errors = page.getByRole('region', { name: 'Errors' });
  async function add(name: string) {
    await page.getByRole('listbox', { name: 'On offer' }).getByRole('option', { name }).click();
    await expect(unit.getByRole('article')).toContainText(name);
  }

  await app.open('#/welcome');
  await page.getByRole('checkbox', { name: 'Another published game' }).check();
  await press(page, /^Game data/);
  await press(page, 'Add the sample game');
  await expect(page.getByRole('region', { name: /^Tidewrack/ })).toBeVisible();
  await picture('game-data', page);

  await press(page, 'Make an army');
  await dialog.getByRole('combobox', { name: 'Faction' }).selectOption('Harbour Watch');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('The Night Watch');
  await picture('new-army', dialog);
  await dialog.getByRole('button', { name: 'Create' }).click();

  for (const name of ['Harbourmaster', 'Tide Warden', 'Quay Gun', 'Watch Patrol']) await add(name);
  await enter(unit.getByRole('spinbutton', { name: 'Watchman' }), '7');
  await page.keyboard.press('Escape');
  await picture('builder', page);

  await errors.getByRole('button', { name: /Commander/ }).click();
  await unit.getByRole('checkbox', { name: 'In Command' }).check();
  for (const name of ['Pilot', 'Sawbones']) await add(name);
  await expect(errors).toHaveText('No errors');
  await shell.menu('The Night Watch', 'Copy as text');
  await expect(dialog.getByRole('textbox')).toHaveValue(/Quay Gun/);
  await picture('list-as-text', dialog);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Print cards' }).click();
  await expect(print.status).toContainText(/sheet/);
  await picture('print', page);
  await printedPicture('cards', (await print.save('Save as PDF')).bytes, { width: 900, part: 0.66 });
  await print.choose('Roster sheet');
  await expect(print.status).toContainText(/page/);
  await printedPicture('roster-sheet', (await print.save('Save as PDF')).bytes, { part: 0.585 });

  await shell.go('Armies');
  await page.getByRole('link', { name: 'The Night Watch', exact: true }).click();
  await page.getByRole('main').getByRole('link', { name: 'Play' }).click();
  await page.getByLabel('Name of player 1').fill('Ann');
  await page.getByLabel('Name of player 2').fill('Bo');
  await picture('list-set-up', page);
  await press(page, 'Start the game');
  await press(page, /^Add \d+ to .* for Ann$/);
  await picture('list-in-play', page);

  await app.open('#/collection/projects');
  await press(page, 'Try a sample project');
  await expect(page.getByRole('group', { name: 'Board' })).toBeVisible();
  await app.open('#/home');
  await expect(page.getByRole('region', { name: 'Painting project' })).toContainText('figures painted');
  await picture('home', page);
});
