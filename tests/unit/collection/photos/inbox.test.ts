import { describe, expect, test } from 'vitest';
import { holdingsOf } from '#shared/backups/library-file';
import { progressOf, takenByName } from '#shared/collection/photos/dates';
import { photoName } from '#shared/collection/photos/files';
import { galleryPage, USUALLY_TOLD } from '#shared/collection/photos/gallery';
import { assign, inboxOf, receive } from '#shared/collection/photos/inbox';
import { moveToBin } from '#shared/records/bin';
import { neededFiles } from '#shared/records/kept-files';
import { libraryOf, photo } from '../../support/collection';
import { entry } from '../../support/library';

const arrival = (digit, more = {}) => ({ name: `IMG_${digit}.jpg`, photo: { ...photo(digit), ...more } });

test('a photo comes in once, whether it is in the same drop, the inbox or an entry', () => {
  const library = libraryOf(entry('Boyz', { photos: [photo(1)] }));
  library.save(receive([arrival(2)], library).change);
  const { change, message } = receive(
    [1, 2, 3, 3].map((digit) => arrival(digit)),
    library,
  );
  library.save(change);
  expect(inboxOf(library).map(({ name }) => name)).toEqual(['IMG_2.jpg', 'IMG_3.jpg']);
  expect(message).toBe('Added 1 photo to the inbox. 3 photos were in the inbox or on an entry already.');
  expect(holdingsOf(library).photos).toBe(3);
});

test('a HEIC in the bin keeps both its files, and comes back with its caption when it is dropped again', () => {
  const library = libraryOf();
  const original = { hash: photo(9).hash, type: 'image/heic' };
  library.save(receive([arrival(1, { original, caption: 'Shields' })], library).change);
  library.save(moveToBin(inboxOf(library), library));
  expect([...neededFiles(library).keys()]).toEqual([photo(1), original].map(photoName));
  library.save(receive([arrival(2, { original })], library).change);
  expect(inboxOf(library).map(({ photo }) => photo.caption)).toEqual(['Shields']);
  expect(library.binned('inboxPhoto')).toEqual([]);
});

test('assigned photos follow those that an entry has, oldest first, and may also stay in the inbox', () => {
  const [boyz, nobz] = [entry('Boyz', { photos: [photo(1)] }), entry('Nobz')];
  const library = libraryOf(boyz, nobz);
  library.save(
    receive([arrival(2, { taken: '2030-02-01' }), arrival(3, { taken: '2030-01-01' })], library).change,
  );
  const waiting = library.all('inboxPhoto');
  library.save(assign([[waiting[0], nobz]], { keep: true }));
  expect(inboxOf(library)).toHaveLength(2);
  library.save(assign(waiting.map((one) => [one, boyz])));
  expect(library.all('entry').map(({ photos }) => photos.map(({ hash }) => hash[0]).join(''))).toEqual([
    '132',
    '2',
  ]);
  expect(inboxOf(library)).toEqual([]);
});

test.each([
  ['PXL_20240309_182201123.jpg', '2024-03-09T18:22:01'],
  ['IMG-20240309-WA0001.jpg', '2024-03-09'],
  ['WhatsApp Image 2024-03-09 at 18.22.01.jpeg', '2024-03-09T18:22:01'],
  ['boyz 2024-03-09.png', '2024-03-09'],
  ['IMG_2041.HEIC', undefined],
  ['20241399.jpg', undefined],
  ['2024030912.jpg', undefined],
])('%s was taken at %s', (name, taken) => expect(takenByName(name)).toBe(taken));

test('progress puts photos among the changes of stage, and the undated last', () => {
  const photos = [undefined, '2030-03-01T19:00:00', '2030-02-01', '2030-03-01T08:00:00'];
  const moves = [2, 3].map((count) => ({ on: '2030-03-01', from: 'primed', to: 'painted', count }));
  const boyz = entry('Boyz', {
    bought: '2030-01',
    moves,
    photos: photos.map((taken, at) => ({ ...photo(at), taken })),
  });
  expect(
    progressOf(boyz).map((it) => [
      it.on,
      it.bought,
      it.moves.map(({ count }) => count),
      it.photos.map(({ hash }) => hash[0]),
    ]),
  ).toEqual([
    ['2030-01', true, [], []],
    ['2030-02-01', false, [], ['2']],
    ['2030-03-01', false, [5], ['3', '1']],
    ['', false, [], ['0']],
  ]);
  expect(moves[0].count).toBe(2);
});

describe('a gallery', () => {
  const photos = [
    { ...photo(1), caption: 'Done <b>', taken: '2030-03-14T10:00:00' },
    { ...photo(2), caption: 'Begun', taken: '2030-01-02' },
  ];
  const entries = [
    entry('Boyz & <i>', { photos, price: 31.75, location: 'Attic', notes: 'Owe Sam' }),
    entry('Unseen'),
  ];
  const page = (told = {}, every = true, jpegOf = () => Uint8Array.of(1, 2, 3)) =>
    galleryPage({ title: 'Orks', entries, told: { ...USUALLY_TOLD, ...told }, every }, libraryOf(), jpegOf);
  const PRIVATE = { dates: '14 Mar 2030', prices: '31.75', locations: 'Attic', notes: 'Owe Sam' };
  const privateIn = (text) => Object.keys(PRIVATE).filter((key) => text.includes(PRIVATE[key]));

  test('has photos oldest first, text as text, and nothing private', async () => {
    const text = await page();
    expect(text).toMatch(
      /Boyz &#38; &#60;i&#62;.*3 figures, all painted.*base64,AQID.*Begun.*Done &#60;b&#62;/s,
    );
    expect(text).not.toMatch(/Unseen|2030|1111/);
    expect(privateIn(text)).toEqual([]);
  });

  test.each(Object.keys(PRIVATE))('tells %s alone when asked', async (key) =>
    expect(privateIn(await page({ [key]: true }))).toEqual([key]),
  );

  test('leaves out captions, further photos and unreadable ones', async () => {
    expect(await page({ captions: false })).not.toMatch(/Begun|Done/);
    expect(await page({}, false)).not.toContain('Begun');
    expect(await page({}, true, () => undefined)).not.toContain('Boyz');
  });
});
