import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { asJson, asXml, captain, deckhands, greyGull, zipOf } from '../unit/support/rosters';
import { armiesOf } from './pages/armies';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';
import { runCli } from './support/processes';
import { enter } from './support/typing';

async function choose(page: Page, content: string | Uint8Array) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles({ name: 'gull.rosz', mimeType: '', buffer: Buffer.from(content) });
}

test('a roster is corrected, linked, updated, saved again and played', async ({ app, folder }) => {
  const { page } = app;
  const [armies, shell, play] = [armiesOf(page), shellOf(page), playPage(page)];
  const press = (name: string) => page.getByRole('button', { name }).click();
  await writeFile(join(folder, 'shelf.csv'), 'Name,Qty,Status\nPirate deckhands,20,painted\nTank,1,built');
  expect((await app.cli('import', join(folder, 'shelf.csv'))).code).toBe(0);
  await app.open();

  await shell.find('import');
  await choose(page, asXml({}, 'catalogue'));
  await expect(shell.dialog.getByRole('alert')).toContainText('which game or catalogue it is');
  await choose(page, asJson(greyGull(undefined, 150)));
  await expect(shell.dialog).toContainText('states 150 pts, but its parts add up to 147');
  await shell.dialog.getByRole('spinbutton', { name: 'Number of Bosun in Deckhands' }).fill('2');
  await press('Link the likeliest entries');
  await press('Import the roster');
  await expect(page.getByRole('region', { name: 'Imported roster' })).toContainText('states 150 of 200 pts');
  await armies.select('Deckhands');
  await expect(armies.card).toContainText(/11 models.*11 × Pistol.*<RIGGING>/s);
  await expect(page.getByRole('main')).toContainText('Tidewrack, Reef Pirates, 2 units, 12 figures');
  await enter(page.getByRole('textbox', { name: 'Range of Pistol' }), '9"');
  await enter(page.getByRole('spinbutton', { name: 'Number of Deckhand', exact: true }), '5');
  await expect(armies.card).toContainText(/55 pts.*7 × Pistol\s*9"/s);
  await enter(page.getByRole('textbox', { name: 'Move of Bosun' }), 'Asfastasthewind'.repeat(4));
  await expect(armies.card).toContainText('Asfastasthewind');
  expect(await armies.card.evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);

  const newer = await zipOf({ 'gull.ros': asXml(greyGull([captain(), deckhands(12)], 171)) });
  await press('Roster, rule set and file');
  await press('Import a newer copy');
  await choose(page, newer);
  await expect(page.getByRole('region', { name: 'What changes' })).toContainText('Figures: 10 → 13');
  await press('Update the army');
  await armies.select('Deckhands');
  await expect(armies.card).toContainText(/14 models.*14 × Pistol\s*9"/s);
  await expect(page.getByRole('complementary', { name: 'Card and figures' })).toContainText(
    'Pirate deckhands',
  );

  await press('Roster, rule set and file');
  const saving = page.waitForEvent('download');
  await press('Save the original file');
  expect((await saving).suggestedFilename()).toMatch(/Grey.Gull\.rosz$/i);
  expect([...(await readFile(await (await saving).path()))]).toEqual([...newer]);
  await press('Make one for it');
  await expect(shell.title).toHaveText('Tidewrack');
  await expect(page.getByLabel('Game system', { exact: true })).toHaveValue('Tidewrack');

  await page.reload();
  await armies.open('The Grey Gull');
  await page.getByRole('main').getByRole('link', { name: 'Play' }).click();
  await play.start();
  await expect(play.unit('A')).toContainText(/Old Ñora.*Brawl.4\+/s);
  await play.unit('B').click({ button: 'right' });
  await expect(play.card('Deckhands')).toContainText('Sea Legs');

  await shell.saved();
  const [whole, copy] = [join(folder, 'all.sandtable'), join(folder, 'copy')];
  expect((await app.cli('export', '-o', whole)).code).toBe(0);
  expect((await runCli('import', whole, '--library', copy)).code).toBe(0);
  await writeFile(join(folder, 'gull.rosz'), newer);
  const again = await runCli('import', join(folder, 'gull.rosz'), '--library', copy);
  expect(again.stdout).toContain('It updates the army "The Grey Gull", with no changes.');
});
