import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { callThrough } from '#shared/app/api/client';
import { createRecordSet } from '#shared/app/record-set';
import { withLibrary } from '../../../../src-main/cli/with-library';
import { openStore } from '../../../../src-main/store/store';
import { openLibrary } from '../../../../src-renderer/library/open-library.svelte';
import { faultyDisk } from '../../support/faulty-disk';
import { folderWith } from '../../support/folder';
import { fuzzing } from '../../support/fuzzing';
import { appIn, army, game, profile, put, remove, sendTo, step } from '../../support/library';

const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 10 });
const names = (records) => records.all('profile').map(({ name }) => name);
const onDisk = (folder) => withLibrary(folder, names);

/** A window on an app. Setting `link.send` changes where its requests go. */
async function windowOn(app) {
  const reports = [];
  const link = { send: sendTo(app) };
  const library = await openLibrary({
    report: (refusal) => reports.push(refusal),
    send: (...args) => link.send(...args),
  });
  onTestFinished(library.close);
  return Object.assign(library, { reports, link });
}

async function started(options = {}) {
  const folder = folderWith();
  const app = await appIn(folder, options);
  return { folder, app, one: await windowOn(app) };
}

test('edits show at once, and are saved in order', async () => {
  const { folder, one } = await started();
  const saving = ['A', 'Al', 'Alb'].map((name) => one.apply(put(profile('p', name))));
  expect([names(one), one.state.is]).toEqual([['Alb'], 'saving']);
  expect(await Promise.all(saving)).toEqual([true, true, true]);
  expect([await onDisk(folder), one.state.is, one.reports]).toEqual([['Alb'], 'saved', []]);
});

test('an edit to one kind leaves the lists of the others as they were', async () => {
  const { one } = await started();
  await one.apply(put(profile('p')));
  const profiles = one.all('profile');
  await one.apply(put(army('Reds', ['p'])));
  expect(one.all('profile')).toBe(profiles);
});

test('reading a record depends on that record alone, and looking for one that is missing on its kind', () => {
  const [reads, writes] = [[], []];
  const records = createRecordSet([profile('p'), profile('q')], {
    read: (...what) => reads.push(what),
    wrote: (...what) => writes.push(what),
  });
  records.get('profile', 'p');
  records.get('profile', 'nobody');
  records.apply(put(profile('q', 'Renamed')));
  expect(reads).toEqual([
    ['profile', 'p'],
    ['profile', undefined],
  ]);
  expect(writes).toEqual([['profile', ['q']]]);
});

test('a window applies its own change once, even when the news of it outruns the answer', async () => {
  const { app, one } = await started();
  let answer;
  const late = new Promise((resolve) => (answer = resolve));
  one.link.send = (...args) => sendTo(app)(...args).then((response) => late.then(() => response));
  const saved = one.apply(put(profile('p')));
  const [record, list] = [one.get('profile', 'p'), one.all('profile')];
  const two = await windowOn(app);
  await eventually(() => names(two)).toHaveLength(1);
  answer();
  expect(await saved).toBe(true);
  expect(one.get('profile', 'p')).toBe(record);
  expect(one.all('profile')).toBe(list);
});

test('a change of thousands, which travels in pieces, reaches the disk and a second window whole', async () => {
  const { folder, app, one } = await started();
  const two = await windowOn(app);
  const many = Array.from({ length: 2500 }, (_, at) => profile(`p${at}`, `[Jäger "${at}"\n]`));
  const saving = [one.apply(put(...many), { plain: true }), one.apply(put(profile('p7', 'Renamed')))];
  expect(await Promise.all(saving)).toEqual([true, true]);
  const expected = many.with(7, profile('p7', 'Renamed'));
  await eventually(() => two.get('profile', 'p7')?.name).toBe('Renamed');
  expect(two.all('profile')).toEqual(expected);
  expect(await withLibrary(folder, (library) => library.all('profile'))).toEqual(expected);

  for (const way of ['undo', 'undo', 'redo']) expect(await one[way]()).toBe(true);
  await eventually(() => two.get('profile', 'p7')?.name).toBe(many[7].name);
  expect(two.all('profile')).toEqual(many);
});

