import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { recordSchema } from '#shared/app/kinds';
import { MIGRATIONS } from '#shared/app/migrations';
import { readImport } from '#shared/app/read-import';
import { binListing, recover } from '#shared/armies/bin';
import { reviewArmyFile } from '#shared/armies/file/read';
import { muster } from '#shared/armies/muster';
import { reviewArmy } from '#shared/armies/review';
import { photoFinder } from '#shared/collection/photos/find-photo';
import { anyGame } from '#shared/games/home-made/any-game';
import { findDangling } from '#shared/records/references';
import { entry, memoryLibrary } from '../support/armies';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { FIXTURES } from '../support/format-fixture';
import { asJson, greyGull, pick, points, rosterOf, statLine, weapon } from '../support/rosters';

const LIBRARY = join(FIXTURES, '1/library');
const [ARMY, FILE, CAPTAIN, BOSUN, DECKHAND] = ['id-203', 'id-202', 'id-194', 'id-196', 'id-197'];

/** The fixture's roster as 1.0 wrote it, by id: the army, its file, and its profiles, two of which are in the bin. */
function oldRoster() {
  const [, ...lines] = readFileSync(join(LIBRARY, 'snapshot.jsonl'), 'utf8').trimEnd().split('\n');
  const all = lines.flatMap((line) => JSON.parse(line)[1]);
  const own = all.filter((record) => record.stats?.freeForm || [ARMY, FILE].includes(record.id));
  return Object.fromEntries(own.map((record) => [record.id, record]));
}

async function migrated(old, ...more) {
  const made = memoryLibrary();
  const { library } = made;
  const records = JSON.parse(
    JSON.stringify(await MIGRATIONS[0]([...Object.values(old), ...more], library.keep)),
  );
  expect(records.map((record) => recordSchema.parse(record))).toEqual(records);
  library.apply({ put: records, remove: [] });
  expect(findDangling(library)).toEqual([]);
  const army = () => library.get('army', ARMY);
  return { ...made, army, review: () => reviewArmy(army(), anyGame, library) };
}

test('a roster gets its tree, and keeps its ids, links, photos, corrected counts, names and notes', async () => {
  const old = oldRoster();
  const crew = old[ARMY].units[2];
  crew.members[1].count = 14;
  crew.links = [{ entryId: 'Crew', count: 15 }];
  Object.assign(old[BOSUN], { name: 'Higgs', notes: 'Bent whistle.' });
  const photo = (digit) => ({ hash: digit.repeat(64), type: 'image/png', width: 1, height: 1 });
  const { library, army, review } = await migrated(
    old,
    entry('Crew', { painted: 15 }, { photos: [photo('a')] }),
    entry('Hero', { painted: 1 }, { photos: [photo('b')], profiles: { 'any-game': CAPTAIN } }),
  );
  expect(army()).toMatchObject({
    game: old[ARMY].roster.system,
    faction: expect.stringContaining('Reef Pirates'),
  });
  expect(army().units.map(({ id }) => id)).toEqual(old[ARMY].units.map(({ id }) => id));
  expect(army().units[2]).toMatchObject({
    links: crew.links,
    origin: { place: 2 },
    members: [
      { profileId: BOSUN, own: { name: 'Higgs', notes: 'Bent whistle.' } },
      { profileId: DECKHAND, count: 14 },
    ],
  });
  expect(review()).toMatchObject({ size: '2 units, 16 figures', cost: 147, findings: [] });
  expect(library.all('profile').map(({ id }) => id)).toEqual([CAPTAIN]);
  const photoOf = photoFinder(library);
  expect([photoOf({ unitId: crew.id }), photoOf({ profileId: CAPTAIN })]).toEqual([photo('a'), photo('b')]);
});

test('a unit that was in the bin is still there, and comes back whole', async () => {
  const { library, apply, review } = await migrated(oldRoster());
  expect(binListing(library)).toMatchObject([{ kind: 'unit', name: 'Deckhands' }]);
  apply(recover(binListing(library)[0], library));
  expect(review()).toMatchObject({ size: '3 units, 16 figures', cost: 194 });
});

test("the player's own copy of a unit keeps its card and its cost", async () => {
  const old = oldRoster();
  const { origin, members, ...crew } = old[ARMY].units[2];
  const copies = members.map(({ profileId }) => ({ ...old[profileId], id: `copy-${profileId}` }));
  old[ARMY].units.push({
    ...crew,
    id: 'copy',
    members: members.map((member, at) => ({ ...member, profileId: copies[at].id })),
  });
  const { library, army, review } = await migrated(old, ...copies);
  const [, original, copy] = muster(army(), library).units.map((unit) => anyGame.army.unitCard(unit));
  expect([origin.name, review().cost, copy]).toEqual(['Deckhands', 234, original]);
});

test.each([
  ['is another roster', gzipSync(asJson({ ...greyGull([]), forces: [] })).toString('base64')],
  ['can no longer be read', gzipSync('{"roster":{}}').toString('base64')],
])('where the original %s, the units stay as they were', async (_, gzip) => {
  const old = oldRoster();
  old[FILE].gzip = gzip;
  const { library, apply, review } = await migrated(old);
  expect(review()).toMatchObject({ size: '2 units, 11 figures', cost: 147, armyRules: [{}] });
  for (const thing of binListing(library)) apply(recover(thing, library));
  expect(review().cost).toBe(194);
});

