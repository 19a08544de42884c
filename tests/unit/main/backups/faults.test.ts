import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportLibrary } from '../../../../src-main/backups/export';
import { readLibraryFile } from '../../../../src-main/backups/read-file';
import { restore } from '../../../../src-main/backups/restoring';
import { listBackups, makeBackup } from '../../../../src-main/backups/shelf';
import { addPhoto } from '../../../../src-main/server/routes/photos';
import { realDisk } from '../../../../src-main/store/disk';
import { openStore } from '../../../../src-main/store/store';
import { atEveryWrite, ENDINGS } from '../../support/fault-sweep';
import { folderWith } from '../../support/folder';
import { entry, game, put, step, storeIn } from '../../support/library';
import { jpeg, photoOf } from '../../support/photos';
import { collectionLibrary } from '../../support/sheets';
import { everythingIn, HUSSAR, STOCK } from '../../support/whole-library';

async function libraries() {
  const [old, other] = [folderWith(), folderWith()];
  const store = await storeIn(old, { journalLimit: 1 });
  await store.save(put(entry('Old'), game('g', 1), step('g', 9), game('h', 1), step('h', 1)));
  const before = await everythingIn(store);
  await store.close();
  const source = await storeIn(other);
  await addPhoto(source, HUSSAR);
  await source.save(STOCK);
  const path = join(other, 'all.sandtable');
  await exportLibrary(source, path, new Date());
  return { old, before, after: await everythingIn(source), file: await readLibraryFile(realDisk, path) };
}

/** Work on a library that has opened without fault. */
const onOpened = (work, options) => async (place, arm) => {
  const store = await openStore(place.folder, { disk: place.disk, ...options });
  arm();
  await work(store, place).finally(store.close);
};

async function backupsIn(folder) {
  const backups = await listBackups({ disk: realDisk, folder });
  return Promise.all(backups.map(async ({ path }) => (await readLibraryFile(realDisk, path)).records));
}

const keepingOnly = (start) => ({ after: (disk) => disk.cutPower((name) => name.startsWith(start)) });

test.each([
  ...ENDINGS,
  ["a power cut that keeps only the journal's names", keepingOnly('journal')],
  ["a power cut that keeps only the restore's mark", keepingOnly('restoring')],
])('%s in a restore leaves the old library, or the new one and a backup of the old', async (_, ending) => {
  const { old, before, after, file } = await libraries();
  const work = (store, place) =>
    restore(store, file, {
      replace: true,
      backUp: async () => (await makeBackup(place, store, new Date(), true)).revision,
    });
  await atEveryWrite(old, ending, onOpened(work), async (held, done, folder) => {
    const restored = done || held.records[0].id !== 'Old';
    expect(held).toEqual(restored ? after : before);
    expect(restored ? [[before.records]] : [[], [before.records]]).toContainEqual(await backupsIn(folder));
  });
});

test.each(ENDINGS)('%s while adding a photo leaves no entry without its file', async (_, ending) => {
  const bytes = jpeg('new');
  async function work(store) {
    await addPhoto(store, bytes);
    await store.apply(put(entry('Old', { photos: [photoOf(bytes)] })), 1);
  }
  await atEveryWrite(
    (await libraries()).old,
    ending,
    onOpened(work),
    (held, done) => done && expect(held.kept).toEqual([String(bytes)]),
  );
});

test.each(ENDINGS)('%s in a backup leaves the earlier ones, and all or none of it', async (_, ending) => {
  const { old, before } = await libraries();
  const store = await storeIn(old);
  // As many as are kept, so that the next one pushes one out.
  const at = (minute) => new Date(Date.UTC(2030, 0, 1, 0, minute));
  for (let minute = 0; minute < 12; minute++)
    await makeBackup({ disk: realDisk, folder: old }, store, at(minute));
  await store.close();
  const work = (store, place) => makeBackup(place, store, at(12));
  await atEveryWrite(old, ending, onOpened(work), async (held, done, folder) => {
    expect(held).toEqual(before);
    const backups = await listBackups({ disk: realDisk, folder });
    expect(backups.length).toBeGreaterThanOrEqual(12);
    expect((await readLibraryFile(realDisk, backups[0].path)).records).toEqual(before.records);
    if (done) expect(backups[0].madeAt).toBe(at(12).toISOString());
  });
});

test.each(ENDINGS)(
  '%s in an import, or the snapshot that it sets off, leaves all of it or none',
  async (_, ending) => {
    const { old, before } = await libraries();
    const rows = Array.from({ length: 300 }, (_, row) => `Regiment ${row},12`);
    const { change } = await collectionLibrary().import(`Name,Qty\n${rows.join('\n')}`);
    const after = { ...before, records: [...before.records, ...change.put] };
    const work = onOpened((store) => store.apply(change, 1), { journalLimit: 1000 });
    await atEveryWrite(old, ending, work, (held, done) =>
      expect(done ? [after] : [before, after]).toContainEqual(held),
    );
  },
);
