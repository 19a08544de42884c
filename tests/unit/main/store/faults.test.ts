import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRecordSet } from '#shared/app/record-set';
import { openStore } from '../../../../src-main/store/store';
import { sweep } from '../../support/fault-sweep';
import { faultyDisk } from '../../support/faulty-disk';
import { folderWith } from '../../support/folder';
import { filesIn, game, profile, put, remove, step, storeIn } from '../../support/library';

const CHANGES = [
  put(profile('a'), profile('b')),
  put(game('g', 1), step('g', 1)),
  put(game('g', 2), step('g', 2), profile('a', 'Albert')),
  remove('g', 'b'),
  put(game('g', 3), step('g', 3)),
];

const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));

function after(count) {
  const records = createRecordSet();
  for (const change of CHANGES.slice(0, count)) records.apply(change);
  return byId(records.list());
}

async function reopened(folder) {
  // The process that held it is this one, which is not dead.
  rmSync(join(folder, 'lock.json'), { force: true });
  const store = await storeIn(folder);
  const { records, revision } = await store.read();
  const held = byId([...records, ...(await store.readGame('g'))]);
  expect((await store.check()).damage).toEqual([]);
  await store.save(put(profile('later')));
  return { revision, held };
}

/** Runs `trial` with the fault at each of the disk's operations in a `sweep`. */
async function atEveryOperation(trial) {
  const count = await sweep(async (at) => {
    let seen = 0;
    await trial(() => seen++ - at, `operation ${at}`);
    return seen;
  });
  expect(count).toBeGreaterThan(40);
}

// Snapshots come after every other change, so that some changes are read from each of the files.
const journalLimit = 450;

test.each([
  ['a kill', null],
  ['a power cut that loses unsynced names', () => false],
  ["a power cut that reorders names, keeping the journal's", (name) => name.startsWith('journal')],
  ["a power cut that reorders names, keeping the snapshot's", (name) => name.startsWith('snapshot')],
  ['a power cut that keeps names and loses their contents', () => true],
  ['a power cut that keeps the ends of writes and not their starts', () => true, 'holed'],
])('%s at any write keeps every saved change, and all or none of the next', (_, keepsName, contents) =>
  atEveryOperation(async (sinceFault, where) => {
    const folder = join(folderWith(), 'new');
    const disk = faultyDisk(() => {
      const since = sinceFault();
      // A dead process writes nothing, not even half.
      if (since > 0) throw new Error('The process is dead.');
      return since === 0 && 'EIO';
    });
    let saved = 0;
    const store = await openStore(folder, { disk, journalLimit }).catch(() => null);
    for (const change of CHANGES) if (await store?.apply(change, saved).catch(() => null)) saved++;
    await store?.close();
    if (keepsName) disk.cutPower(keepsName, contents);

    const { revision, held } = await reopened(folder);
    expect([saved, saved + 1], where).toContain(revision);
    expect(held, where).toEqual(after(revision));
  }),
);

test.each([1, 3])('a disk that is full for %i operations, at any write, only needs another try', (length) =>
  atEveryOperation(async (sinceFault, where) => {
    const folder = folderWith();
    const disk = faultyDisk((operation) => {
      const since = sinceFault();
      return since >= 0 && since < length && operation !== 'remove' && 'ENOSPC';
    });
    const store = await persist(() => openStore(folder, { disk, journalLimit }));
    for (const [base, change] of CHANGES.entries()) await persist(() => store.apply(change, base));
    await store.close();
    disk.cutPower(() => false);

    expect(await reopened(folder), where).toEqual({ revision: CHANGES.length, held: after(CHANGES.length) });
  }),
);

function persist(attempt) {
  return attempt().catch((error) => {
    expect(error.message).toMatch(/is full. Free some space, then try again/);
    return persist(attempt);
  });
}

test('a change that the disk refuses leaves the files as they were', async () => {
  const folder = folderWith();
  let full = false;
  const store = await storeIn(folder, {
    disk: faultyDisk((operation) => full && operation === 'append' && 'ENOSPC'),
  });
  await store.save(put(profile('Albert')));
  const before = filesIn(folder);
  full = true;
  await expect(store.save(put(profile('Boris')))).rejects.toMatchObject({ code: 'disk' });
  expect(filesIn(folder)).toEqual(before);
  expect(await store.names()).toEqual(['Albert']);
});

test('a read-only folder opens, and takes changes once it is writable', async () => {
  const folder = folderWith();
  const first = await storeIn(folder);
  await first.save(put(profile('Albert')));
  await first.close();
  let readOnly = true;
  const disk = faultyDisk((operation) => readOnly && operation !== 'makeFolder' && 'EROFS');
  const store = await storeIn(folder, { disk });
  expect(await store.names()).toEqual(['Albert']);
  await expect(store.save(put(profile('Boris')))).rejects.toThrow(
    /not allowed to write in .* Make the folder writable/,
  );
  readOnly = false;
  await store.save(put(profile('Boris')));
  expect(await store.names()).toEqual(['Albert', 'Boris']);
});

test('a rename is tried again while another program holds the file', async () => {
  const folder = folderWith();
  let refusals = 2;
  const disk = faultyDisk(
    (operation, name) => operation === 'rename' && name.startsWith('snapshot') && refusals-- > 0 && 'EPERM',
  );
  const store = await storeIn(folder, { disk, journalLimit: 1 });
  await store.save(put(profile('Albert')));
  expect((await store.check()).notes).toEqual([]);
  expect(filesIn(folder)['snapshot.jsonl']).toContain('Albert');
});
