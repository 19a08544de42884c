import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeBackup } from '../../../../src-main/backups/shelf';
import { streamToFile, writeZip } from '../../../../src-main/backups/zip';
import { addPhoto } from '../../../../src-main/server/routes/photos';
import { realDisk } from '../../../../src-main/store/disk';
import { encodeLines } from '../../../../src-main/store/lines';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { appIn, army, filesIn, game, storeIn } from '../../support/library';
import { backupIn, membersOf } from '../../support/library-files';
import { everythingIn, HUSSAR, HUSSAR_NAME, STOCK } from '../../support/whole-library';

async function exported() {
  const root = folderWith({ 'from/browser-host.json': 'token' });
  const [from, to, file] = ['from', 'to', 'all.sandtable'].map((name) => join(root, name));
  const store = await storeIn(from, { journalLimit: 1 });
  await addPhoto(store, HUSSAR);
  await store.save(STOCK);
  const held = await everythingIn(store);
  await makeBackup({ disk: realDisk, folder: from }, store, new Date());
  await store.close();
  expect(await sandtable('export', '-o', file, '--library', from)).toMatchObject({ code: 0, err: '' });
  return { root, from, to, file, held };
}

async function repack(file, changes) {
  const members = Object.entries({ ...(await membersOf(file)), ...changes });
  await streamToFile(realDisk, file, (sink) =>
    writeZip(sink, async (add) => {
      for (const [name, bytes] of members) if (bytes !== null) await add(name, Buffer.from(bytes), true);
    }),
  );
}

test('a library moves whole, into an empty one unless told to replace it', async () => {
  const { to, file, held } = await exported();
  expect(Object.keys(await membersOf(file))).toEqual([
    'sandtable.json',
    'games/g.jsonl',
    'snapshot.jsonl',
    'journal.jsonl',
    `photos/${HUSSAR_NAME}`,
    'contents.json',
  ]);
  const json =
    '{"kind":"library","warnings":[],"entries":1,"figures":3,"profiles":1,"armies":1,"games":1,"photos":1,"paints":0,"recipes":0,"projects":0,"sessions":0,"events":0,"campaigns":0,"results":0}\n';
  expect((await sandtable('import', file, '--dry-run', '--json', '--library', to)).out).toBe(json);
  expect(existsSync(to)).toBe(false);
  expect(await sandtable('import', file, '--json', '--library', to)).toEqual({ code: 0, out: json, err: '' });
  const before = filesIn(to);
  expect(await sandtable('import', file, '--library', to)).toMatchObject({
    code: 2,
    err: expect.stringContaining('not empty'),
  });
  expect(filesIn(to)).toEqual(before);
  expect((await sandtable('import', file, '--replace', '--library', to)).code).toBe(0);
  expect(readdirSync(join(to, 'backups'))).toEqual([expect.stringContaining('before-restore')]);
  expect(await everythingIn(await storeIn(to))).toEqual(held);
});

test('an export that is unzipped opens as the same library', async () => {
  const { file, held } = await exported();
  expect(await everythingIn(await storeIn(folderWith(await membersOf(file))))).toEqual(held);
});

test.each(['an export', 'a backup'])(
  '%s is imported beside the running app, photos and all',
  async (what) => {
    const { from, to, file, held } = await exported();
    const [, app] = [await appIn(from), await appIn(to)];
    rmSync(file);
    await sandtable('export', '-o', file, '--library', from);
    const path = what === 'an export' ? file : backupIn(from);
    expect(await sandtable('import', path, '--library', to)).toMatchObject({ code: 0, err: '' });
    expect(readdirSync(to)).not.toContain('incoming.tmp');
    await app.close();
    expect(await everythingIn(await storeIn(to))).toEqual(held);
  },
);

const snapshotOf = (...records) => ({
  'snapshot.jsonl': encodeLines([{ revision: 1, records: records.length, games: [] }, records]),
});

