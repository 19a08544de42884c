import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { addPhoto } from '../../../../src-main/server/routes/photos';
import { ENDINGS, atEveryWrite } from '../../support/fault-sweep';
import { faultyDisk } from '../../support/faulty-disk';
import { folderWith } from '../../support/folder';
import { entry, filesIn, game, put, step, storeIn } from '../../support/library';
import { backupIn } from '../../support/library-files';
import { everythingIn, HUSSAR, STOCK } from '../../support/whole-library';

// The code under test is a later Sandtable, with one more migration. Applied twice, that would show.
const { next, later } = vi.hoisted(() => {
  function next(record) {
    if (record.kind === 'entry') return { ...record, name: record.name === 'Cursed' ? 7 : `${record.name}!` };
    return record.kind === 'step' ? { ...record, number: record.number * 10 } : record;
  }
  async function later(original) {
    const { MIGRATIONS, FORMAT_VERSION } = await original();
    return {
      MIGRATIONS: [...MIGRATIONS, (records) => records.map(next)],
      FORMAT_VERSION: FORMAT_VERSION + 1,
    };
  }
  return { next, later };
});
vi.mock('#shared/app/migrations', later);

/** The command line loads each command as it is asked for, so it is loaded only once the later format is back. */
const sandtable = async (...args) => (await import('../../support/cli')).sandtable(...args);

/** A library as today's Sandtable leaves it, with records in each of its files, an export and a backup. */
async function oldLibrary(...more) {
  vi.resetModules();
  vi.doUnmock('#shared/app/migrations');
  const today = { ...(await import('../../support/library')), ...(await import('../../support/cli')) };
  const { withLibrary } = await import('../../../../src-main/cli/with-library');
  const root = folderWith();
  const [folder, file] = [join(root, 'library'), join(root, 'all.sandtable')];
  const store = await today.storeIn(folder, { journalLimit: 1 });
  await addPhoto(store, HUSSAR);
  await store.save(STOCK);
  await store.close();
  await withLibrary(folder, (library) =>
    library.apply(put(entry('Late'), game('g', 3), step('g', 3), ...more)),
  );
  await today.sandtable('export', '-o', file, '--library', folder);
  const read = async (path) => {
    const opened = await today.storeIn(path);
    return everythingIn(opened).finally(opened.close);
  };
  const old = await read(folder);
  const migrated = {
    ...old,
    records: old.records.map(next),
    parts: old.parts.map((parts) => parts.map(next)),
  };
  vi.resetModules();
  vi.doMock('#shared/app/migrations', later);
  return { root, folder, file, old, migrated, read };
}

test('an old library is migrated once, and is kept as the old Sandtable can open it', async () => {
  const { folder, old, migrated, read } = await oldLibrary();
  expect((await sandtable('check', '--library', folder)).err).toMatch(
    /note: Brought the library up to format/,
  );
  expect(await sandtable('check', '--library', folder)).toMatchObject({ code: 0, err: '' });
  const store = await storeIn(folder);
  expect(await everythingIn(store)).toEqual(migrated);
  expect(await store.names()).toContain('Late!');
  await store.save(put(entry('New')));
  await store.close();

  const [kept] = readdirSync(join(folder, 'set-aside'));
  expect(await read(join(folder, 'set-aside', kept))).toEqual(old);
  await expect(read(folder)).rejects.toThrow(/from a newer Sandtable/);
});

test('an old export and an old backup are migrated as they are read', async () => {
  const { root, folder, file, migrated } = await oldLibrary();
  const backup = backupIn(folder);
  for (const [name, path] of Object.entries({ file, backup })) {
    expect(await sandtable('import', path, '--library', join(root, name))).toMatchObject({
      code: 0,
      err: '',
    });
    expect(await everythingIn(await storeIn(join(root, name)))).toEqual(migrated);
  }
});

test('an old library that is damaged, or that would come out so, opens to be read and is left as it was', async () => {
  const [torn, cursed] = [await oldLibrary(), await oldLibrary(entry('Cursed'))];
  const path = join(torn.folder, 'journal.jsonl');
  writeFileSync(path, readFileSync(path, 'utf8').replace('Late', 'Hate'));
  for (const { folder } of [torn, cursed]) {
    const before = filesIn(folder);
    const store = await storeIn(folder);
    expect(await store.names()).toContain('Hussars!');
    await expect(store.save(put(entry('New')))).rejects.toThrow(/open only to be read/);
    await store.close();
    expect(filesIn(folder)).toEqual(before);
  }
});

test('an old library in a read-only folder says why it cannot be opened', async () => {
  const { folder } = await oldLibrary();
  const disk = faultyDisk((operation) => operation !== 'makeFolder' && 'EROFS');
  await expect(storeIn(folder, { disk })).rejects.toThrow(/older Sandtable.* Make the folder writable/);
  expect(existsSync(join(folder, 'set-aside'))).toBe(false);
});

test.each(ENDINGS)('%s in a migration loses nothing, and migrates nothing twice', async (_, ending) => {
  const { folder, migrated } = await oldLibrary();
  await atEveryWrite(
    folder,
    ending,
    async ({ disk, folder }, arm) => {
      arm();
      await (await storeIn(folder, { disk })).close();
    },
    (held) => expect(held).toEqual(migrated),
  );
});
