import { describe, expect, test } from 'vitest';
import { createRecordSet } from '#shared/app/record-set';
import { armyAsText } from '#shared/armies/army-text';
import { discard, dismissUnit, recover } from '#shared/armies/bin';
import { duplicateArmy, duplicateUnit } from '#shared/armies/edits';
import { acquire, acquisitionsFor } from '#shared/armies/entries/acquire';
import { mergeEntries } from '#shared/armies/entries/merge';
import { errandsOf } from '#shared/armies/errands';
import { writeArmyFile } from '#shared/armies/file/file';
import { readArmyFile, reviewArmyFile } from '#shared/armies/file/read';
import { holdingsOf } from '#shared/armies/holdings';
import { addLink, removeLink } from '#shared/armies/linking';
import { hasDataFor, makeEditable } from '#shared/armies/lists/adopt';
import { editList, newListArmy, setPointsLimit } from '#shared/armies/lists/edits';
import { stockOf } from '#shared/armies/lists/figures';
import { dataOf } from '#shared/armies/lists/resolve';
import { listAsText } from '#shared/armies/lists/text';
import { differences, isUnchanged, newerData, updateData } from '#shared/armies/lists/update';
import { isRead, muster } from '#shared/armies/muster';
import { paintedShare, reviewArmy } from '#shared/armies/review';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { earlierCopies } from '#shared/armies/rosters/match';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { correct, editUnit, setCosts } from '#shared/armies/unit-edits';
import { addSelection, label, move, remove, setCount } from '#shared/catalogues/edits';
import { gameDataIn } from '#shared/catalogues/library/load';
import { unitsOnOffer } from '#shared/catalogues/offers';
import { rosterZip } from '#shared/catalogues/rosters/write';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { entry, memoryLibrary } from '../../support/armies';
import { addFiles, catalogueXml } from '../../support/catalogue-files';
import { builder, sampleFiles } from '../../support/game-data';
import { addCorsairs, CAPTAIN, corsairs, PARTY } from '../../support/listed';

function views({ library, apply }, id) {
  const army = () => library.get('army', id);
  const rules = ruleSetIn(library, army().ruleSet);
  const unit = (name) => army().units.find((each) => each.name === name);
  const at = (name) => ({ army: army(), unit: unit(name), rules, library });
  const holdings = () => holdingsOf(army(), rules, library);
  return {
    ...{ army, rules, unit, at, holdings },
    review: () => reviewArmy(army(), rules, library),
    link: (name, entryId) =>
      apply(addLink(at(name), holdings().units.get(unit(name).id), library.get('entry', entryId))),
  };
}

async function listed(units?) {
  const made = memoryLibrary();
  made.library.readDocuments = async () => {};
  made.put(entry('Hands', { painted: 3, unpainted: 4 }), entry('Skipper', { painted: 1 }));
  const edition = await addFiles(made, corsairs());
  const built = addCorsairs(made, edition, units);
  const seen = views(made, built.id);
  const resize = (count, name = 'Boarding party') =>
    built.edit(setCount, seen.unit(name).choice.id, 'hand', count);
  return { ...made, ...built, ...seen, edition, resize };
}

const lines = ({ units }) => units.map(({ unit, cost, figures }) => [unit.name, cost, figures]);

