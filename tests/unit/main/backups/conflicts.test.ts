import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callThrough } from '#shared/app/api/client';
import { replay } from '../../../../src-main/store/journal';
import { encodeLines } from '../../../../src-main/store/lines';
import { decodeSnapshot } from '../../../../src-main/store/snapshot';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { appIn, army, entry, game, profile, put, remove, sendTo, step, storeIn } from '../../support/library';

const COPY = 'journal 2.jsonl';
const MEMORY = { kind: 'sheetMemory', id: 'memory', name: 'Sheet', columns: [], stages: [], packed: '' };

async function edit(folder, changes, options) {
  const store = await storeIn(folder, options);
  for (const change of changes) await store.save(change);
  await store.read();
  await store.close();
}

/** Two computers edit one library, and the sync tool keeps the journal of this one. */
async function synced({ both = [], here = [], there = [], hereOptions, thereOptions }) {
  const [folder, other] = [folderWith(), folderWith()];
  await edit(folder, both);
  cpSync(folder, other, { recursive: true });
  await edit(folder, here, hereOptions);
  await edit(other, there, thereOptions);
  const arrive = () => copyFileSync(join(other, 'journal.jsonl'), join(folder, COPY));
  arrive();
  if (thereOptions) copyFileSync(join(other, 'snapshot.jsonl'), join(folder, 'snapshot 2.jsonl'));
  const call = callThrough(sendTo(await appIn(folder)));
  const preview = () => call('conflicts/preview', { name: COPY });
  async function bringIn() {
    await call('conflicts/settle', { name: COPY, bringIn: true });
    expect(await call('library/check', {})).toMatchObject({ damage: [], notes: [] });
    const { records } = await call('library/read', {});
    return Object.fromEntries(records.map((record) => [record.name ?? record.id, record]));
  }
  return { folder, call, arrive, preview, bringIn };
}

const painted = (id, count) => entry(id, { counts: { painted: count } });

test("each sync tool's copy is found and mentioned by check, and no other file is", async () => {
  const { folder, call } = await synced({ there: [put(entry('Lancers'))] });
  const names = [
    "journal (Ann's conflicted copy 2030-01-02).jsonl",
    'journal (Copie en conflit de Anne 2030-01-02).jsonl',
    'journal.sync-conflict-20300102-150405-ABCDEFG.jsonl',
    'journal-DESKTOP-4F2K.jsonl',
    'journal (conflicted copy 2030-01-02 150405).jsonl',
    'journal_conflict-20300102-150405.jsonl',
    'journal (1).jsonl',
    'journal[Conflict].jsonl',
  ];
  for (const name of [...names, 'journal.txt', 'journal.jsonl.tmp', '._journal.jsonl'])
    copyFileSync(join(folder, COPY), join(folder, name));
  expect(await call('conflicts/list', {})).toEqual([COPY, ...names].sort());
  const { code, err } = await sandtable('check', '--library', folder);
  expect([code, err.match(/conflicted copy of the journal, with 1 change.*"Edit Lancers"/g).length]).toEqual([
    0, 9,
  ]);
  await expect(call('conflicts/preview', { name: 'journal.txt' })).rejects.toThrow('no longer there');
});

test('a copy is shown, and brought in once, with all that either side did', async () => {
  const { folder, arrive, preview, bringIn } = await synced({
    both: [put(...['Mine', 'Yours', 'Both', 'Dropped'].map((id) => painted(id, 1)))],
    here: [put(painted('Mine', 2), painted('Both', 2))],
    there: [put(painted('Yours', 3), painted('Both', 3)), put(painted('New', 3), MEMORY), remove('Dropped')],
  });
  expect(await preview()).toMatchObject({
    changes: [{ label: 'Edit Yours' }, { label: 'Edit New' }, { label: 'Remove' }],
    fates: { added: { names: ['New'] }, changed: { names: ['Yours'] }, doubled: { names: ['Both'] } },
    warnings: [],
  });
  const held = await bringIn();
  const entries = Object.values(held).filter(({ kind }) => kind === 'entry');
  expect(Object.fromEntries(entries.map(({ name, counts }) => [name, counts.painted]))).toEqual({
    ...{ Mine: 2, Yours: 3, Both: 2, 'Both (other copy)': 3, New: 3, Dropped: 1 },
  });
  expect(readdirSync(join(folder, 'set-aside'))).toEqual([expect.stringContaining(COPY)]);
  arrive();
  expect(await bringIn()).toEqual(held);
});

test('a profile that both changed comes with an army to be seen in', async () => {
  const { bringIn } = await synced({
    both: [put(profile('p', 'Albert'), profile('q', 'Quentin'), army('Reds', ['p', 'q']))],
    here: [put(profile('p', 'Bert'))],
    there: [put(profile('p', 'Al'))],
  });
  const held = await bringIn();
  const members = (name) => held[name].units.map(({ members }) => members[0].profileId);
  expect(members('Reds')).toEqual([held.Bert.id, 'q']);
  expect(members('Reds (other copy)')).toEqual([held['Al (other copy)'].id, 'q']);
});

