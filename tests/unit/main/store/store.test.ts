import { appendFileSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { InputError } from '#shared/base/input-error';
import { realDisk } from '../../../../src-main/store/disk';
import { journalLine } from '../../../../src-main/store/journal';
import { encodeLines } from '../../../../src-main/store/lines';
import { openStore } from '../../../../src-main/store/store';
import { folderWith } from '../../support/folder';
import { army, filesIn, game, profile, put, remove, step, storeIn } from '../../support/library';

const THREE = ['Albert', 'Åke', 'שרה'].map((name, index) => put(profile(`p${index}`, name)));

/** A closed library that has had these changes. */
async function libraryOf(changes, options = {}) {
  const folder = folderWith();
  const store = await storeIn(folder, options);
  for (const change of changes) await store.save(change);
  await store.read();
  await store.close();
  return folder;
}

function rewrite(folder, name, edit) {
  writeFileSync(join(folder, name), edit(readFileSync(join(folder, name), 'latin1')), 'latin1');
}

describe('opening', () => {
  test.each([1, 1e6])(
    'gives back what was saved, in order, with a journal of up to %i bytes',
    async (journalLimit) => {
      const store = await storeIn(
        await libraryOf([...THREE, put(profile('p0', 'Bert')), remove('p1')], { journalLimit }),
      );
      expect(await store.read()).toEqual({
        revision: 5,
        records: [profile('p0', 'Bert'), profile('p2', 'שרה')],
        stopped: null,
      });
    },
  );

  test('sets aside a torn last line, wherever it was cut', async () => {
    const line = journalLine(4, put(profile('p3', 'Zoë')));
    const cut = [1, 5, 13, 40, line.indexOf('ë') + 1, line.length - 3].map((length) =>
      line.subarray(0, length),
    );
    // Sectors can reach the disk out of order, which leaves zeros where the earlier ones should be.
    for (const torn of [...cut, Buffer.from(line).fill(0, 0, 3), Buffer.from(line).fill(0, 30, 90)]) {
      const folder = await libraryOf(THREE);
      appendFileSync(join(folder, 'journal.jsonl'), torn);
      const store = await storeIn(folder);
      await store.save(put(profile('Next')));
      expect(await store.names()).toEqual(['Albert', 'Åke', 'שרה', 'Next']);
      expect(await store.check()).toMatchObject({ damage: [], notes: [expect.stringContaining('torn')] });
      expect(Object.values(filesIn(join(folder, 'set-aside')))).toEqual([torn.toString('latin1')]);
    }
  });

  test.each([
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['no last line end', (text) => text.trimEnd()],
  ])('loses nothing from a journal with %s', async (_, edit) => {
    const folder = await libraryOf(THREE);
    rewrite(folder, 'journal.jsonl', edit);
    const store = await storeIn(folder);
    await store.save(put(profile('Next')));
    expect(await store.check()).toMatchObject({ counts: { profiles: 4 }, damage: [], notes: [] });
  });

  test.each([
    ['a changed letter', 'journal.jsonl', (text) => text.replace('Albert', 'Olbert'), 'is damaged at line 2'],
    [
      'a changed letter in a whole last line',
      'journal.jsonl',
      (text) => text.replace('"p2"', '"p9"'),
      'line 4',
    ],
    ['a garbled format', 'sandtable.json', () => '{"formzt":1}', 'does not say which format'],
    [
      'a lost line',
      'journal.jsonl',
      (text) => text.replace(/.*Albert.*\n/, ''),
      'missing or repeated at line 2',
    ],
    ['two last lines run together', 'journal.jsonl', (text) => text.replace(/\n(?=.*\n$)/, ' '), 'line 3'],
    ['an emptied journal', 'journal.jsonl', () => '', 'is damaged at line 1'],
    [
      'a changed snapshot',
      'snapshot.jsonl',
      (text) => text.replace('Albert', 'Olbert'),
      'is damaged at line 2',
    ],
    ['a shortened snapshot', 'snapshot.jsonl', (text) => text.replace(/.*\n$/, ''), 'is damaged at line 2'],
  ])('reports %s, opens only to be read, and touches nothing', async (_, name, edit, fault) => {
    const folder = await libraryOf(THREE, name === 'snapshot.jsonl' ? { journalLimit: 1 } : {});
    rewrite(folder, name, edit);
    const before = filesIn(folder);
    const store = await storeIn(folder);
    expect((await store.read()).stopped).toContain(fault);
    expect((await store.check()).damage).toEqual([expect.stringContaining(join(folder, name))]);
    await expect(store.save(put(profile('Next')))).rejects.toMatchObject({ code: 'stopped' });
    await store.close();
    expect(filesIn(folder)).toEqual(before);
  });

  test.each(['snapshot.jsonl', 'journal.jsonl'])(
    'does not take a missing %s for an empty one',
    async (name) => {
      const folder = await libraryOf(THREE, { journalLimit: 1 });
      rmSync(join(folder, name));
      expect((await (await storeIn(folder)).read()).stopped).toContain('missing');
    },
  );

  test('refuses a newer format untouched', async () => {
    const folder = await libraryOf(THREE);
    writeFileSync(join(folder, 'sandtable.json'), '{"format":99}');
    appendFileSync(join(folder, 'journal.jsonl'), 'what format 99 writes');
    const before = filesIn(folder);
    await expect(openStore(folder)).rejects.toThrow(/format 99, from a newer Sandtable/);
    expect(filesIn(folder)).toEqual(before);
  });

  test('refuses a file in place of a folder', async () => {
    const path = join(folderWith(), 'army.csv');
    writeFileSync(path, '');
    await expect(openStore(path)).rejects.toThrow(InputError);
  });

  test("removes our temporary files, and leaves the user's", async () => {
    const folder = await libraryOf(THREE);
    for (const name of ['snapshot.jsonl.tmp', 'mine.tmp']) writeFileSync(join(folder, name), 'half');
    expect((await (await storeIn(folder)).check()).notes).toEqual([
      expect.stringContaining('snapshot.jsonl.tmp'),
    ]);
    expect(Object.keys(filesIn(folder)).filter((name) => name.endsWith('.tmp'))).toEqual(['mine.tmp']);
  });
});

describe('a change', () => {
  test('is refused if it would overwrite a newer edit, even one from before the last snapshot', async () => {
    for (const journalLimit of [1, 1e6]) {
      const store = await storeIn(await libraryOf(THREE, { journalLimit }));
      await expect(store.apply(put(profile('p2', 'Late')), 2)).rejects.toMatchObject({ code: 'conflict' });
      await expect(store.apply(remove('p2'), 2)).rejects.toMatchObject({ code: 'conflict' });
      expect(await store.apply(put(profile('Other')), 2)).toEqual({ revision: 4 });
    }
  });

  test('does not bring back what was removed since', async () => {
    const store = await storeIn(await libraryOf([...THREE, remove('p0')]));
    await expect(store.apply(put(profile('p0', 'Late')), 3)).rejects.toMatchObject({ code: 'conflict' });
  });

  test('can be sent twice', async () => {
    const store = await storeIn(await libraryOf(THREE));
    await store.apply(THREE[2], 2);
    expect(await store.names()).toEqual(['Albert', 'Åke', 'שרה']);
  });

  test('is refused if it would leave an id dangling', async () => {
    const store = await storeIn(await libraryOf([...THREE, put(army('Reds', ['p0']))]));
    await expect(store.save(remove('p0'))).rejects.toThrow('The army "Reds" still uses');
    expect((await store.read()).revision).toBe(4);
  });

  test('waits for a drive that has gone', async () => {
    const folder = join(folderWith(), 'drive');
    const store = await storeIn(folder);
    renameSync(folder, `${folder}-unplugged`);
    await expect(store.save(THREE[0])).rejects.toThrow('Reconnect its drive');
    renameSync(`${folder}-unplugged`, folder);
    expect(await store.save(THREE[0])).toEqual({ revision: 1 });
  });

  test('is not put off by files that were only touched', async () => {
    const folder = await libraryOf(THREE);
    const store = await storeIn(folder);
    await store.save(put(profile('One')));
    utimesSync(join(folder, 'journal.jsonl'), 1000, 1000);
    expect(await store.save(put(profile('Two')))).toEqual({ revision: 5 });
  });

  test('stops the writing, and keeps both versions, if the files changed underneath', async () => {
    const folder = await libraryOf([THREE[0], put(game('g'), step('g', 1))], { journalLimit: 1 });
    const news = [];
    const store = await storeIn(folder, { tell: (item) => news.push(item) });
    appendFileSync(join(folder, 'journal.jsonl'), journalLine(3, put(profile('Synced'))));
    await expect(store.save(put(profile('Mine')))).rejects.toThrow('changed by something else');
    await expect(store.save(put(profile('More')))).rejects.toMatchObject({ code: 'stopped' });

    expect(news).toEqual([{ type: 'stopped', why: expect.any(String) }]);
    const kept = await storeIn(/is kept in (.*)\.$/.exec(news[0].why)[1]);
    expect(await kept.names()).toEqual(['Albert', 'g', 'Mine']);
    expect(await kept.readGame('g')).toEqual([step('g', 1)]);
    expect(await (await storeIn(folder)).names()).toEqual(['Albert', 'g', 'Synced']);
  });
});

describe("a game's steps", () => {
  const played = [1, 2].map((number) => put(game('g', number), step('g', number)));

  test('are read only when it is opened', async () => {
    const read = [];
    const disk = { ...realDisk, read: (path) => (read.push(path), realDisk.read(path)) };
    const folder = await libraryOf(played, { journalLimit: 1 });
    const store = await storeIn(folder, { disk });
    await store.save(put(game('g', 3), step('g', 3)));
    expect((await store.read()).records).toEqual([game('g', 3)]);
    expect(read).not.toContain(join(folder, 'games', 'g.jsonl'));
    expect(await store.readGame('g')).toEqual([1, 2, 3].map((number) => step('g', number)));
    expect(read).toContain(join(folder, 'games', 'g.jsonl'));
  });

  test('go when it is removed', async () => {
    const folder = await libraryOf([...played, remove('g')], { journalLimit: 1 });
    expect(filesIn(join(folder, 'games'))).toEqual({});
  });

  test('in a damaged file are reported and kept, and hold up nothing else', async () => {
    const folder = await libraryOf(played, { journalLimit: 1 });
    rewrite(folder, 'games/g.jsonl', (text) => text.replace('"number":2', '"number":7'));
    const before = filesIn(join(folder, 'games'));
    const store = await storeIn(folder, { journalLimit: 1 });
    await expect(store.readGame('g')).rejects.toThrow('the game "g", is damaged at line 2');
    await store.save(put(game('g', 3), step('g', 3)));
    expect(await store.check()).toMatchObject({ damage: [expect.stringContaining('g.jsonl')], notes: [] });
    expect(filesIn(join(folder, 'games'))).toEqual(before);
    await store.close();

    rewrite(folder, 'games/g.jsonl', (text) => text.replace('"number":7', '"number":2'));
    expect(await (await storeIn(folder)).readGame('g')).toHaveLength(3);
  });
});

test('check finds a misshapen record and a dangling id under good checksums', async () => {
  for (const [record, fault] of [
    [{ ...profile('Odd'), stats: 3 }, 'The profile "Odd" is not valid at stats'],
    [army('Reds', ['nobody']), 'The army "Reds" needs'],
  ]) {
    const folder = await libraryOf([]);
    appendFileSync(join(folder, 'journal.jsonl'), journalLine(1, put(record)));
    expect((await (await storeIn(folder)).check()).damage).toEqual([expect.stringContaining(fault)]);
  }
});

test.each([0, 1, 200, 401])('the journal line for %i records is their plain JSON', (count) => {
  const change = {
    label: 'Import "Åke"',
    put: Array.from({ length: count }, (_, at) => profile(`p${at}`, 'שרה')),
    remove: ['gone'],
  };
  const line = journalLine(7, change);
  const { at } = JSON.parse(String(line))[1];
  expect(String(line)).toBe(String(encodeLines([{ revision: 7, at, ...change }])));
});
