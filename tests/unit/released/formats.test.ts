import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '#shared/app/games';
import { recordSchema, KINDS } from '#shared/app/kinds';
import { FORMAT_VERSION } from '#shared/app/migrations';
import { shareableOf } from '#shared/app/shareables';
import { binListing, recover } from '#shared/armies/bin';
import { writeArmyFile } from '#shared/armies/file/file';
import { openingId } from '#shared/engine/play';
import { enterResult } from '#shared/events/edits';
import { canFightAutomatically, fightBouts } from '#shared/events/fighting';
import { FORMATS } from '#shared/events/records';
import { viewEvent } from '#shared/events/view';
import { writeRuleSetFile } from '#shared/games/home-made/file';
import { definitionOf } from '#shared/games/home-made/records';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { neededFiles } from '#shared/records/kept-files';
import { writeShared } from '#shared/records/sharing';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { FIXTURES, makeFixture, standingOf } from '../support/format-fixture';
import { storeIn } from '../support/library';
import { unusedFields } from '../support/schema-fields';
import { stockLibrary, together, workbench } from '../support/stocked/library';
import { playerOf } from '../support/stocked/playing';
import { everythingIn } from '../support/whole-library';

// The fixtures are what released versions wrote. If a test here fails, mend the code or add a migration.

const RELEASED = readdirSync(FIXTURES);
/** How many photos, catalogues and rosters each has. */
const KEPT_FILES = { 1: 4, 2: 12 };
const textOf = (...path) => readFileSync(join(FIXTURES, ...path), 'utf8');
const byId = (records) => new Map(records.map((record) => [record.id, record]));

/** The records as the files have them, read by the documented format and none of the app's code. */
function written(format) {
  const linesOf = (...path) =>
    textOf(format, 'library', ...path)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)[1]);
  const records = byId([
    ...linesOf('snapshot.jsonl').slice(1).flat(),
    ...readdirSync(join(FIXTURES, format, 'library/games')).flatMap((name) => linesOf('games', name)),
  ]);
  for (const { put, remove } of linesOf('journal.jsonl').slice(1)) {
    for (const record of put) records.set(record.id, record);
    for (const id of remove) records.delete(id);
  }
  return records;
}

function copyOf(format) {
  const folder = folderWith();
  cpSync(join(FIXTURES, format, 'library'), folder, { recursive: true });
  return folder;
}

async function opened(folder) {
  const store = await storeIn(folder);
  const { records, parts, kept } = await everythingIn(store);
  const all = [...records, ...parts.flat()];
  const bench = workbench(all, 'later');
  for (const name of neededFiles(bench.library).keys())
    if (name.endsWith('.json')) bench.library.hold(name, JSON.parse(String(await store.readKept(name))));
  return { store, kept, records: byId(all), ...bench };
}

function writtenAgain(kind, { library }) {
  if (kind === 'army') return writeArmyFile(library.all('army')[0], library);
  if (kind === 'rules') return writeRuleSetFile(definitionOf(library.all('ruleSet')[0]));
  return writeShared(shareableOf(kind), library.all(kind)[0]);
}

test('every format before the present one has its fixture', () => {
  const earlier = Array.from({ length: FORMAT_VERSION - 1 }, (_, index) => String(index + 1));
  expect(RELEASED).toEqual(expect.arrayContaining(earlier));
});

/** A released format is judged by its fixture, so that no kind or field can be added without beginning the next. */
async function presentRecords() {
  if (RELEASED.includes(String(FORMAT_VERSION))) return written(String(FORMAT_VERSION));
  const folder = folderWith();
  await stockLibrary(folder);
  return (await opened(folder)).records;
}

