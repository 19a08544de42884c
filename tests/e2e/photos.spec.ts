import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { armiesOf } from './pages/armies';
import { collectionOf } from './pages/collection';
import { playPage } from './pages/play';
import { printOf } from './pages/print';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';

// Each is 240 by 320 the right way up, red above and blue below. The JPEG and the HEIC are stored on their sides.
const fixture = (name: string) => join('tests/fixtures/photos', name);

/** The file has no type, as a HEIC has none on Windows, unless one is given. */
async function bring(target: Locator, how: 'drop' | 'paste', name: string, type = '') {
  const bytes = [...(await readFile(fixture(name)))];
  await target.evaluate(
    (element, { how, name, type, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    { how, name, type, bytes },
  );
}

const looksOf = (images: Locator) =>
  images.evaluateAll((all: HTMLImageElement[]) =>
    all.map((image) => {
      const context = new OffscreenCanvas(8, 8).getContext('2d')!;
      context.drawImage(image, 0, 0, 8, 8);
      const [above, below] = [0, 7].map((y) =>
        context.getImageData(0, y, 1, 1).data[0] > 128 ? 'red' : 'blue',
      );
      return `${image.naturalWidth}x${image.naturalHeight}, ${above} over ${below}`;
    }),
  );

test('photos of every kind come in the right way up, and are cropped and ordered by keyboard', async ({
  app: { page },
  folder,
}) => {
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  const strip = collection.panel.getByRole('list', { name: 'Photos' });
  const UPRIGHT = '240x320, red over blue';
  await collection.addSample();
  await bring(collection.row('Voltigeurs'), 'drop', 'sideways.heic');
  await expect(shell.messages).toContainText('Added 1 photo to Voltigeurs');
  await collection.open('Voltigeurs');
  await bring(page.getByRole('main'), 'paste', 'upright.png', 'image/png');
  await expect(strip.locator('img')).toHaveCount(2);
  await bring(collection.panel, 'drop', 'upright.webp', 'image/webp');
  await expect(strip.locator('img')).toHaveCount(3);

  const torn = ['torn.jpg', 'torn.heic'].map((name) => join(folder, name));
  await writeFile(torn[0], (await readFile(fixture('sideways.jpg'))).subarray(0, 2500));
  await writeFile(torn[1], (await readFile(fixture('sideways.heic'))).subarray(0, 300));
  await collection.panel
    .locator('[type=file]')
    .setInputFiles([...['moving.gif', 'sideways.jpg', 'upright.png'].map(fixture), ...torn]);
  await expect(shell.dialog).toContainText(/moving.gif .* a GIF.*torn.jpg .* damaged.*torn.heic .* damaged/s);
  await collection.press('Carry on');
  await expect.poll(() => looksOf(strip.locator('img'))).toEqual(Array(4).fill(UPRIGHT));

  await strip.getByRole('button', { name: 'View photo 1' }).press('Enter');
  const saved = page.waitForEvent('download');
  await collection.press('Save the original');
  expect(await readFile(await (await saved).path())).toEqual(await readFile(fixture('sideways.heic')));
  await page.keyboard.press('ArrowLeft');
  await expect(shell.dialog).toHaveAccessibleName('Photo 4 of 4');
  await page.keyboard.press('Escape');

  async function change(index: number, item: string) {
    await strip.getByRole('button', { name: `Change photo ${index}` }).press('Enter');
    await page.getByRole('menuitem', { name: item }).press('Enter');
  }
  await change(4, 'Crop for cards');
  await expect(page.getByRole('application', { name: 'Crop' })).toBeFocused();
  for (let press = 0; press < 25; press++) await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('Enter');
  await change(4, 'Use on cards');
  await change(2, 'Remove');
  await expect.poll(() => looksOf(strip.locator('img'))).toEqual(['192x96, red over red', UPRIGHT, UPRIGHT]);
  await shell.undo();
  await expect(strip.locator('img')).toHaveCount(4);
});

test('a photo reaches cards, play and print, and survives a restore and a move', async ({
  app,
  page,
  folder,
}) => {
  const [shell, armies, play] = [shellOf(page), armiesOf(page), playPage(page)];
  await armies.addSample();
  await shell.saved();
  await page.evaluate(
    async (bytes) => {
      const post = async (name, body) => (await fetch(`/api/${name}`, { method: 'POST', body })).json();
      const photo = {
        ...(await post('photos/add?input={}', new Uint8Array(bytes))),
        width: 240,
        height: 320,
      };
      const { revision, records } = await post('library/read', '{}');
      const profiles = { duel: records.find(({ name }) => name === 'Albert').id };
      const put = [
        { kind: 'entry', id: 'e', name: 'Hero', ownership: 'owned', counts: {}, photos: [photo], profiles },
      ];
      await post(
        'library/apply',
        JSON.stringify({ base: revision, change: { label: 'Add', put, remove: [] } }),
      );
    },
    [...(await readFile(fixture('sideways.jpg')))],
  );
  await armies.select('Albert');
  await expect(armies.card.locator('img')).toBeVisible();
  await expect(armies.roster.locator('img')).toHaveCount(1);
  await page.getByRole('link', { name: 'Print cards' }).click();
  const images = (await printOf(page).savePdf()).flatMap((sheet) => sheet.images);
  expect(images).toHaveLength(1);
  await play.setUp('duel');
  await play.start('Albert', 'Albrecht');
  await expect(play.card('Albert').locator('img')).toBeVisible();
  await expect(page.getByRole('main').locator('img')).toHaveCount(2);

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('textbox', { name: 'Second folder' }).fill(join(folder, 'nowhere'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('There is no folder');
  await page.getByRole('textbox', { name: 'Second folder' }).fill(folder);
  await page.keyboard.press('Enter');
  await expect(page.getByText('It has the backup of')).toBeVisible();
  await expect(page.getByRole('status', { name: 'Last backup' })).toContainText('It has every change');
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export the library' }).click();
  const file = join(folder, (await download).suggestedFilename());
  await (await download).saveAs(file);

  const other = await app.newWindow('#/collection');
  await collectionOf(other).quickAdd('24 Latecomers');
  await shellOf(other).saved();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('button', { name: 'Back up now' }).click();
  // Chosen by what it holds, since the app also backs up by itself soon after starting.
  const backups = page.getByRole('table', { name: 'Backups' }).getByRole('row');
  await expect(backups.first()).toContainText('2 entries');
  await backups.filter({ hasText: '1 entry' }).first().getByRole('button', { name: 'Restore…' }).click();
  await expect(shell.dialog).toContainText('Taken away: Latecomers');
  await page.getByRole('button', { name: 'Replace the library' }).click();
  await expect(shell.messages).toContainText('The library has been restored');
  await expect(page.getByRole('table', { name: 'Backups' })).toContainText('made before a restore');
  await expect(collectionOf(other).names).toHaveText([/Hero/]);
  await other.close();

  const sound = (await app.cli('check', '--json')).stdout;
  await app.kill();
  await rm(app.library, { recursive: true });
  await app.restart();
  await app.open('#/settings');
  await page.locator('[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(shell.messages).toContainText('The library has been restored');
  expect((await app.cli('check', '--json')).stdout).toBe(sound);
  expect(JSON.parse(sound)).toMatchObject({ ok: true, entries: 1, games: 1 });
});
