import { expect, test } from 'vitest';
import { indexGame } from '#shared/catalogues/entries/game-data';
import { summaryOf } from '#shared/catalogues/files/catalogue';
import { gamesIn, neededFor } from '#shared/catalogues/files/games';
import { readCatalogues } from '#shared/catalogues/files/read';
import { builder, sampleFiles } from '../support/game-data';
import { zipOf } from '../support/rosters';

const files = sampleFiles();
const plain = await readCatalogues(files);
const named = (name) => files.find((file) => file.name === name);
const watch = named('harbour-watch.cat');

test('a repository, with zipped catalogues and other files in it, gives what the loose files do', async () => {
  const members = {
    'repo/README.md': '# Hello',
    'repo/package.json': '{"name":"x"}',
    '__MACOSX/repo/._a.cat': 'junk',
  };
  for (const { name, content } of files) members[`repo/${name}z`] = await zipOf({ [name]: content });
  const steps = [];
  const found = await readCatalogues([{ name: 'main.zip', content: await zipOf(members) }], {
    onProgress: (done) => steps.push(done),
  });
  expect(found).toEqual(plain);
  expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  expect(steps.at(-1)).toBeGreaterThan(0.5);
});

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${watch.content.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${watch.content}`, 'utf16le')],
])('a catalogue with %s is the same', async (_, content) => {
  expect(await readCatalogues([{ name: 'a.cat', content }])).toEqual(await readCatalogues([watch]));
});

test('JSON gives what XML does, whether its values are strings or not', async () => {
  const xml = `<catalogue id="c" name="C" gameSystemId="g" revision="2"><rules><rule id="r" name="R" hidden="true" page="7">
    <description>Text</description><alias>A</alias><alias>B</alias></rule></rules></catalogue>`;
  const rules = [{ id: 'r', name: 'R', hidden: true, page: 7, description: 'Text', alias: ['A', 'B'] }];
  const json = JSON.stringify({ catalogue: { id: 'c', name: 'C', gameSystemId: 'g', revision: 2, rules } });
  const [fromXml] = await readCatalogues([{ name: 'c.cat', content: xml }]);
  expect(fromXml.parts).toEqual([
    { kind: 'rule', id: 'r', name: 'R', hidden: true, page: '7', description: 'Text' },
  ]);
  expect(await readCatalogues([{ name: 'c.json', content: json }])).toEqual([fromXml]);
});

test('of two revisions, the later is kept', async () => {
  const later = { name: 'new.cat', content: watch.content.replace(' revision="1"', ' revision="2"') };
  expect((await readCatalogues([later, watch])).map(({ revision }) => revision)).toEqual([2]);
});

test.each([
  [watch.content.slice(0, 2000), /^all\.zip: a\.cat: It is game data, but it is cut off/],
  [
    watch.content.replace('</costs>', '</cost>'),
    /^all\.zip: a\.cat: It is game data, but it is damaged at line \d+/,
  ],
  ['', /^all\.zip: a\.cat: It is empty/],
  ['<catalogue name="x"></catalogue>', /^all\.zip: a\.cat: It does not say which game/],
  [`<catalogue>${'<a>'.repeat(200)}`, /more than 100 levels of nesting/],
])('a damaged file is named (%#)', async (content, message) => {
  await expect(
    readCatalogues([{ name: 'all.zip', content: await zipOf({ 'data/a.cat': content }) }]),
  ).rejects.toThrow(message);
});

test('reading stops when it is cancelled', async () => {
  const [stop, seen] = [new AbortController(), []];
  const onProgress = (_, name) => seen.push(name) === 2 && stop.abort();
  await expect(readCatalogues(files, { signal: stop.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(seen).toHaveLength(2);
});

test('a faction is built from the stored form of only the files that it needs', () => {
  const needed = neededFor(plain.map(summaryOf), ['reef-raiders']).map(({ id }) => id);
  expect(needed).toEqual(['reef-raiders', 'tidewrack', 'hired-hands']);
  const stored = JSON.parse(JSON.stringify(plain.filter(({ id }) => needed.includes(id))));
  expect(builder(indexGame(stored), 'reef-raiders').offer('Wreckers').costs()).toEqual({ pts: 40 });
});

test('a missing catalogue is named, and the rest works', () => {
  const rest = plain.filter(({ id }) => id !== 'hired-hands');
  expect(gamesIn(rest).games).toMatchObject([
    { missing: ['Hired Hands'], factions: [{ name: 'Harbour Watch' }, { name: 'Reef Raiders' }] },
  ]);
  const army = builder(indexGame(rest), 'harbour-watch');
  expect(army.offer('Watch Patrol').costs()).toEqual({ pts: 50 });
  expect(army.problems().at(-1)).toContain('lacks the catalogue Hired Hands');
  expect(gamesIn(rest.filter(({ kind }) => kind !== 'system'))).toMatchObject({
    games: [],
    strays: { length: 2 },
  });
});