test('a window is given the snapshot’s records as they now are, whichever have changed since', async () => {
  const folder = folderWith();
  const many = Array.from({ length: 1000 }, (_, at) => profile(`p${at}`, `Jäger ${at}`));
  const store = await openStore(folder, { journalLimit: 1 });
  await store.apply(put(...many), 0);
  await store.check();
  await store.close();
  const app = await appIn(folder);
  const one = await windowOn(app);
  expect(one.all('profile')).toEqual(many);

  await one.apply(put(profile('p0', 'First of a line'), profile('p399', 'Last of one'), profile('new')));
  await one.apply(remove('p700'));
  expect((await windowOn(app)).all('profile')).toEqual(one.all('profile'));
});

test('typing that waits behind a save is sent as one change, and undone as one', async () => {
  const { folder, app, one } = await started();
  const saving = ['A', 'Al', 'Alb', 'Albert'].map((name) =>
    one.apply(put(profile('p', name)), { merge: 'name' }),
  );
  saving.push(one.apply(put(profile('q', 'Other')), { merge: 'name' }));
  expect(await Promise.all(saving)).toEqual(Array(5).fill(true));
  expect((await callThrough(sendTo(app))('library/read', {})).revision).toBe(3);
  expect(await onDisk(folder)).toEqual(['Albert', 'Other']);
  await one.undo();
  expect(await onDisk(folder)).toEqual([]);
});

test('merged typing that is refused is all taken back', async () => {
  const { app, one } = await started();
  await one.apply(put(profile('p', 'Albert')));
  const two = await windowOn(app);
  const first = one.apply(put(profile('p', 'First')));
  const typed = ['S', 'Se', 'Sec'].map((name) => two.apply(put(profile('p', name)), { merge: 'name' }));
  expect(await Promise.all([first, ...typed])).toEqual([true, false, false, false]);
  await eventually(() => names(two)).toEqual(['First']);
  expect(two.undoLabel).toBeNull();
});

test('of two windows editing one record, the later is taken back and told', async () => {
  const { folder, app, one } = await started();
  await one.apply(put(profile('p', 'Albert')));
  const two = await windowOn(app);
  const edits = [
    one.apply(put(profile('p', 'First'))),
    two.apply(put(profile('p', 'Second'))),
    two.apply(put(profile('p', 'Second again'))),
    two.apply(put(profile('q', 'Unrelated'))),
  ];
  expect(await Promise.all(edits)).toEqual([true, false, false, true]);
  for (const read of [() => names(one), () => names(two), () => onDisk(folder)]) {
    await eventually(read).toEqual(['First', 'Unrelated']);
  }
  expect(two.reports[0].message).toMatch(
    /was not saved. The profile "First" has since been changed elsewhere/,
  );
  await two.undo();
  expect(two.undoLabel).toBeNull();
});

test('an edit that is not valid, or would dangle, is refused with its reason', async () => {
  const { one } = await started();
  expect(await one.apply(put(army('Reds', [], { colour: 'red' })))).toBe(false);
  expect(await one.apply(put(army('Reds', ['nobody'])))).toBe(false);
  expect(one.reports.map(({ message }) => message)).toEqual([
    expect.stringContaining('put[0].colour'),
    expect.stringContaining('not in the library'),
  ]);
  expect([one.all('army'), one.undoLabel]).toEqual([[], null]);
});

test('undo and redo are labelled, take typing as one, and skip what has its own undo', async () => {
  const { folder, one } = await started();
  const paper = { id: 'paper', schema: z.string(), initial: 'a4' };
  void one.apply(put({ ...profile('p', 'Albert'), deletedAt: undefined }));
  for (const name of ['B', 'Bo', 'Bob']) void one.apply(put(profile('p', name)), { merge: 'name' });
  one.remember(paper, 'letter');
  expect(one.undoLabel).toBe('Edit Bob');
  await one.undo();
  expect([names(one), one.undoLabel, one.redoLabel]).toEqual([['Albert'], 'Edit Albert', 'Edit Bob']);
  await one.undo();
  expect([await onDisk(folder), await one.undo(), one.setting(paper)]).toEqual([[], false, 'letter']);
  await one.redo();
  await one.redo();
  expect(await onDisk(folder)).toEqual(['Bob']);
  await one.undo();
  await one.apply(put(profile('q')));
  expect([one.redoLabel, one.reports]).toEqual([null, []]);
});

