import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportLibrary } from '../../../../src-main/backups/export';
import { readLibraryFile } from '../../../../src-main/backups/read-file';
import { restore } from '../../../../src-main/backups/restoring';
import { listBackups, makeBackup } from '../../../../src-main/backups/shelf';
import { realDisk } from '../../../../src-main/store/disk';
import { openStore } from '../../../../src-main/store/store';
import { faultyDisk } from '../../support/faulty-disk';
import { folderWith } from '../../support/folder';
import { entry, game, put, step, storeIn } from '../../support/library';
import { jpeg, photoOf } from '../../support/photos';
import { everythingIn, HUSSAR, STOCK } from '../../support/whole-library';

const quickDisk = () => faultyDisk(() => false);

async function libraries() {
  const [old, other] = [folderWith(), folderWith()];
  const store = await storeIn(old, { journalLimit: 1 });
  await store.save(put(entry('Old'), game('g', 1), step('g', 9), game('h', 1), step('h', 1)));
  const before = await everythingIn(store);
  await store.close();
  const source = await storeIn(other);
  await source.addPhoto(HUSSAR);
  await source.save(STOCK);
  const path = join(other, 'all.sandtable');
  await exportLibrary(source, path, new Date());
  return { old, before, after: await everythingIn(source), file: await readLibraryFile(realDisk, path) };
}

/** Runs `work` on a copy of the library with a fault at each write in turn, and has `judge` look at what is left. */
async function atEveryWrite(library, ending, work, judge) {
  for (let at = 0; ; at++) {
    const folder = folderWith();
    cpSync(library, folder, { recursive: true });
    let seen = -Infinity;
    const disk = faultyDisk(() => {
      if (seen++ > at && ending !== 'full') throw new Error('The process is dead.');
      return seen === at + 1 && 'ENOSPC';
    });
    const store = await openStore(folder, { disk });
    seen = 0;
    const done = await work(store, { disk, folder }).then(
      () => true,
      () => false,
    );
    const reached = seen > at;
    await store.close();
    if (typeof ending === 'function') disk.cutPower(ending);
    rmSync(join(folder, 'lock.json'), { force: true });
    const reopened = await storeIn(folder, { disk: quickDisk() });
    expect((await reopened.check()).damage, `write ${at}`).toEqual([]);
    await judge(await everythingIn(reopened), done, folder);
    await reopened.close();
    if (!reached) return expect([done, at > 5]).toEqual([true, true]);
  }
}

const ENDINGS = [
  ['a full disk', 'full'],
  ['a kill', 'killed'],
  ['a power cut that loses unsynced names', () => false],
  ['a power cut that keeps names and loses their contents', () => true],
  ["a power cut that keeps only the journal's names", (name) => name.startsWith('journal')],
  ["a power cut that keeps only the restore's mark", (name) => name.startsWith('restoring')],
];

test.each(ENDINGS)(
  '%s in a restore leaves the old library, or the new one and a backup of the old',
  async (_, ending) => {
    const { old, before, after, file } = await libraries();
    await atEveryWrite(
      old,
      ending,
      (store, place) =>
        restore(store, file, {
          replace: true,
          backUp: async () => (await makeBackup(place, store, new Date(), true)).revision,
        }),
      async (held, done, folder) => {
        const restored = done || held.records[0].id !== 'Old';
        expect(held).toEqual(restored ? after : before);
        const backups = await listBackups({ disk: realDisk, folder });
        if (restored) expect(backups).toHaveLength(1);
        for (const { path } of backups)
          expect((await readLibraryFile(realDisk, path)).records).toEqual(before.records);
      },
    );
  },
  120_000,
);

test.each(ENDINGS.slice(0, 5))(
  '%s while adding a photo leaves no entry without its file',
  async (_, ending) => {
    const bytes = jpeg('new');
    await atEveryWrite(
      (await libraries()).old,
      ending,
      async (store) => {
        await store.addPhoto(bytes);
        await store.apply(put(entry('Old', { photos: [photoOf(bytes)] })), 1);
      },
      (held, done) => done && expect(held.photos).toEqual([String(bytes)]),
    );
  },
  120_000,
);
