import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { collectionOf } from './pages/collection';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';
import { test as stockedTest } from './sweep/stocked';

test('a dropped folder waits in the inbox, and is assigned by keyboard', async ({ app, page, folder }) => {
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  const album = join(folder, 'Album');
  const FILES = {
    'Voltigeurs/IMG_2041.HEIC': 'sideways.heic',
    'highlander 3 wip 2024-03-09.png': 'upright.png',
    'copy/highlander 3 wip 2024-03-09.png': 'upright.png',
    'IMG-20240101-WA0001.webp': 'upright.webp',
  };
  for (const [path, fixture] of Object.entries(FILES)) {
    await mkdir(dirname(join(album, path)), { recursive: true });
    await copyFile(join('tests/fixtures/photos', fixture), join(album, path));
  }
  for (const name of ['notes.txt', 'Thumbs.db']) await writeFile(join(album, name), 'Words');
  await collection.addSample();
  await shell.go('Armies');
  await expect(page.getByRole('heading', { name: 'Samples' })).toBeVisible();
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    const data = { items: [], files: [album], dragOperationsMask: 1 };
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  }
  await expect(shell.dialog).toContainText(/1 file was left out.*notes.txt .* not a photo/s);
  await collection.press('Carry on');
  await shell.saved();
  await app.kill();
  await app.restart();
  await app.open('#/collection/photos');

  const inbox = page.getByRole('listbox', { name: 'Inbox' });
  const [photos, inHand] = [inbox.getByRole('option'), inbox.getByRole('option', { selected: true })];
  await expect(photos).toHaveCount(3);
  await expect(photos.filter({ hasText: 'IMG_2041' })).toContainText('Voltigeurs');
  await photos.filter({ hasText: 'highlander' }).click();
  await page.keyboard.press('c');
  await page.keyboard.type('Kilts, 1st go\n');
  await page.keyboard.press('Enter');
  await expect(shell.messages).toContainText('Added 1 photo to Highlanders');
  await shell.undo();
  await expect(inHand).toContainText('highlander');
  await page.keyboard.press('a');
  await expect(photos).toHaveCount(1);
  await page.keyboard.press('f');
  await shell.dialog.getByRole('combobox').fill('highl');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The inbox is empty')).toBeVisible();

  await page.getByRole('link', { name: 'Figures' }).click();
  await collection.open('Highlanders');
  await collection.press('Show its progress');
  await expect(shell.dialog).toContainText(/1 Jan 2024.*9 Mar 2024.*Kilts, 1st go/s);
});

stockedTest('an army’s gallery holds fresh JPEGs and nothing private', async ({ app, page, stock }) => {
  await app.open(
    `#/armies/${stock.library.all('army').find(({ units }) => units.some(({ links }) => links?.some(({ entryId }) => entryId === stock.entry))).id}`,
  );
  await page
    .getByRole('button', { name: /^More for/ })
    .first()
    .click();
  await page.getByRole('menuitem', { name: 'Save as a gallery' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the gallery' }).click();
  const text = await readFile(await (await saved).path(), 'utf8');
  const jpegs = [...text.matchAll(/base64,([^"]+)/g)].map(([, letters]) => atob(letters));
  expect(jpegs).toHaveLength(1);
  expect(jpegs[0]).toContain('JFIF');
  expect(jpegs[0]).not.toContain('Exif');
  expect(text).not.toMatch(/12\.50|Kept in|Dec 2029/);
});
