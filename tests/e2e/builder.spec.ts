import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { builderOf } from './pages/builder';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';
import { enter } from './support/typing';

test('an army is built from the kit, linked to the collection, and flagged when over its limit', async ({
  app,
  folder,
  context,
}) => {
  const { page } = app;
  const [builder, shell] = [builderOf(page), shellOf(page)];
  const csv = join(folder, 'figures.csv');
  await writeFile(csv, 'Name,Quantity,Painted,Location\nZouaves,9,0,Box 1\nLine infantry,24,20,Box 2\n');
  expect((await app.cli('import', csv)).code).toBe(0);
  await shell.go('Armies');
  await builder.start('horse-and-musket', 'Brigade');

  await builder.choose('a', 'battalion');
  await enter(builder.count('Infantryman'), '18');
  await page.keyboard.press('Escape');
  await builder.choose('l', '');
  await expect(builder.figures).toContainText(/20\s+owned · 20\s+painted ·\s+0\s+missing.*Line infantry/s);
  await page.keyboard.press('d');
  await expect(builder.unitName).toBeFocused();
  await page.keyboard.type('Second');
  await expect(builder.figures).toContainText(/4\s+owned · 0\s+painted ·\s+16\s+missing/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('b');
  await expect(shell.dialog.getByRole('region', { name: 'To buy' })).toContainText(
    /16\s+Line infantry\s+for Second/,
  );
  await expect(shell.dialog.getByRole('region', { name: 'To fetch' })).toContainText(/Box 2\s+24/);
  await page.keyboard.press('Escape');

  await enter(builder.whole.getByRole('spinbutton', { name: 'Points limit' }), '40');
  await page.keyboard.press('Escape');
  await builder.choose('m', 'trooper');
  await expect(builder.members).toHaveCount(4);
  await expect(builder.card).toContainText('Cavalry');
  await expect(builder.total).toContainText('42 of 40 points');
  await expect(builder.faults).toContainText('Drop some figures');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await shell.menu('Brigade', 'Copy as text');
  await shell.dialog.getByRole('textbox').filter({ visible: true }).waitFor();
  await shell.dialog.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(shell.messages).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/ILLEGAL.*2 over.*1x Trooper/s);
  await shell.undo();
  await expect(builder.total).toContainText('40 of 40 points');
  await expect(builder.lines).toContainText(['Battalion', 'Second']);
  await page.getByRole('main').getByRole('link', { name: 'Play' }).click();
  await expect(page).toHaveURL(/#\/play\/new\?ruleSet=horse-and-musket&a=[\w-]+$/);
});

test('a side with a random figure goes to a friend as a file', async ({ app, folder }) => {
  const { page } = app;
  const [builder, shell] = [builderOf(page), shellOf(page)];
  await builder.addSample('The Steady');
  await enter(builder.stat('Stamina'), '5');
  await expect(page.getByRole('region', { name: 'Profile' })).toContainText(
    /Dies at 5 wounds.*Stays fresh on 6/s,
  );
  await page.keyboard.press('Escape');
  await page.keyboard.press('r');
  await expect(builder.name).toHaveValue('Random figure');
  await enter(builder.count('Random figure'), '6');
  await expect(builder.faults).toContainText('Remove 1');
  await page.keyboard.press('Escape');

  const download = page.waitForEvent('download');
  await shell.menu('The Steady', 'Save as a file');
  const file = join(folder, (await download).suggestedFilename());
  await (await download).saveAs(file);
  expect(file).toMatch(/The Steady\.sandtable-army$/);
  const { stdout } = await app.cli('import', file, '--dry-run', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    kind: 'army',
    legal: false,
    units: [{ figures: 3 }, { figures: 2 }, { figures: 6 }],
  });

  const bytes = await readFile(file);
  const drop = async (content: Buffer) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'sent.sandtable-army'));
      return transfer;
    }, content.toString());
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  };
  await drop(bytes.subarray(0, 300));
  await expect(shell.dialog.getByRole('alert')).toContainText('cut off');
  await shell.dialog.getByRole('button', { name: 'Cancel' }).click();
  await drop(bytes);
  await expect(shell.dialog).toContainText('It is illegal');
  await shell.dialog.getByRole('button', { name: 'Import the side' }).click();
  await expect(shell.title).toHaveText('The Steady (2)');
  await expect(builder.stat('Stamina')).toHaveValue('5');
});