test('the present format’s fixture has every kind of record, optional field, rule set and format of event', async () => {
  const records = [...(await presentRecords()).values()];
  const having = (key, isCounted) => new Set(records.filter(isCounted).map((record) => record[key]));
  expect(having('kind', () => true)).toEqual(new Set(Object.keys(KINDS)));
  // No rule set yet asks for a choice to be remembered.
  expect(unusedFields(recordSchema, records)).toEqual(['step.log.prompt.remember']);
  expect(having('format', ({ kind }) => kind === 'event')).toEqual(new Set(FORMATS));
  const midStep = having('ruleSet', ({ kind, at }) => kind === 'game' && at.inputs.length > 0);
  expect([...midStep]).toEqual(
    expect.arrayContaining([...RULE_SETS.map(({ id }) => id), expect.stringMatching(/^home-/)]),
  );
});

test('a fixture is never made again', () =>
  expect(makeFixture(folderWith({ [`${FORMAT_VERSION}/standing.json`]: '{}' }))).rejects.toThrow('EEXIST'));

test('a game of SKIRMASH that was finished in format 1 has the score that its last step gives', async () => {
  const { records, library } = await opened(copyOf('1'));
  const finished = library.all('game').filter(({ ruleSet, result }) => ruleSet === 'skirmash' && result);
  expect(finished).not.toEqual([]);
  for (const { id, at, score } of finished) {
    const { setup } = records.get(openingId(id));
    expect(score).toEqual(skirmash.game.score(records.get(at.after).state, setup).sides);
  }
});

describe.each(RELEASED)('format %s', (format) => {
  test('opens with every record whole, as a folder and as one file', async () => {
    const { records, kept } = await opened(copyOf(format));
    // A migration may add to a record. One that takes anything away needs a test of its own, as rosters have.
    const others = [...written(format)].filter(
      ([, record]) => format !== '1' || !/"(freeForm|rosterFile|fileId)"/.test(JSON.stringify(record)),
    );
    expect(others.length).toBeGreaterThan(written(format).size - 10);
    expect(Object.fromEntries(records)).toMatchObject(Object.fromEntries(others));
    expect(kept.filter((bytes) => bytes.length > 100)).toHaveLength(KEPT_FILES[format]);

    const folder = folderWith();
    const file = join(FIXTURES, format, 'whole.sandtable');
    expect(await sandtable('import', file, '--library', folder)).toMatchObject({ code: 0, err: '' });
    expect(await opened(folder)).toMatchObject({ records, kept });
  });

  test('every game, event and campaign stands where it stood, and goes on to its end', async () => {
    const folder = copyOf(format);
    const bench = await opened(folder);
    const { store, library, changes, apply } = bench;
    expect(standingOf(library)).toEqual(JSON.parse(textOf(format, 'standing.json')));

    for (const { id } of library.all('game'))
      expect(playerOf(bench, id).playOn().game().result).not.toBeNull();
    for (const event of library.all('event')) {
      const view = () => viewEvent(library.get('event', event.id), library);
      if (view().next && canFightAutomatically(view())) apply(fightBouts(view(), 'all', library));
      while (view().next) apply(enterResult(view(), view().next.id, { winner: 0 }, library));
      // A ladder never ends.
      if (event.format !== 'ladder') expect(view().champion, event.format).toEqual(expect.any(Number));
    }
    for (const thing of binListing(library)) apply(recover(thing, library));
    expect(binListing(library)).toEqual([]);

    await store.save(together(changes));
    await store.close();
    expect(await sandtable('check', '--library', folder)).toMatchObject({ code: 0, err: '' });
  });

  test.each(readdirSync(join(FIXTURES, format)).filter((name) => name.includes('.sandtable-')))(
    '%s is imported with nothing lost',
    async (name) => {
      const folder = folderWith();
      expect((await sandtable('import', join(FIXTURES, format, name), '--library', folder)).code).toBe(0);
      const { text } = writtenAgain(name.split('.sandtable-')[1], await opened(folder));
      expect(JSON.parse(text)).toMatchObject(JSON.parse(textOf(format, name)));
    },
  );
});
