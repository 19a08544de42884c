import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { duel } from '#shared/games/duel/duel';
import { addPhoto } from '../../src-main/server/routes/photos';
import { openStore } from '../../src-main/store/store';
import { army, entry, profile, put } from '../unit/support/library';
import { expect, test } from './support/app';
import { runCli } from './support/processes';

const PLACE = 'Back garden of 12 Made-up Lane';

/** An EXIF block with an orientation, and a GPS directory that gives a latitude and names the place. */
function exif(orientation: number) {
  const field = (tag, type, count, value) => `${tag}${type}${count.toString(16).padStart(8, '0')}${value}`;
  const directory = (...fields) => `000${fields.length}${fields.join('')}00000000`;
  const hex = [
    '4d4d002a00000008',
    directory(field('0112', '0003', 1, `000${orientation}0000`), field('8825', '0004', 1, '00000026')),
    directory(field('0002', '0005', 3, '00000044'), field('001c', '0007', PLACE.length, '0000005c')),
    '00000033000000010000001e000000010000000000000001',
  ];
  const body = Buffer.concat([Buffer.from('Exif\0\0'), Buffer.from(hex.join(''), 'hex'), Buffer.from(PLACE)]);
  return Buffer.concat([Buffer.from([0xff, 0xe1, 0, body.length + 2]), body]);
}

/** A magenta JPEG whose top left quarter, as it is stored, is green. */
async function photoWithPlace(page, side: number, orientation: number) {
  const url = await page.evaluate((side) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: side * 1.5, height: side });
    const context = canvas.getContext('2d');
    context.fillStyle = '#f0f';
    context.fillRect(0, 0, side * 1.5, side);
    context.fillStyle = '#0f0';
    context.fillRect(0, 0, side * 0.75, side / 2);
    return canvas.toDataURL('image/jpeg', 1);
  }, side);
  const bytes = Buffer.from(url.split(',')[1], 'base64');
  return Buffer.concat([bytes.subarray(0, 2), exif(orientation), bytes.subarray(2)]);
}

function coloursIn(page, picture: Buffer) {
  return page.evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
      const found = new Set();
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 1] - Math.max(data[at], data[at + 2]) > 150) found.add('green');
        if (Math.min(data[at], data[at + 2]) - data[at + 1] > 150) found.add('magenta');
      }
      return [...found];
    },
    [...picture],
  );
}

test("an army's PDF, PNG and phone file hold only the cropped part of each photo, and not where it was taken", async ({
  page,
  folder,
}) => {
  const library = join(folder, 'library');
  const store = await openStore(library);
  // A quarter turn to the right brings the green to the top right.
  const photos = { Small: [480, 1], Turned: [480, 6], Large: [3200, 6] };
  const records = [];
  for (const [name, [side, orientation]] of Object.entries(photos)) {
    const file = await addPhoto(store, await photoWithPlace(page, side, orientation));
    const crop = { x: orientation === 6 ? 0.51 : 0, y: 0, width: 0.49, height: 0.49 };
    records.push(
      { ...profile(name), stats: duel.samples[0].units[0].members[0].stats },
      entry(`${name} figure`, {
        profiles: { duel: name },
        photos: [{ ...file, width: side, height: side, crop }],
      }),
    );
  }
  await store.apply(put(...records, army('Guard', Object.keys(photos))), 0);
  await store.close();

  async function cards(name: string, ...flags: string[]) {
    const file = join(folder, name);
    const outcome = await runCli('cards', '--army', 'Guard', '-o', file, '--library', library, ...flags);
    expect(outcome).toMatchObject({ code: 0, stderr: '' });
    const made = readFileSync(file);
    for (const secret of [PLACE, 'Exif', 'eXIf']) expect(made.includes(secret), secret).toBe(false);
    return made;
  }

  const pdf = (await cards('guard.pdf')).toString('latin1');
  const jpegs = [...pdf.matchAll(/stream\n(\xff\xd8.*?)\nendstream/gs)];
  const colours = await Promise.all(jpegs.map(([, jpeg]) => coloursIn(page, Buffer.from(jpeg, 'latin1'))));
  expect(colours).toEqual([['green'], ['green'], ['green']]);
  expect(await coloursIn(page, await cards('small.png', '--only', 'Small'))).toEqual(['green']);
  const inPhone = [...(await cards('guard.html')).toString().matchAll(/data:image\/jpeg;base64,([\w+/=]+)/g)];
  const onPhone = await Promise.all(inPhone.map(([, jpeg]) => coloursIn(page, Buffer.from(jpeg, 'base64'))));
  expect(onPhone).toEqual([['green'], ['green'], ['green']]);
});
