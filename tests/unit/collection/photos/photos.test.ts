import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRecordSet } from '#shared/app/record-set';
import { entrySchema } from '#shared/collection/entry';
import { dragCorner, moveCrop, WHOLE } from '#shared/collection/photos/crop';
import { parsePhotoName } from '#shared/collection/photos/files';
import { photoFinder } from '#shared/collection/photos/find-photo';
import { recognisePhoto } from '#shared/collection/photos/recognise';
import { duel } from '#shared/games/duel/duel';
import { findSubject } from '#shared/print/library-subjects';
import { army, entry, profile } from '../../support/library';
import { jpeg, photoOf } from '../../support/photos';

const fixture = (name) => readFileSync(`tests/fixtures/photos/${name}`);

test.each([
  ['sideways.jpg', 'image/jpeg'],
  ['sideways.heic', 'image/heic'],
  ['upright.png', 'image/png'],
  ['upright.webp', 'image/webp'],
])('%s is known by its bytes', (name, type) => expect(recognisePhoto(fixture(name))).toBe(type));

test.each([
  ['a GIF', fixture('moving.gif')],
  ['empty', ''],
  ['a video', '\0\0\0\x14ftypqt  '],
  ['an AVIF', '\0\0\0\x1cftypmif1\0\0\0\0mif1avif'],
  ['a TIFF', 'II*\0'],
  ['an SVG', '<?xml version="1.0"?><svg/>'],
  ['not a photo', 'Name,Quantity'],
])('a file that is %s is told so', (what, bytes) => {
  expect(() => recognisePhoto(Buffer.from(bytes))).toThrow(`It is ${what}`);
});

test("only a hash and a photo's ending make a photo's name", () => {
  const hash = 'a'.repeat(64);
  expect(parsePhotoName(`${hash}.jpg`)).toEqual({ hash, type: 'image/jpeg' });
  for (const name of [`../${hash}.jpg`, `${hash}.html`, `${hash}.jpg.tmp`, 'lock.json'])
    expect(parsePhotoName(name)).toBeNull();
});

test('however a crop is dragged, it stays inside the photo and can be saved', () => {
  const by = fc.double({ min: -2, max: 2, noNaN: true });
  const side = fc.constantFrom(0, 1);
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.option(fc.tuple(side, side)), by, by)), (drags) => {
      const crop = drags.reduce(
        (at, [corner, x, y]) => (corner ? dragCorner(at, corner, x, y) : moveCrop(at, x, y)),
        WHOLE,
      );
      expect(Math.max(crop.x + crop.width, crop.y + crop.height)).toBeLessThan(1 + 1e-9);
      entrySchema.parse(entry('e', { photos: [{ ...photoOf(jpeg('')), crop }] }));
    }),
  );
});

test("a profile has its entry's photo, or else its unit's, on screen and in print", () => {
  const [binned, own, first, second] = ['binned', 'own', 'first', 'second'].map((name) =>
    photoOf(jpeg(name)),
  );
  const unit = (id, profileId, ...entries) => ({
    id,
    name: '',
    traits: {},
    members: [{ profileId, count: 1 }],
    links: entries.map((entryId) => ({ entryId, count: 1 })),
  });
  const units = [
    unit('u1', 'carried', 'first'),
    unit('u2', 'plain', 'bare', 'first'),
    unit('u3', 'plain', 'second'),
    unit('u4', 'none', 'binned'),
  ];
  const { stats } = duel.samples[0].units[0].members[0];
  const records = createRecordSet([
    ...['carried', 'plain', 'none'].map((id) => ({ ...profile(id), stats })),
    entry('binned', { photos: [binned], profiles: { duel: 'carried' }, deletedAt: '2030' }),
    entry('bare', { profiles: { duel: 'carried' } }),
    entry('own', { photos: [{ ...own, crop: WHOLE }, first], profiles: { duel: 'carried' } }),
    entry('first', { photos: [first] }),
    entry('second', { photos: [second] }),
    army('a', [], { units }),
  ]);
  expect(photoFinder(records)({ profileId: 'plain', unitId: 'A' })).toBe(first);
  const printed = findSubject(records, { kind: 'army', id: 'a' }).subject(null).armies[0].units;
  expect(printed.map(({ photo }) => photo)).toEqual([
    { url: `/photos/${own.hash}.jpg`, crop: WHOLE },
    { url: `/photos/${first.hash}.jpg` },
    { url: `/photos/${second.hash}.jpg` },
    undefined,
  ]);
});