test("undo refuses to overwrite another window's newer edit", async () => {
  const { app, one } = await started();
  await one.apply(put(profile('q', 'Earlier')));
  await one.apply(put(profile('p', 'Mine')));
  await (await windowOn(app)).apply(put(profile('p', 'Theirs')));
  await eventually(() => names(one)).toEqual(['Earlier', 'Theirs']);
  expect(await one.undo()).toBe(false);
  expect(one.reports[0].message).toMatch(/^Cannot undo "Edit Mine". The profile "Theirs" has since/);
  await one.undo();
  expect(names(one)).toEqual(['Theirs']);
});

test("typing is not undone as one across another window's edit", async () => {
  const { app, one } = await started();
  await one.apply(put(profile('p', 'A')), { merge: 'name' });
  await (await windowOn(app)).apply(put(profile('p', 'Theirs')));
  await eventually(() => names(one)).toEqual(['Theirs']);
  await one.apply(put(profile('p', 'Theirs too')), { merge: 'name' });
  await one.undo();
  expect(names(one)).toEqual(['Theirs']);
});

test('undo brings back the steps of a removed game that the window never opened', async () => {
  const { folder, app, one } = await started();
  await one.apply(put(game('g', 2), step('g', 1), step('g', 2)));
  const two = await windowOn(app);
  expect(two.get('step', 'g-1')).toBeUndefined();
  void two.apply(remove('g'));
  for (const travel of [two.undo, two.redo, two.undo]) expect(await travel()).toBe(true);
  expect(await withLibrary(folder, (library) => library.readGame('g'))).toEqual([step('g', 1), step('g', 2)]);
});

test('a full disk takes edits back, and they can be tried again', async () => {
  let full = true;
  const { folder, one } = await started({
    disk: faultyDisk((operation) => full && operation === 'append' && 'ENOSPC'),
  });
  const edits = ['A', 'Al'].map((name) => one.apply(put(profile('p', name))));
  expect([await Promise.all(edits), names(one), one.undoLabel]).toEqual([[false, false], [], null]);
  expect(one.reports).toEqual([{ message: expect.stringContaining('is full'), retry: expect.any(Function) }]);
  full = false;
  one.reports[0].retry();
  await eventually(() => one.state.is).toBe('saved');
  expect(await onDisk(folder)).toEqual(['Al']);

  full = true;
  expect([await one.undo(), one.undoLabel, one.redoLabel]).toEqual([false, 'Edit Al', null]);
});

test('a window that loses its host takes no edits, and catches up when it is back', async () => {
  const { folder, app, one } = await started();
  await one.apply(put(profile('p', 'Albert'), profile('q'), game('g'), step('g', 1)));
  await one.loadGame('g');
  await app.close();
  await eventually(() => one.state.is).toBe('host-lost');
  expect(await one.apply(put(profile('r')))).toBe(false);
  expect(one.reports[0].message).toContain('lost touch');

  const meanwhile = { label: 'Meanwhile', put: [profile('s', 'New'), step('g', 2)], remove: ['q'] };
  await withLibrary(folder, (library) => library.apply(meanwhile));
  one.link.send = sendTo(await appIn(folder));
  await eventually(() => one.state.is).toBe('saved');
  expect([names(one), one.get('step', 'g-2')]).toEqual([['Albert', 'New'], step('g', 2)]);
  expect(await one.apply(put(profile('r')))).toBe(true);
});

test.each(['request', 'answer'])('edits are saved when the %s was lost on the way', async (lost) => {
  const { folder, app, one } = await started();
  one.link.send = async (path, init) => {
    one.link.send = sendTo(app);
    if (lost === 'answer') await one.link.send(path, init);
    throw new TypeError('Failed to fetch');
  };
  const edits = ['A', 'Al'].map((name) => one.apply(put(profile('p', name))));
  expect([await Promise.all(edits), await onDisk(folder), one.reports]).toEqual([[true, true], ['Al'], []]);
});