describe('an army of game data', () => {
  test('resolves to units with datasheets and costs', async () => {
    const { review, army } = await listed();
    expect(lines(review())).toEqual([
      ['Captain', 50, 1],
      ['Boarding party', 50, 5],
    ]);
    expect(review()).toMatchObject({ cost: 100, illegal: 0 });
    expect(review().units[0].unit.members[0].datasheet.wounds).toBe(4);
    expect(army()).toMatchObject({
      game: 'Reef Wars',
      faction: 'Corsairs',
      list: { points: 100, errors: 0 },
    });
  });

  test("has the engine's errors on their units, and one for being over its limit", async () => {
    const { review, resize, army, game, apply, library } = await listed();
    resize(11);
    apply(setPointsLimit(army(), game, 150, library));
    expect(army().list.choices.limits).toEqual({ pts: 150 });
    expect(review().units.map(({ illegal }) => illegal)).toEqual([false, true]);
    expect(review()).toMatchObject({ cost: 160, budget: 150, illegal: 2 });
    expect(review().findings).toHaveLength(2);
    expect(army().list.errors).toBe(2);
  });

  test('keeps ids, links and corrections through edits', async () => {
    const { unit, link, at, apply, edit, resize, review } = await listed();
    link('Boarding party', 'Hands');
    const { id, members, choice } = unit('Boarding party');
    apply(correct(at('Boarding party'), members[0].profileId, 'wounds', '2'));
    resize(7);
    edit(move, choice.id, unit('Captain').choice.id);
    edit(label, choice.id, { customName: 'The Gulls' });
    expect(unit('The Gulls')).toMatchObject({ id, links: [{ entryId: 'Hands', count: 7 }] });
    expect(review().units[0].unit.members).toMatchObject([
      { profileId: members[0].profileId, count: 7, datasheet: { wounds: 2 } },
    ]);
  });

  test('has names and sizes before its data is read, and says so if that is lost', async () => {
    const { library, army, edition } = await listed();
    const unread = createRecordSet(library.list());
    expect(isRead(army(), unread)).toBe(false);
    expect(muster(army(), unread).units.map(({ members }) => members[0].count)).toEqual([1, 5]);
    for (const { file } of edition.catalogues) unread.hold(file, null);
    expect(muster(army(), unread).errors).toEqual([expect.stringContaining('missing from the library')]);
    expect(() => writeArmyFile(army(), unread)).toThrow('lost its game data');
  });

  test('is copied and binned, and holds on to its data', async () => {
    const made = await listed();
    const { library, apply, army, edition, resize } = made;
    const twin = views(made, apply(duplicateArmy(army(), library)));
    resize(6);
    expect(twin.review().cost).toBe(100);
    for (const each of [army(), twin.army()]) apply(discard(each, library));
    expect(() => apply({ label: 'Remove', put: [], remove: [edition.id] })).toThrow();
    apply(recover(army(), library));
    expect(made.review().cost).toBe(110);
  });

  test('reaches a friend who lacks the data', async () => {
    const { library, army, review } = await listed();
    const { file } = readArmyFile(writeArmyFile(army(), library).text, library.games, (json) => json);
    const theirs = reviewArmyFile(file, library);
    expect(lines(theirs)).toEqual(lines(review()));
    expect(theirs.units[1].unit.members[0].datasheet).toEqual(review().units[1].unit.members[0].datasheet);
  });

  test('is written as text by its choices, with or without a library', async () => {
    const { library, army, rules, game } = await listed();
    const text = armyAsText(army(), rules, library);
    expect(text).toContain('1x Captain (50 pts)\n5x Boarding party (50 pts)\n• 5x Deckhand\n');
    expect(listAsText(game, army().list.choices, 'Sea Wolves', library)).toBe(text);
  });
});

test.each(['harbour-watch', 'reef-raiders'])(
  'every unit of the sample faction %s has a card at its cost',
  async (faction) => {
    const made = memoryLibrary();
    const { library, apply } = made;
    const edition = await addFiles(
      made,
      Object.fromEntries(sampleFiles().map(({ name, content }) => [name, content])),
    );
    const built = builder(gameDataIn(library, edition, [faction]), faction);
    const fighters = built.offers().filter(({ type }) => type !== 'upgrade');
    for (const { name } of fighters) built.add(name);
    const { game, list: choices } = built;
    const { review, army } = views(
      made,
      apply(newListArmy({ name: 'All', colour: '#aa0000', edition, game, choices }, library)),
    );
    expect(review().units.map(({ unit }) => unit.name)).toEqual(fighters.map(({ name }) => name));
    expect(review().cost).toBe(built.checked().currencies[0].total);
    for (const { unit } of review().units) expect(unit.members[0].datasheet.lines).not.toEqual([]);
    expect(army().units.flatMap(({ choice, setting }) => (setting ? [] : choice.sheet))).toEqual(
      fighters.map(({ entryId }) => `${edition.gameId} ${entryId}`),
    );
  },
);

