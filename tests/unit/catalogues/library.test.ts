import { expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { addGameData, planGameData } from '#shared/catalogues/library/add';
import { filesFor, gameDataIn, loadGameData } from '#shared/catalogues/library/load';
import { editionsByGame, editionsOf, factionsOf } from '#shared/catalogues/library/records';
import { addSampleGame } from '#shared/catalogues/library/sample';
import { missingInWords } from '#shared/catalogues/library/wording';
import { memoryLibrary } from '../support/armies';
import { addFiles, catalogueXml, packedFrom, REEF_WARS, systemXml } from '../support/catalogue-files';
import { sampleFiles } from '../support/game-data';
import { zipOf } from '../support/rosters';

const names = (things) => things.map(({ name }) => name);
const navy = (more) => ({ 'Navy.cat': catalogueXml('Navy', more) });
const { 'Guns.cat': guns, ...WITHOUT_GUNS } = REEF_WARS;

async function holding(files = REEF_WARS) {
  const bench = memoryLibrary();
  return { ...bench, first: await addFiles(bench, files), add: (more) => addFiles(bench, more) };
}

test.each([
  ['the same data', REEF_WARS, 'present', 4],
  ['a part of it', navy(), 'present', 4],
  ['another faction', { 'a.cat': catalogueXml('Sirens') }, 'joins', 5],
  [
    'another faction with the same system',
    { 'a.cat': catalogueXml('Sirens'), 'a.gst': systemXml() },
    'joins',
    5,
  ],
  ['a new price under the old revision', navy({ cost: 11 }), 'newer', 4],
  ['a new system alone', { 'a.gst': systemXml({ revision: 2 }) }, 'newer', 4],
  [
    'a whole download that has dropped a faction',
    { 'a.gst': systemXml(), ...navy({ revision: 2 }) },
    'newer',
    2,
  ],
  ['an earlier revision', navy({ revision: 0 }), 'older', 4],
])('adding %s', async (_, files, is, count) => {
  const { library, first, add } = await holding();
  expect(planGameData(await packedFrom(files), library).additions).toMatchObject([{ is, name: 'Reef Wars' }]);
  const edition = await add(files);
  expect(edition.catalogues).toHaveLength(count);
  const order = { newer: [edition, first], older: [first, edition] }[is] ?? [edition];
  expect(editionsOf(library, 'reef')).toEqual(order);
  expect((await addGameData(await packedFrom(files), library)).change.put).toEqual([]);
});

test('a new system with one faction of many keeps the others, and an old one is not mixed with them', async () => {
  const { add } = await holding({ ...REEF_WARS, 'a.cat': catalogueXml('Sirens') });
  const at = async (revision) =>
    names(factionsOf(await add({ 'a.gst': systemXml({ revision }), ...navy({ revision }) })));
  expect([await at(2), await at(0)]).toEqual([['Navy', 'Pirates', 'Sirens'], ['Navy']]);
});

test('a missing catalogue is named with the factions that it touches, until it is added', async () => {
  const { first, add } = await holding(WITHOUT_GUNS);
  expect(missingInWords(first)).toEqual([
    'This catalogue is missing: "Guns". Some choices are left out of Pirates, and the rest works.',
  ]);
  const mended = await add({ 'Guns.cat': guns });
  expect([mended.id, missingInWords(mended), names(factionsOf(mended))]).toEqual([
    first.id,
    [],
    ['Navy', 'Pirates'],
  ]);
});

test('several games are sorted apart, and a catalogue of no known game is left out', async () => {
  const files = {
    ...REEF_WARS,
    'b.gst': systemXml({ id: 'bog', name: 'Bog Wars' }),
    'b.cat': catalogueXml('Navy', { game: 'bog' }),
    'c.cat': catalogueXml('Martians', { game: 'mars' }),
  };
  const { library } = await holding(files);
  expect(editionsByGame(library).map(([{ name, catalogues }]) => [name, catalogues.length])).toEqual([
    ['Bog Wars', 2],
    ['Reef Wars', 4],
  ]);
  expect(names(planGameData(await packedFrom(files), library).strays)).toEqual(['Martians']);
});

test('cancelling while the files are stored gives no change', async () => {
  const stop = new AbortController();
  const watching = { signal: stop.signal, onProgress: (done) => done > 0 && stop.abort() };
  const adding = addGameData(await packedFrom(REEF_WARS), memoryLibrary().library, watching);
  await expect(adding).rejects.toThrow('aborted');
});

test("only a faction's own files are read, its index is shared, and a lost file is told", async () => {
  const { library, first } = await holding();
  const read = new Map();
  const lazy = {
    document: (name) => read.get(name),
    readDocuments: async (files) => files.forEach((file) => read.set(file, library.document(file))),
  };
  expect(gameDataIn(lazy, first, ['Pirates'])).toBeUndefined();
  const data = await loadGameData(lazy, first, ['Pirates']);
  expect(names([...read.values()])).toEqual(['Pirates', 'Reef Wars', 'Guns']);
  expect(gameDataIn(lazy, { ...first }, ['Pirates'])).toBe(data);
  expect(await loadGameData(lazy, first, ['Navy', 'Pirates'])).toBe(
    gameDataIn(lazy, first, ['Pirates', 'Navy']),
  );

  library.hold(filesFor(first, ['Pirates']).at(-1), null);
  await expect(loadGameData(lazy, first, ['Pirates'])).rejects.toThrow(
    '"Reef Wars" is missing from the library',
  );
  expect(gameDataIn(lazy, first, ['Navy']).system.name).toBe('Reef Wars');
});

const JSON_SYSTEM = JSON.stringify({ gameSystem: { id: 'reef', name: 'Reef Wars' } }, null, 2);

test.each([
  ['XML', () => systemXml()],
  ['UTF-16', () => Buffer.from(`\ufeff${systemXml()}`, 'utf16le')],
  ['JSON with a byte order mark', () => Buffer.from(`\ufeff${JSON_SYSTEM}`)],
  [
    'a zip',
    () => zipOf({ 'top/README.md': 'Hello', 'top/a.gst': systemXml(), 'top/tests/a.ros': '<roster/>' }),
  ],
  ['a zip of JSON', () => zipOf({ 'top/package.json': '{}', 'top/a.json': JSON_SYSTEM })],
])('game data is known by its contents: %s', async (_, make) => {
  expect(await readImport(await make())).toMatchObject({
    kind: 'gameData',
    packed: [{ catalogue: { name: 'Reef Wars' } }],
  });
});

test('the sample game is added whole, and only once', async () => {
  const { library, apply } = memoryLibrary();
  const id = apply(await addSampleGame(library));
  expect(library.get('gameData', id).catalogues).toHaveLength(sampleFiles().length);
  expect(await addSampleGame(library)).toMatchObject({ id, change: { put: [] } });
});