test('every window is told when writing stops', async () => {
  const { folder, app, one } = await started();
  const two = await windowOn(app);
  rmSync(join(folder, 'lock.json'));
  expect(await one.apply(put(profile('p')))).toBe(false);
  for (const window of [one, two, await windowOn(app)]) {
    await eventually(() => window.state).toEqual({
      is: 'stopped',
      why: expect.stringContaining('stopped saving'),
    });
  }
});

test("the command line's change goes through the running app, and shows in its window", async () => {
  const { folder, one } = await started();
  await withLibrary(folder, (library) => library.apply(put(profile('p', 'Imported'))));
  await eventually(() => names(one)).toEqual(['Imported']);
});

test('news that came before the first listener is kept for it', async () => {
  const app = await appIn(folderWith());
  app.offerFile('army.csv', new Blob(['1']));
  const one = await windowOn(app);
  await one.apply(put(profile('p')));
  const heard = [];
  one.onNews((news) => heard.push(news));
  app.tell({ type: 'menu', command: 'find' });
  await eventually(() => heard).toMatchObject([{ name: 'army.csv' }, { command: 'find' }]);
});

test('opening fails if main cannot be reached', async () => {
  const send = async () => new Response(null, { status: 403 });
  await expect(openLibrary({ report() {}, send })).rejects.toThrow('403');
});

test('two windows and the disk agree after any run of edits, undos and redos', async () => {
  const action = fc.tuple(
    fc.nat(1),
    fc.constantFrom('put', 'put', 'army', 'remove', 'undo', 'redo', 'wait'),
    fc.constantFrom('a', 'b', 'c'),
  );
  const held = (records) => new Set([...records.all('profile'), ...records.all('army')]);
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 10, maxLength: 30 }), async (actions) => {
      const { folder, app, one } = await started();
      const windows = [one, await windowOn(app)];
      const done = [];
      for (const [index, [who, what, id]] of actions.entries()) {
        const changes = {
          put: put(profile(id, `${index}`)),
          army: put(army('army', [id])),
          remove: remove(id),
        };
        if (what === 'wait') await done.at(-2);
        else
          done.push(
            what in changes ? windows[who].apply(changes[what], { merge: what }) : windows[who][what](),
          );
      }
      await Promise.all(done);
      const truth = await withLibrary(folder, held);
      for (const window of windows) await eventually(() => held(window)).toEqual(truth);
      expect((await withLibrary(folder, (library) => library.check())).damage).toEqual([]);
    }),
    fuzzing(20),
  );
});

/** The app opens another library, and its window is not told. */
async function leftBehind() {
  vi.stubEnv('SANDTABLE_APP_FOLDER', folderWith());
  onTestFinished(() => void vi.unstubAllEnvs());
  const [old, other] = [folderWith(), folderWith()];
  const app = await appIn(old);
  const news = {};
  const reports = [];
  const library = await openLibrary({
    report: (refusal) => reports.push(refusal),
    send: sendTo(app),
    listen: (take) => new Promise((end) => ((news.end = end), take('{"type":"hello"}'))),
  });
  onTestFinished(library.close);
  await library.apply(put(profile('p', 'Albert')));
  await callThrough(sendTo(app))('app/change-folder', { typed: other, move: false });
  return { library, news, reports, other };
}

test('an edit made before a window hears of another library does not land in that one', async () => {
  const { library, reports, other } = await leftBehind();
  expect(await library.apply(put(profile('q', 'Stray')))).toBe(false);
  expect(reports[0].message).toContain('has opened another library');
  expect(await onDisk(other)).toEqual([]);
});

test('a window that connects again to another library is told so, and takes none of it in', async () => {
  const { library, news } = await leftBehind();
  const heard = [];
  library.onNews(({ type }) => heard.push(type));
  news.end();
  await eventually(() => heard).toEqual(['moved']);
  expect(names(library)).toEqual(['Albert']);
});