test('a game that both played on becomes two, each with its own steps', async () => {
  const played = (id, state) =>
    put(
      { ...game('bout', 2), at: { after: id, inputs: [] } },
      { ...step('bout', 2), id, parent: 'bout-1', state },
    );
  const { call, bringIn } = await synced({
    both: [put(game('bout', 1), step('bout', 1))],
    here: [played('left', { won: 'here' })],
    there: [played('right', { won: 'there' })],
  });
  const held = await bringIn();
  async function lineOf({ id, at }) {
    const parts = await call('library/read-game', { gameId: id });
    const last = parts.find((part) => part.id === at.after);
    return [parts.find((part) => part.id === last.parent).state, last.state];
  }
  expect(await lineOf(held.bout)).toEqual([{ number: 1 }, { won: 'here' }]);
  expect(await lineOf(held['bout (other copy)'])).toEqual([{ number: 1 }, { won: 'there' }]);
});

test('what was deleted for good here leaves nothing dangling', async () => {
  const { preview, bringIn } = await synced({
    both: [put(profile('p'), profile('q'), game('bout', 1), step('bout', 1))],
    here: [remove('p', 'bout')],
    there: [put(army('Reds', ['p', 'q']), game('bout', 2), step('bout', 2))],
  });
  expect((await preview()).warnings).toEqual([expect.stringContaining('"bout" is left out')]);
  expect((await bringIn()).Reds.units).toHaveLength(1);
});

test.each(['hereOptions', 'thereOptions'])('after a snapshot (%s), nothing is overwritten', async (side) => {
  const { preview, bringIn } = await synced({
    both: [put(painted('Both', 1))],
    here: [put(painted('Both', 2))],
    there: [put(painted('Both', 3)), put(entry('New'))],
    [side]: { journalLimit: 1 },
  });
  expect((await preview()).warnings).toEqual([expect.stringContaining('cannot tell')]);
  expect(await bringIn()).toMatchObject({
    Both: { counts: { painted: 2 } },
    'Both (other copy)': { counts: { painted: 3 } },
    New: {},
  });
});

test('a copy that cannot be read says so, and can be set aside', async () => {
  const { folder, call, preview } = await synced({});
  writeFileSync(join(folder, COPY), 'spoilt');
  expect(await preview()).toMatchObject({
    bringsAnything: false,
    warnings: ['It cannot be read from line 1 on.'],
  });
  await call('conflicts/settle', { name: COPY, bringIn: false });
  expect(await call('conflicts/list', {})).toEqual([]);
});

test('a copy from a computer that still has format 1 brings only what it changed, and whole', async () => {
  const folder = folderWith();
  cpSync(new URL('../../../fixtures/formats/1/library', import.meta.url), folder, { recursive: true });
  const [journal, snapshot] = ['journal', 'snapshot'].map((name) =>
    readFileSync(join(folder, `${name}.jsonl`)),
  );
  const old = (await decodeSnapshot(snapshot)).state;
  replay(old, journal);
  const roster = old.records.all('army').find((it) => it.roster);
  const change = put(entry('Lancers'), { ...roster, name: 'Renamed' });
  const call = callThrough(sendTo(await appIn(folder)));
  const before = (await call('library/read', {})).records;
  const line = encodeLines([{ ...change, revision: old.revision + 1, at: '2030-01-02T03:04:05.000Z' }]);
  writeFileSync(join(folder, COPY), Buffer.concat([journal, line]));

  expect(await call('conflicts/preview', { name: COPY })).toMatchObject({
    changes: [{ label: 'Edit Lancers' }],
    fates: { added: { names: ['Lancers'] }, changed: { names: [] }, doubled: { names: ['Renamed'] } },
    warnings: [],
  });
  await call('conflicts/settle', { name: COPY, bringIn: true });
  const { records } = await call('library/read', {});
  const { units } = before.find(({ id }) => id === roster.id);
  expect(records.find(({ name }) => name === 'Renamed (other copy)').units).toEqual(units);
  expect(records).toEqual(expect.arrayContaining([...before, entry('Lancers')]));
  expect(await call('library/check', {})).toMatchObject({ damage: [] });
});

test('a library whose longer journal lost the conflict is not damaged, and keeps the changes of both', async () => {
  const [folder, other] = [folderWith(), folderWith()];
  await edit(folder, [put(entry('Both'))]);
  cpSync(folder, other, { recursive: true });
  await edit(folder, [put(entry('Mine'))]);
  await edit(
    other,
    ['One', 'Two', 'Three'].map((name) => put(entry(name))),
  );
  copyFileSync(join(other, 'saved.jsonl'), join(folder, 'saved.jsonl'));
  expect((await sandtable('check', '--library', folder)).err).toContain('has lost 2 saved changes');

  copyFileSync(join(other, 'journal.jsonl'), join(folder, COPY));
  const call = callThrough(sendTo(await appIn(folder)));
  await call('conflicts/settle', { name: COPY, bringIn: true });
  const { records, revision } = await call('library/read', {});
  expect([records.map(({ name }) => name), revision]).toEqual([['Both', 'Mine', 'One', 'Two', 'Three'], 5]);
  expect(await call('library/check', {})).toMatchObject({ damage: [] });
});
