import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { asJson } from '../unit/support/rosters';
import { seaRaiders } from '../unit/support/sea-raiders';
import { printOf } from './pages/print';
import { expect, test } from './support/app';

async function importRaiders(app, folder) {
  const file = join(folder, 'raiders.json');
  await writeFile(file, asJson(seaRaiders()));
  expect((await app.cli('import', file)).code).toBe(0);
  return file;
}

test('a rule is moved, shortened and left off, and box labels say why there are none', async ({
  app,
  page,
  folder,
}) => {
  await importRaiders(app, folder);
  await app.open('#/armies');
  await page
    .getByRole('link', { name: /Sea Raiders/ })
    .first()
    .click();
  await page.getByRole('button', { name: /^More for Sea Raiders/ }).click();
  await page.getByRole('menuitem', { name: 'Rules and phases…' }).click();
  await page.getByRole('combobox', { name: 'Phase of Grog' }).selectOption('Before the battle');
  await page.getByRole('checkbox', { name: 'Leave off Broadside' }).check();
  await page.getByRole('searchbox', { name: 'Search the rules' }).fill('grog');
  await page.getByRole('textbox', { name: 'Shorter wording of Grog' }).fill('Heal one.');
  await page.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('navigation').getByRole('link', { name: 'Print' }).click();
  const print = printOf(page);
  await print.choose('Phase sheet');
  await expect(print.pages).toContainText(/Before the battle\s*Grog\s*Once a game\s*Captain\s*Heal one\./);
  await expect(print.pages).not.toContainText('Broadside');
  const saved = await print.save('Save for a phone');
  expect(saved.name).toBe('Sea Raiders.html');
  expect(saved.bytes.toString()).toContain('Heal one.');

  await print.choose('Box labels');
  await expect(page.getByText('none of this army’s units is linked')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Save as PDF' })).toBeDisabled();
});

test('the file for a phone folds with no script, and searches with it', async ({ app, browser, folder }) => {
  const output = join(folder, 'raiders.html');
  await app.cli('cards', await importRaiders(app, folder), '-o', output);
  for (const javaScriptEnabled of [false, true]) {
    const context = await browser.newContext({ javaScriptEnabled, viewport: { width: 360, height: 740 } });
    const phone = await context.newPage();
    await phone.goto(pathToFileURL(output).href);
    const units = phone.locator('section').first();
    const words = units.getByText('heal <b>one</b> wound');
    await expect(words).toBeHidden();
    await expect(phone.getByRole('searchbox')).toBeVisible({ visible: javaScriptEnabled });
    if (javaScriptEnabled) {
      await phone.getByRole('searchbox').fill('GROG heal');
      await expect(units.getByRole('heading', { name: 'Deckhands' })).toBeHidden();
    } else await units.getByRole('heading', { name: 'Captain' }).click();
    await expect(words).toBeVisible();
    await context.close();
  }
});