describe('the figures that you own', () => {
  test('a link serves every later list, and newer data', async () => {
    const made = await listed();
    const { library, link, game, army, forceId, edit, unit } = made;
    link('Boarding party', 'Hands');
    edit(remove, unit('Boarding party').choice.id);
    const offers = unitsOnOffer(game, army().list.choices, forceId).flatMap(({ units }) => units);
    expect(offers.map(({ entryId }) => stockOf(library, 'reef')(entryId))).toEqual([
      { owned: 7, painted: 3 },
      { owned: 0, painted: 0 },
    ]);
    const newer = await addFiles(made, corsairs({ revision: 2, hand: 12 }));
    const later = views(made, addCorsairs(made, newer, [PARTY, PARTY]).id);
    expect(later.holdings()).toMatchObject({ needed: 10, owned: 7, painted: 3 });
    expect(errandsOf(later.holdings()).buy).toMatchObject([{ name: 'Hands', count: 3 }]);
  });

  test('a second unit draws on a second entry, and a merged entry remembers both', async () => {
    const { library, link, put, edit, forceId, army, apply } = await listed();
    link('Boarding party', 'Hands');
    link('Captain', 'Skipper');
    put(entry('More', { unpainted: 9 }, { datasheets: library.get('entry', 'Hands').datasheets }));
    edit(addSelection, forceId, PARTY);
    expect(army().units[2].links).toEqual([
      { entryId: 'Hands', count: 2 },
      { entryId: 'More', count: 3 },
    ]);
    apply(mergeEntries([library.get('entry', 'Skipper'), library.get('entry', 'More')], library));
    expect(library.get('entry', 'Skipper').datasheets).toHaveLength(2);
  });

  test('a link that is taken back is forgotten', async () => {
    const { library, link, apply, at } = await listed();
    link('Captain', 'Hands');
    apply(removeLink(at('Captain'), library.get('entry', 'Hands')));
    expect(stockOf(library, 'reef')(CAPTAIN).owned).toBe(0);
  });

  test('the painted share goes by points', async () => {
    const { link, review, holdings } = await listed();
    link('Captain', 'Skipper');
    link('Boarding party', 'Hands');
    expect(paintedShare(review(), holdings())).toBeCloseTo((50 + 30) / 100);
  });

  test('what an army lacks is added to the collection in one step', async () => {
    const { library, apply, army, holdings, put, link, edit, unit } = await listed([CAPTAIN, PARTY, PARTY]);
    put(entry('Skipper', {}));
    link('Captain', 'Skipper');
    edit(label, unit('Boarding party').choice.id, { customName: 'The Gulls' });
    const wanted = acquisitionsFor(army(), holdings(), library);
    expect(wanted.map(({ name, count }) => [name, count])).toEqual([
      ['Boarding party', 10],
      ['Skipper', 1],
    ]);
    apply(acquire(army(), wanted, 'primed', library));
    expect(holdings()).toMatchObject({ owned: 11, missing: 0 });
    expect(stockOf(library, 'reef')('party')).toEqual({ owned: 10, painted: 0 });
  });
});

describe('newer data', () => {
  test('changes nothing unasked, shows what it would, and keeps what is gone', async () => {
    const made = await listed();
    const { library, apply, army, resize, link, unit, review, edition } = made;
    resize(10);
    link('Captain', 'Skipper');
    expect(newerData(army(), library)).toBeUndefined();
    await addFiles(made, corsairs({ revision: 2, hand: 12, most: 8, wounds: 2, captain: false }));
    const before = army();
    expect(review().cost).toBe(150);
    const update = await updateData(before, newerData(before, library), library);
    expect(differences(before, update.army, library)).toEqual({
      points: [150, 120],
      units: [
        { name: 'Captain', points: [50, 0], figures: [1, 1] },
        { name: 'Boarding party', points: [100, 120], figures: [10, 10] },
      ],
      rewritten: ['Boarding party'],
      untyped: [],
      gone: ['Captain'],
      errors: [expect.stringContaining('8')],
      mended: [],
    });
    apply(update);
    expect(review().units[0]).toMatchObject({ illegal: true });
    expect(unit('Captain').links).toEqual([{ entryId: 'Skipper', count: 1 }]);
    apply(await updateData(army(), edition, library));
    expect(army()).toEqual(before);
  });

  test('a catalogue that was missing changes no price until the army is updated', async () => {
    const made = memoryLibrary();
    const { library, apply } = made;
    library.readDocuments = async () => {};
    const withGuns = { ...corsairs(), 'Corsairs.cat': catalogueXml('corsairs', { imports: ['Guns'] }) };
    const { army, review } = views(made, addCorsairs(made, await addFiles(made, withGuns), []).id);
    const { choices } = army().list;
    const gunner = { id: 'gunner', entry: 'Guns-hand', name: 'Guns hand' };
    const list = { ...choices, forces: [{ ...choices.forces[0], choices: [gunner] }] };
    apply(editList(army(), dataOf(army(), library), list, 'Edit', library));
    const guns = { 'Guns.cat': catalogueXml('Guns', { library: true }) };
    const whole = await addFiles(made, guns);
    expect([review().cost || 0, newerData(army(), library)]).toEqual([0, whole]);
    expect(await addFiles(made, guns)).toEqual(whole);
    apply(await updateData(army(), whole, library));
    expect([review().cost, army().list.points]).toEqual([10, 10]);
  });
});