/** Of a sergeant and nine wardens that are typed as upgrades, 1.0 saw only the sergeant, and any who were `models`. */
function oldWardens(count, ...models) {
  const old = oldRoster();
  const wardens = pick('unit', 'Wardens', 1, {
    profiles: [statLine('Sergeant'), statLine('Warden')],
    selections: [
      pick('model', 'Sergeant', 1, { costs: points(20) }),
      ...models.map((name) => pick('model', name)),
      pick('upgrade', 'Warden', 9, { costs: points(90), selections: [weapon('Carbine', 9)] }),
    ],
  });
  old[FILE].gzip = gzipSync(asJson(rosterOf([wardens]))).toString('base64');
  const members = ['Sergeant', ...models].map((name, at) => {
    const { id, stats } = Object.assign(old[[BOSUN, DECKHAND][at]], { name });
    stats.freeForm.lines[0].name = ['Sergeant', 'Warden'][at];
    return { profileId: id, count: at === 0 ? count : 1, origin: { name, count: 1 } };
  });
  const origin = { id: wardens.id, entryId: wardens.entryId, name: 'Wardens', force: 0 };
  old[ARMY].units = [{ id: 'wardens', name: 'Wardens', traits: {}, members, origin }];
  return old;
}

test.each([
  ['as they were imported', 1, [], [1, 9]],
  ["with the sergeant's count corrected to ten", 10, [], [1, 9]],
  ["with the sergeant's count corrected to twelve", 12, [], [1, 11]],
  ['with one of them seen, under another name', 1, ['Warden with flag'], [1, 10]],
])('troopers that 1.0 took for wargear keep their cost and weapons, %s', async (_, count, models, counts) => {
  const { library, army, review } = await migrated(oldWardens(count, ...models));
  const [{ members }] = muster(army(), library).units;
  expect([members.map(({ count }) => count), review().cost, review().findings]).toEqual([counts, 110, []]);
  expect(members[1].datasheet.weapons).toMatchObject([{ name: 'Carbine' }]);
});

test('a line that the player removed in 1.0 stays removed', async () => {
  const old = oldRoster();
  old[ARMY].units[2].members.pop();
  expect((await migrated(old)).army().units[2].members).toMatchObject([{ profileId: BOSUN }]);
});

test("a failure that is not the original's stops the migration, and costs no army its tree", async () => {
  const old = Object.values(oldRoster());
  const decode = vi.spyOn(TextDecoder.prototype, 'decode').mockImplementation(() => {
    throw new RangeError('Out of memory');
  });
  const failure = await Promise.resolve(MIGRATIONS[0](old, async () => 'kept')).catch((error) => error);
  decode.mockRestore();
  expect(failure).toEqual(new RangeError('Out of memory'));
});

test('a game keeps the units that it began with, and its reinforcements', async () => {
  const old = oldRoster();
  const members = [BOSUN, DECKHAND].map((id, at) => ({
    profileId: id,
    name: old[id].name,
    stats: old[id].stats,
    count: 1 + 8 * at,
  }));
  const unit = { id: 'A', name: 'Deckhands', traits: {}, members };
  const parts = [
    { kind: 'opening', id: 'o', setup: { sides: [{ units: [unit] }] } },
    { kind: 'step', id: 's', state: { umpire: { reinforcements: [{ side: 0, unit }] } } },
  ];
  const [opening, step] = await MIGRATIONS[0](parts, null);
  const { library, army } = await migrated(old);
  const card = anyGame.army.unitCard(muster(army(), library).units[1]);
  expect(anyGame.army.unitCard(opening.setup.sides[0].units[0])).toEqual(card);
  expect(anyGame.army.unitCard(step.state.umpire.reinforcements[0].unit)).toEqual(card);
});

test("an army file of 1.0 keeps its roster's cards and costs", async () => {
  const old = oldRoster();
  const ids = old[ARMY].units.flatMap(({ members }) => members.map(({ profileId }) => profileId));
  const units = old[ARMY].units.map(({ name, members }) => ({
    name,
    members: members.map(({ profileId, count }) => ({ profile: ids.indexOf(profileId), count })),
  }));
  const head = {
    format: 'sandtable-army',
    version: 1,
    ruleSet: 'any-game',
    name: 'Gull',
    colour: '#aa0000',
    houseRules: null,
  };
  const { file, warnings } = await readImport(
    JSON.stringify({ ...head, profiles: ids.map((id) => old[id]), units }),
  );
  const { library, army } = await migrated(old);
  const review = reviewArmyFile(file, library);
  expect([review.size, review.cost, warnings]).toEqual(['2 units, 11 figures', 147, []]);
  expect(anyGame.army.unitCard(review.units[1].unit)).toEqual(
    anyGame.army.unitCard(muster(army(), library).units[1]),
  );
});

test('the original leaves the journal byte for byte, travels with the library, and is missed if it goes', async () => {
  const [folder, other] = [folderWith(), folderWith()];
  cpSync(LIBRARY, folder, { recursive: true });
  expect((await sandtable('export', '-o', join(other, 'all.sandtable'), '--library', folder)).code).toBe(0);
  const copy = join(other, 'library');
  expect((await sandtable('import', join(other, 'all.sandtable'), '--library', copy)).err).toBe('');
  const { original } = (await migrated(oldRoster())).army().roster;
  const path = join(copy, 'files', original);
  expect(readFileSync(path)).toEqual(gunzipSync(Buffer.from(oldRoster()[FILE].gzip, 'base64')));
  expect(readFileSync(join(copy, 'snapshot.jsonl'), 'utf8')).not.toMatch(/"gzip"|freeForm/);
  expect((await sandtable('check', '--library', copy)).code).toBe(0);
  rmSync(path);
  const { code, out, err } = await sandtable('check', '--library', copy);
  expect([code > 0, out + err]).toEqual([
    true,
    expect.stringMatching(/a roster of ".*Grey Gull.*", is missing/),
  ]);
});