test.each([
  ['a newer format', { 'sandtable.json': '{"format":99}' }, /format 99, from a newer Sandtable/],
  ['another zip', { 'sandtable.json': null }, /not a library that Sandtable exported/],
  ['an altered photo', { [`photos/${HUSSAR_NAME}`]: 'other' }, /has been altered/],
  ['a lost photo', { [`photos/${HUSSAR_NAME}`]: null }, /The photo .* is missing/],
  ['a lost game', { 'games/g.jsonl': null }, /the game "g", is missing/],
  ['a lost snapshot', { 'snapshot.jsonl': null }, /snapshot .* is missing/],
  ['a dangling id', snapshotOf(army('a', ['gone'])), /needs a record/],
  ['a game named for a path', snapshotOf(game('../../outside')), /It is damaged/],
  ['records that are none', snapshotOf(null), /not a library/],
  ['too much when unpacked', { 'contents.json': Buffer.alloc(17 * 2 ** 20) }, /over 16 MB/],
])('a file with %s is refused, and nothing is made', async (_, changes, message) => {
  const { to, file } = await exported();
  await repack(file, changes);
  const { code, err } = await sandtable('import', file, '--library', to);
  expect([code, err.includes(`${file}: `), existsSync(to)]).toEqual([2, true, false]);
  expect(err).toMatch(message);
});

test.each([
  ['size', () => Buffer.alloc(100 * 2 ** 20 + 1), 'games/g.jsonl in it is over 100 MB'],
  ['values', () => ','.repeat(10_000_001), 'It has more than 10,000,000 values'],
  ['lists', () => '[]'.repeat(2_500_001), 'It has more than 2,500,000 lists and objects'],
])('a game past the limit on %s is refused for that, not as damaged', async (_, make, message) => {
  const { to, file } = await exported();
  await repack(file, { 'games/g.jsonl': make() });
  const { code, err } = await sandtable('import', file, '--library', to);
  expect([code, existsSync(to)]).toEqual([2, false]);
  expect(err).toContain(`${file}: ${message}`);
});

test('a file that is cut short or spoilt anywhere is refused, or else gives the same library', async () => {
  const { file } = await exported();
  const whole = readFileSync(file);
  const dryRun = () => sandtable('import', file, '--dry-run', '--json');
  const sound = await dryRun();
  for (let at = 0; at < whole.length; at += 61) {
    writeFileSync(file, whole.subarray(0, at));
    expect((await dryRun()).code, `cut at ${at}`).toBe(2);
    writeFileSync(file, Buffer.from(whole).fill(whole[at] ^ 0x55, at, at + 1));
    const spoilt = await dryRun();
    if (spoilt.code !== 2) expect(spoilt, `spoilt at ${at}`).toEqual(sound);
  }
});

test('a member that is larger than it is said to be is refused', async () => {
  const { file } = await exported();
  await repack(file, { 'contents.json': Buffer.alloc(2 ** 20, ' ') });
  const bytes = readFileSync(file);
  bytes.writeUInt32LE(10, bytes.lastIndexOf('PK\x01\x02') + 24);
  writeFileSync(file, bytes);
  expect((await sandtable('import', file, '--dry-run')).err).toContain('It is damaged, cut short');
});

test('what else a zip holds is never written', async () => {
  const { root, to, file } = await exported();
  await repack(file, { 'lock.json': 'stray', 'photos/stray.jpg': 'stray', '../outside': 'stray' });
  await sandtable('import', file, '--library', to);
  expect(Object.values(filesIn(root))).not.toContain('stray');
});

test('a lost photo or a damaged game is left out with a warning, and the rest moves', async () => {
  const { from, to, file } = await exported();
  rmSync(join(from, 'photos', HUSSAR_NAME));
  writeFileSync(join(from, 'games', 'g.jsonl'), 'spoilt');
  expect((await sandtable('export', '-o', file, '--library', from)).err).toMatch(
    /game "g" was left out[^]*photo of "Hussars" was left out/,
  );
  const { out } = await sandtable('import', file, '--json', '--library', to);
  expect(JSON.parse(out)).toMatchObject({
    entries: 1,
    games: 0,
    warnings: [expect.stringContaining('"Hussars"')],
  });
});

test("importing a library's folder says how to open it", async () => {
  const { from, to } = await exported();
  expect(await sandtable('import', from, '--library', to)).toMatchObject({
    code: 2,
    err: expect.stringContaining("It is a library's folder. Open it with --library"),
  });
  expect(existsSync(to)).toBe(false);
});