describe('an imported roster', () => {
  async function rostered(data = corsairs()) {
    const source = await listed([CAPTAIN, PARTY, CAPTAIN]);
    const bytes = await rosterZip(source.game, source.army().list.choices, 'Raiders', 'first');
    const made = memoryLibrary();
    const { library, apply } = made;
    library.readDocuments = async () => {};
    made.put(entry('Hands', { painted: 7 }));
    const id = apply(
      importRoster(await keepRoster(await readRoster(bytes), library.keep), { colour: '#aa0000' }, library),
    );
    if (data) await addFiles(made, data);
    const seen = views(made, id);
    return { ...made, ...seen, source, adopt: () => makeEditable(seen.army(), bytes, library) };
  }

  test('becomes editable with all that the player has done to it', async () => {
    const { library, apply, army, at, link, adopt, review, unit } = await rostered();
    expect(hasDataFor(army(), library)).toBe(true);
    apply(dismissUnit(army(), army().units.at(-1), library));
    const [line] = unit('Boarding party').members;
    apply(editUnit(at('Boarding party'), '', { name: 'The Gulls', members: [{ ...line, count: 7 }] }));
    apply(correct(at('The Gulls'), line.profileId, 'wounds', '2'));
    link('The Gulls', 'Hands');
    apply(duplicateUnit(army(), unit('Captain'), library));
    const [before, was] = [army(), lines(review())];
    const made = await adopt();
    expect(isUnchanged(differences(before, made.army, library))).toBe(true);
    apply(made);
    expect(army().roster).toBeUndefined();
    expect(army().units.every(({ choice }) => choice)).toBe(true);
    expect(lines(review()).sort()).toEqual(was.sort());
    expect(army().list.points).toBe(170);
    expect(unit('The Gulls')).toMatchObject({
      links: [{ entryId: 'Hands', count: 7 }],
      members: [{ profileId: line.profileId, corrections: { wounds: '2' } }],
    });
    expect(stockOf(library, 'reef')('party').owned).toBe(7);
  });

  test("says what the data lacks, and takes the data's costs over typed ones", async () => {
    const { library, apply, army, at, adopt } = await rostered(corsairs({ captain: false }));
    apply(setCosts(at('Boarding party'), [{ name: 'pts', value: 45 }]));
    expect(differences(army(), (await adopt()).army, library)).toMatchObject({
      points: [145, 50],
      untyped: ['Boarding party: 45 pts'],
      gone: ['Captain'],
    });
  });

  test('is not taken for an earlier copy of another list of the same name', async () => {
    const { library, army, source } = await rostered();
    const saved = async (id) =>
      readRoster(await rosterZip(source.game, source.army().list.choices, 'Raiders', id));
    expect(earlierCopies(await saved('first'), library).certain).toEqual(army());
    expect(earlierCopies(await saved('second'), library).certain).toBeUndefined();
  });

  test('names its game if the library has no data for it', async () => {
    const { library, army, adopt } = await rostered(null);
    expect(hasDataFor(army(), library)).toBe(false);
    await expect(adopt()).rejects.toThrow('built for Reef Wars');
  });
});
