// npm run kill-test: kills the built app at random while it works, and checks what it opens next time.
import { randomInt, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { callThrough } from '#shared/app/api/client';
import { sendLibraryFile } from '#shared/app/api/send-library-file';
import { createRecordSet } from '#shared/app/record-set';
import { addGameData } from '#shared/catalogues/library/add';
import { LIBRARY_FILE_PATH } from '#shared/backups/api';
import { KINDS } from '#shared/app/kinds';
import { isGamePart } from '#shared/records/records';
import { startHost } from '../e2e/support/processes';
import { packedFrom, systemXml } from '../unit/support/catalogue-files';
import { folderWith } from '../unit/support/folder';
import { entry, game, put, step } from '../unit/support/library';
import { stockLibrary } from '../unit/support/stocked/library';
import { jpeg, photoOf } from '../unit/support/photos';

const KILLS = Number(process.env.KILLS ?? 200);

const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));

/** What the library must hold, and what it may hold instead while something is in flight. */
const known = { saved: {}, inFlight: null, exported: null };

async function becoming(records, work) {
  known.inFlight = records;
  await work();
  [known.saved, known.inFlight] = [records, null];
}

function apply(app, change) {
  const left = Object.values(known.saved).filter(({ id }) => !change.remove.includes(id));
  return becoming(byId([...left, ...JSON.parse(JSON.stringify(change.put))]), async () => {
    app.base = (await app.call('library/apply', { change, base: app.base })).revision;
  });
}

const save = (app, ...records) => apply(app, put(...records));

const WORK = {
  edit(app) {
    const number = (known.saved.g?.steps ?? 0) + 1;
    return save(app, entry('Edited', { notes: randomUUID() }), game('g', number), step('g', number));
  },
  // Every third one fills the journal, and so sets off a snapshot.
  import(app) {
    const notes = randomUUID().repeat(100);
    return save(app, ...Array.from({ length: 200 }, (_, row) => entry(`Row${row}`, { notes })));
  },
  async photo(app) {
    const bytes = jpeg(randomUUID().repeat(2000));
    await app.call('photos/add', {}, { file: new Uint8Array(bytes).buffer });
    await save(app, entry('Pictured', { photos: [photoOf(bytes)] }));
  },
  // One change takes away or brings back a copy of a record of every kind, so that a part of it would show.
  'every kind'(app) {
    const records = Object.values(known.saved);
    const copies = records.filter(({ id }) => id.endsWith('-copy')).map(({ id }) => id);
    if (copies.length === 0) {
      const kinds = Object.keys(KINDS).filter((kind) => !isGamePart({ kind }));
      const firsts = kinds.map((kind) => records.find((record) => record.kind === kind));
      return save(app, ...firsts.map((record) => ({ ...record, id: `${record.id}-copy` })));
    }
    return apply(app, { label: 'Remove', put: [], remove: copies });
  },
  async 'game data'(app) {
    const keep = (bytes, ending) => app.call('files/keep', { ending }, { file: bytes.slice().buffer });
    const packed = await packedFrom({ 'Reef Wars.gst': systemXml({ id: 'killed', name: randomUUID() }) });
    const stamps = { newId: () => 'data', now: () => new Date().toISOString() };
    await apply(app, (await addGameData(packed, { ...createRecordSet(), ...stamps, keep })).change);
  },
  backup: (app) => app.call('backups/make', {}),
  async restore(app) {
    const [id, { file, records }] = [randomUUID(), known.exported];
    await sendLibraryFile(app.call, id, file);
    await becoming(records, () => app.call('restore/run', { id, replace: true }));
    app.base++;
    await WORK.edit(app);
  },
};

async function start(root) {
  const host = await startHost(join(root, 'library'), ['--no-open'], { TMPDIR: root });
  onTestFinished(() => void host.stop('SIGKILL'));
  const { origin, search } = new URL(host.address);
  const send = (path, init) =>
    fetch(origin + path + (path.includes('?') ? `&${search.slice(1)}` : search), init);
  return { host, send, call: callThrough(send), base: 0 };
}

/** Gives what the crash had left behind. */
async function judge(app) {
  const { records, revision, stopped } = await app.call('library/read', {});
  const held = byId([...records, ...(await app.call('library/read-game', { gameId: 'g' }))]);
  const { damage, notes } = await app.call('library/check', {});
  expect([stopped, damage]).toEqual([null, []]);
  if (!isDeepStrictEqual(held, known.inFlight)) expect(held).toEqual(known.saved);
  [known.saved, known.inFlight, app.base] = [held, null, revision];
  const [newest] = (await app.call('backups/status', {})).backups;
  if (newest) expect((await app.call('restore/preview', { id: newest.id })).warnings).toEqual([]);
  return notes.flatMap((note) => /temporary file|torn|Finished a restore/.exec(note) ?? []);
}

test(`${KILLS} kills lose nothing that was saved, and leave all or none of what was not`, async () => {
  const root = folderWith();
  const kinds = Object.keys(WORK);
  const tally = {};
  const count = (what) => (tally[what] = (tally[what] ?? 0) + 1);
  await stockLibrary(join(root, 'library'));
  let app = await start(root);
  const { records, revision } = await app.call('library/read', {});
  [known.saved, app.base] = [byId(records), revision];
  for (const kind of ['edit', 'import', 'photo']) await WORK[kind](app);

  for (let round = 0; round < KILLS; round++) {
    if (round % 20 === 0)
      known.exported = { file: await (await app.send(LIBRARY_FILE_PATH)).blob(), records: known.saved };
    const kind = kinds[round % kinds.length];
    // The first time is slow, since code is being loaded. The second shows how long there is to aim at.
    await WORK[kind](app);
    const began = performance.now();
    await WORK[kind](app);
    const killed = sleep(randomInt(Math.ceil(3 * (performance.now() - began)))).then(() =>
      app.host.stop('SIGKILL'),
    );
    try {
      for (;;) await WORK[kind](app);
    } catch (error) {
      expect(error).toMatchObject({ code: 'unreachable' });
    }
    expect(await killed).toMatchObject({ code: null, stderr: '' });
    count(`killed in: ${kind}`);
    app = await start(root);
    for (const left of new Set(await judge(app))) count(`found on opening: ${left}`);
  }
  await app.host.stop();
  console.table(tally);
});
