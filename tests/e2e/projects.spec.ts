import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/app';

test('figures move by drag and by key into a timed session, which outlives a restart', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  const card = (name: string) =>
    page.getByRole('group', { name: 'Board' }).getByRole('button', { name, exact: true });
  await app.open('#/collection/projects');
  await page.getByRole('button', { name: 'Try a sample project' }).click();
  await page.getByRole('button', { name: 'Start the timer' }).click();
  await card('5 Outriders, Assembled').dragTo(page.getByRole('region', { name: 'Primed' }));
  await expect(card('5 Outriders, Primed')).toBeFocused();
  for (const key of ['+', 'ArrowUp', 'Enter']) await keyboard.press(key);
  await page.getByLabel('How many').fill('3');
  await keyboard.press('Enter');
  await expect(card('7 Crossbowmen, Primed')).toBeFocused();
  await keyboard.press('Shift+ArrowRight');
  await expect(card('10 Crossbowmen, Painted')).toBeFocused();
  await keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Undone: Move 7')).toBeVisible();

  await page.goto('about:blank');
  await app.kill();
  await app.restart();
  await app.open('#/collection/sessions');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await keyboard.press('l');
  await page.getByLabel('Length').fill('1h20');
  await keyboard.press('Enter');
  await expect(
    page.getByText('Crossbowmen: 3 to Painted · Outriders: 5 to Primed, 1 to Painted'),
  ).toBeVisible();

  await page.getByRole('button', { name: 'Year in review' }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a picture' }).click();
  const png = await readFile(await (await saving).path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1080,
    1350,
  ]);
});

test('empty columns give way before an army’s name is cut', async ({ app, page, folder }) => {
  const army = 'Grande Armée, III Corps under Marshal Davout';
  await writeFile(join(folder, 'figures.csv'), `Name,Quantity,Army\nLine infantry,24,"${army}"\n`);
  await app.cli('import', join(folder, 'figures.csv'));
  await app.open('#/collection');
  const overflow = (element: Element) => element.scrollWidth - element.clientWidth;
  expect(await page.getByRole('grid').getByText(army).evaluate(overflow)).toBe(0);
  expect(await page.getByRole('grid').evaluate(overflow)).toBe(0);
});
