import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { imageDimensionsFromData } from 'image-dimensions';
import { playPage } from './pages/play';
import { expect, test } from './support/app';

test.use({ timezoneId: 'Asia/Tokyo' });

/** A large JPEG whose EXIF block says when it was taken, by the camera's own clock. */
async function photoTaken(page, time: string, colour: string) {
  const url = await page.evaluate((colour) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1200 });
    Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 2400, 1200);
    return canvas.toDataURL('image/jpeg');
  }, colour);
  const directories = [
    '4d4d002a00000008',
    '000187690004000000010000001a00000000',
    '000190030002000000140000002c00000000',
  ];
  const body = Buffer.concat([
    Buffer.from('Exif\0\0'),
    Buffer.from(directories.join(''), 'hex'),
    Buffer.from(`${time}\0`),
  ]);
  const bytes = Buffer.from(url.split(',')[1], 'base64');
  const buffer = Buffer.concat([
    bytes.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, body.length + 2]),
    body,
    bytes.subarray(2),
  ]);
  return { name: `${colour}.jpg`, mimeType: 'image/jpeg', buffer };
}

test('a report takes notes, photos and rewriting, and is saved without the photos’ metadata', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const play = playPage(page);
  await page.clock.setFixedTime('2031-03-05T19:00:00+09:00');
  await play.setUp('duel');
  await page.getByRole('button', { name: 'Add The published 32' }).click();
  await play.start('Albert', 'Albrecht');
  await play.press('Shift+J');
  await expect(page.getByRole('textbox', { name: 'Commentary on Turn 1' })).toBeFocused();
  await page.keyboard.type('Keep <b>away</b>');
  await page.getByRole('button', { name: 'Done' }).click();
  await page.clock.setFixedTime('2031-03-05T19:30:00+09:00');
  await play.press('Shift+E');
  await page.getByRole('link', { name: 'Battle report' }).click();

  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Sort in photos' }).click();
  await (
    await choosing
  ).setFiles([
    await photoTaken(page, '2031:03:05 19:10:00', 'red'),
    await photoTaken(page, '2031:03:05 18:50:00', 'blue'),
  ]);
  await page.getByRole('textbox', { name: 'Caption of photo 1 of The forces' }).fill('Before');
  await page.getByRole('textbox', { name: /Caption of photo 1 of Turns 1/ }).fill('During');
  await page.getByRole('button', { name: /in single combat/ }).click();
  await page.getByRole('textbox', { name: 'Your words' }).fill('A grudge match.');
  await page.keyboard.press('Enter');

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as' }).click();
  await page.getByRole('menuitem', { name: 'Web page' }).click();
  const html = await readFile(await (await saving).path(), 'utf8');
  expect(html).toMatch(/A grudge match\..*Before.*Turns 1.*Keep &#60;b&#62;away.*During.*The result/s);

  const { stdout } = await app.cli('report', '-o', join(folder, 'duel.md'), '--json');
  const { pictures } = JSON.parse(stdout);
  expect(pictures).toHaveLength(3);
  const inPage = Buffer.from(/image\/jpeg;base64,([^"]+)/.exec(html)[1], 'base64');
  for (const picture of [inPage, await readFile(pictures[0])]) {
    expect(imageDimensionsFromData(new Uint8Array(picture))).toMatchObject({ width: 1600, height: 800 });
    expect([picture.includes('Exif'), picture.includes('2031:03')]).toEqual([false, false]);
  }
});
