import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { armyAsText } from '#shared/armies/army-text';
import { binListing, destroy, discard, dismissUnit, recover } from '#shared/armies/bin';
import { abilityKey, countKey, keyedAbilities, keyedLines, valueKey } from '#shared/armies/corrections';
import { costIn, costsOf } from '#shared/armies/currencies';
import { mergeEntries } from '#shared/armies/entries/merge';
import { importArmy, writeArmyFile } from '#shared/armies/file/file';
import { reviewArmyFile } from '#shared/armies/file/read';
import { isRead, muster } from '#shared/armies/muster';
import { blankOffer, offered } from '#shared/armies/offers';
import { lineOffers, unitOffers } from '#shared/armies/rosters/offers';
import { treeBytes } from '#shared/armies/rosters/reading/tree';
import { byFaction, byGame } from '#shared/armies/shelves';
import {
  acceptCounts,
  addMember,
  addUnit,
  correct,
  editLine,
  removeMember,
  setCosts,
  setCount,
} from '#shared/armies/unit-edits';
import { giveRuleSet } from '#shared/games/home-made/systems';
import { neededFiles } from '#shared/records/kept-files';
import { lineUp } from '#shared/rules/line-up';
import { memoryLibrary } from '../../support/armies';
import { HIT_WOUND_SAVE, rulesFrom } from '../../support/home-made';
import { draftOf, imported } from '../../support/imported';
import {
  captain,
  deckhands,
  greyGull,
  NO_SAMPLES,
  pick,
  points,
  profile,
  rosterOf,
  SAMPLES,
  statLine,
  weapon,
} from '../../support/rosters';

const group = (name, number, cost, ...gear) =>
  pick('upgrade', name, 1, {
    profiles: [statLine(name)],
    selections: [pick('model', 'Warrior', number, { costs: points(cost) }), ...gear],
  });
const gear = (name, cost) => pick('upgrade', name, 1, { costs: points(cost) });

/** Each line has its own cost: 50 for the chief, 36 for six spears, 30 for the banner and 100 for the troll. */
const warband = () =>
  pick('upgrade', 'Warband', 1, {
    selections: [
      pick('model', 'Chief', 1, { costs: points(50), profiles: [statLine('Chief')] }),
      group('Wrecker', 6, 30, gear('Spear', 6)),
      group('Wrecker', 1, 5, gear('Banner', 25)),
      group('Troll', 1, 100, weapon('Boulder')),
    ],
  });

/** One cost for all ten. */
const squad = () =>
  pick('unit', 'Squad', 1, {
    costs: points(110),
    profiles: [statLine('Leader'), statLine('Trooper')],
    selections: [pick('model', 'Leader'), pick('model', 'Trooper', 9, { selections: [weapon('Rifle', 9)] })],
  });

const costOf = ({ datasheet }) => costIn(datasheet.costs, 'pts');

describe('costs', () => {
  test('follow the models where the roster prices them, and the banner is the last to go', async () => {
    const { apply, at, line, unit } = await imported(rosterOf([warband()]));
    const costAt = (count) => (
      apply(setCount(at('Warband'), line('Warband', 'Wrecker'), count)),
      costOf(unit('Warband'))
    );
    expect([7, 8, 1, 0, 7].map(costAt)).toEqual([216, 222, 180, 150, 216]);
    apply(removeMember(at('Warband'), line('Warband', 'Chief')));
    expect(costOf(unit('Warband'))).toBe(166);
    apply(removeMember(at('Warband'), line('Warband', 'Troll')));
    expect(costOf(unit('Warband'))).toBe(66);
    expect(JSON.stringify(unit('Warband'))).not.toMatch(/Troll|Boulder|problems/);
  });

  test('that cannot be known are said to be so, until one is typed', async () => {
    const { apply, at, line, unit, review } = await imported(rosterOf([squad()]));
    apply(removeMember(at('Squad'), line('Squad', 'Leader')));
    expect(costOf(unit('Squad'))).toBe(110);
    expect(review().findings).toMatchObject([
      { level: 'note', text: expect.stringContaining('is not known') },
    ]);
    apply(setCosts(at('Squad'), [{ name: 'pts', value: 95 }]));
    expect(review()).toMatchObject({ cost: 95, findings: [] });
    apply(setCount(at('Squad'), line('Squad', 'Trooper'), 4));
    expect(review().findings[0].text).toBe(
      'Squad: Its cost was given for 9 figures, and is not known at this size.',
    );
  });

  test('stay when the player says that only the count was wrong', async () => {
    const { apply, at, line, review } = await imported();
    apply(setCount(at('Deckhands'), line('Deckhands', 'Deckhand'), 18));
    expect(review().cost).toBe(219);
    apply(acceptCounts(at('Deckhands')));
    expect(review().cost).toBe(147);
    apply(setCount(at('Deckhands'), line('Deckhands', 'Deckhand'), 9));
    expect(review().cost).toBe(111);
  });

  test('come with what is added: a squad of ten whole, and a troll at its price', async () => {
    const { library, apply, army, rules, review, at, unit } = await imported(rosterOf([warband(), squad()]));
    const offers = unitOffers(army(), library);
    expect(offers.map((offer) => [offer.name, costOf(offered(offer, library))])).toEqual([
      ['Warband', 216],
      ['Squad', 110],
      ['Chief', 50],
      ['Wrecker', 66],
      ['Troll', 100],
    ]);
    for (const place of [1, 4]) apply(addUnit(army(), offers[place], rules(), library));
    expect(review()).toMatchObject({ cost: 536, findings: [], size: '4 units, 30 figures' });
    expect(unit('Troll').members[0].datasheet.weapons).toMatchObject([{ name: 'Boulder' }]);

    const mix = (into, name) =>
      apply(
        addMember(
          at(into),
          lineOffers(army(), at(into).unit, library).find((offer) => offer.name === name),
        ),
      );
    mix('Squad', 'Troll');
    expect([costOf(unit('Squad')), unit('Squad').problems]).toEqual([210, undefined]);
    mix('Troll', 'Trooper');
    expect(unit('Troll').problems).toEqual([expect.stringContaining('is not known')]);
  });

  test("are each figure's own where figures act alone", async () => {
    const { library, army } = await imported();
    const force = muster(army(), library);
    const rules = rulesFrom({ shape: 'figures' });
    const [{ units }] = lineUp(rules, { options: {}, houseRules: null, scenario: {}, sides: [force] }).sides;
    expect(units.map(costOf)).toEqual([60, 15, ...Array(9).fill(8)]);
  });
});

test("a mount's wounds are added to its rider's", async () => {
  const dragon = pick('mount', 'Dragon', 1, {
    profiles: [profile('Hand', 'Dragon', { Move: '6', Wounds: '(+6)' })],
  });
  const lord = pick('model', 'Lord', 1, { profiles: [statLine('Lord', 3)], selections: [dragon] });
  const { faces, unit } = await imported(rosterOf([pick('unit', 'Lord', 1, { selections: [lord] })]));
  expect(faces()[0].tracks).toEqual([{ label: 'Wounds', boxes: 9 }]);
  expect(rulesFrom(HIT_WOUND_SAVE).army.unitCard(unit('Lord')).tracks[0].boxes).toBe(9);
});

test('settings are no units, though they are printed and paid for, until they are given figures', async () => {
  const { library, apply, army, rules, review, holdings, faces, at, line } = await imported(
    greyGull([captain(), gear('Bribes', 20)]),
  );
  expect(review()).toMatchObject({ size: '1 unit, 1 figure', cost: 80 });
  expect(holdings().units.size).toBe(1);
  expect(faces().map(({ name }) => name)).toEqual(['Boarding Party', 'Bribes', 'Old Ñora']);
  expect(armyAsText(army(), rules(), library)).toMatch(
    /Tidewrack\n.*Reef Pirates\n[^]*ALSO: Bribes \(20 pts\)[^]*UNITS: 1\n/,
  );
  apply(setCount(at('Bribes'), line('Bribes', 'Bribes'), 2));
  expect(review()).toMatchObject({ size: '2 units, 3 figures', cost: 80, findings: [] });
});

async function correctedGull() {
  const made = await imported(greyGull(), { entries: { 2: 'Pirate-deckhand' } });
  const { apply, at, line, unit } = made;
  const { lines, weapons } = unit('Deckhands').members[0].datasheet;
  const [[[bosun]], [[pistol]]] = [keyedLines(lines), keyedLines(weapons)];
  const type = (name, key, text) =>
    apply(correct(at('Deckhands'), name && line('Deckhands', name).id, key, text));
  type('Bosun', valueKey(bosun, 'Wounds'), '5');
  type('Bosun', valueKey(pistol, 'Range'), '9"');
  type('Deckhand', countKey(pistol), '4');
  type(null, abilityKey('Sea Legs'), 'Never falls over.');
  type(null, abilityKey('Note'), 'Blue shirts.');
  type(null, 'keywords', 'Sailor, Rowdy (loud, drunk)');
  apply(editLine(at('Deckhands'), line('Deckhands', 'Bosun'), '', { name: 'Bosun Higgs' }));
  return made;
}

const CORRECTED = {
  tables: [
    { rows: [['Bosun', '5"', '4+', '7', '5'], expect.anything()] },
    { rows: [['5 × Pistol', '9"', 'D3']] },
  ],
  rules: expect.arrayContaining([
    expect.objectContaining({ term: 'Note', text: 'Blue shirts.' }),
    expect.objectContaining({ term: 'Sea Legs', text: 'Never falls over.' }),
    expect.objectContaining({ term: 'Keywords', text: 'Sailor, Rowdy (loud, drunk)' }),
  ]),
  tracks: [{ label: 'Bosun Higgs', boxes: 5 }, expect.anything()],
};

test('stats, weapons and notes are corrected, and the corrections survive a newer copy', async () => {
  const { faces, update } = await correctedGull();
  expect(faces()[2]).toMatchObject(CORRECTED);
  await update(greyGull([deckhands(12, 'a new id')]));
  expect(faces()[1]).toMatchObject({ ...CORRECTED, cost: '111 pts' });
});

test('a correction follows its line when a newer copy arms it differently, and so renames it', async () => {
  const armed = (leader) => {
    const { selections, ...rest } = squad();
    return rosterOf([{ ...rest, selections: selections.with(0, pick('model', leader)) }]);
  };
  const { apply, at, line, unit, update } = await imported(armed('Leader w/ sword'));
  apply(correct(at('Squad'), line('Squad', 'Leader').id, 'wounds', '3'));
  await update(armed('Leader w/ axe'));
  expect(unit('Squad').members).toMatchObject([{ name: 'Leader w/ axe', datasheet: { wounds: 3 } }, {}]);
});

test('a line that was taken out stays out of a newer copy, and can be mixed in again', async () => {
  const { library, apply, army, at, line, counts, update, review } = await imported();
  apply(removeMember(at('Deckhands'), line('Deckhands', 'Bosun')));
  await update(greyGull([captain(), deckhands(12)]));
  expect(counts()[2]).toEqual([12]);
  apply(addMember(at('Deckhands'), lineOffers(army(), at('Deckhands').unit, library)[0]));
  expect([counts()[2], review().cost]).toEqual([[12, 1], 171]);
});

test('a unit or a line comes back from the bin with its links and corrections', async () => {
  const { library, apply, army, at, line, faces, holdings } = await correctedGull();
  const before = army();
  apply(dismissUnit(army(), at('Deckhands').unit, library));
  expect(binListing(library).map(({ name }) => name)).toEqual(['Deckhands']);
  apply(recover(binListing(library)[0], library));
  expect([army(), faces()[2]]).toMatchObject([before, CORRECTED]);
  apply(removeMember(at('Deckhands'), line('Deckhands', 'Deckhand')));
  apply(recover(binListing(library)[0], library));
  expect([army(), holdings().owned, binListing(library)]).toEqual([before, 10, []]);

  apply(dismissUnit(army(), at('Deckhands').unit, library));
  apply(discard(army(), library));
  apply(destroy(army(), library));
  expect([binListing(library), neededFiles(library).size]).toEqual([[], 0]);
});

test("an army file carries the game's name, the datasheets and the corrections, and no unit that was deleted", async () => {
  const mine = await correctedGull();
  mine.apply(dismissUnit(mine.army(), mine.at('Old').unit, mine.library));
  const written = writeArmyFile(mine.army(), mine.library);
  expect(written.text).not.toMatch(/red coat|Pirate-deckhand/);
  const { library, apply } = memoryLibrary();
  const { file, warnings } = await readImport(written.text);
  const army = library.get(
    'army',
    apply(importArmy(file, library, await library.keep(treeBytes(file.tree), 'json'))),
  );
  expect([army.game, army.faction, warnings]).toEqual(['Tidewrack', 'Reef Pirates', []]);
  expect(mine.rules().army.unitCard(muster(army, library).units[0])).toEqual(mine.faces()[1]);
  expect(writeArmyFile(army, library)).toEqual(written);
});

test('what was ticked under a rule set that is deleted for good stays on the card', async () => {
  const { library, apply, put, at, line, faces, review } = await imported();
  apply(giveRuleSet('Tidewrack', null, library));
  put({
    ...library.all('ruleSet')[0],
    specials: HIT_WOUND_SAVE.specials,
    weaponStats: HIT_WOUND_SAVE.weaponStats,
  });
  apply(editLine(at('Old'), line('Old', 'Captain'), '', { stats: { specials: ['cannon'] } }));
  apply(destroy(library.all('ruleSet')[0], library));
  expect(faces()[1].rules).toContainEqual(
    expect.objectContaining({ term: 'Cannon', text: expect.stringContaining('48') }),
  );
  expect(review()).toMatchObject({ cost: 147, illegal: 0 });
});

test('an army whose tree is lost keeps its names and counts, says so, and is mended by its roster', async () => {
  const { library, army, review, update } = await imported(greyGull(), { counts: { '2 1': 11 } });
  const { tree } = army().units[0].origin;
  library.hold(tree, undefined);
  expect([isRead(army(), library), review().findings]).toEqual([false, []]);
  library.hold(tree, null);
  expect(review()).toMatchObject({ size: '2 units, 13 figures' });
  expect(review().findings[0].text).toContain('Import the roster again');
  expect(() => writeArmyFile(army(), library)).toThrow('has lost its roster');
  await update(greyGull());
  expect(review()).toMatchObject({ size: '2 units, 13 figures', cost: 147, findings: [] });
});

test("what is stored follows a roster's size, however many stat lines share its rules", async () => {
  const rules = [{ name: 'Saga', description: 'And so on. '.repeat(10_000) }];
  const selections = Array.from({ length: 50 }, (_, n) =>
    pick('model', `Hero ${n}`, 1, { profiles: [statLine(`Hero ${n}`)] }),
  );
  const roster = rosterOf([pick('unit', 'Heroes', 1, { rules, selections })]);
  const { library, army } = await imported(roster);
  const { tree, original } = await draftOf(roster);
  expect(treeBytes(tree).length).toBeLessThan(original.bytes.length);
  expect(JSON.stringify(library.list()).length).toBeLessThan(8000);
  expect(JSON.stringify(muster(army(), library)).length).toBeLessThan(2 * original.bytes.length);
});

test('armies are shelved by game and then by faction', async () => {
  const { library, add } = await imported();
  const other = (gameSystemName, catalogueName) => ({
    ...greyGull(),
    gameSystemName,
    forces: [{ catalogueName, selections: [] }],
  });
  await add(other('TIDEWRACK', 'Order - Harbour Watch'));
  await add(other('Ashfall', ''));
  expect(
    byGame(library.all('army'), library).map(({ name, armies }) => [
      name,
      byFaction(armies).map((each) => each.name),
    ]),
  ).toEqual([
    ['Ashfall', ['']],
    ['Tidewrack', ['Harbour Watch', 'Reef Pirates']],
  ]);
});

test('every sample roster resolves to its totals in each currency, with nothing in doubt', async ({
  skip,
}) => {
  skip(SAMPLES.length === 0, NO_SAMPLES);
  for (const { path, file } of SAMPLES) {
    const { library, army } = await imported(readFileSync(path));
    const { units, armyRules = [] } = muster(army(), library);
    for (const { name, counted } of army().roster.costs)
      expect(costIn(costsOf([...units, ...armyRules]), name), `${file}: ${name}`).toBeCloseTo(counted);
    expect(
      units.filter(({ problems, members }) => problems || members.every(({ count }) => count === 0)),
      file,
    ).toEqual([]);
  }
});

test("the samples' troll, squad of ten and dragon are right", async ({ skip }) => {
  skip(SAMPLES.length === 0, NO_SAMPLES);
  const sample = (name) => imported(readFileSync(SAMPLES.find(({ file }) => file === name).path));
  async function offerIn(file, name) {
    const { library, army } = await sample(file);
    const { members, datasheet } = offered(
      unitOffers(army(), library).find((offer) => offer.name === name),
      library,
    );
    return [members.map(({ count }) => count), datasheet.costs[0].value];
  }
  expect(await offerIn('mesbg-mordor.ros', 'Mordor Troll')).toEqual([[1], 100]);
  expect(await offerIn('40k10-votann.rosz', 'Hearthkyn Warriors')).toEqual([[10], 110]);
  expect((await sample('nr-oldworld.json')).unit('Dark Elf Dreadlord').members[0].datasheet.wounds).toBe(9);
});

test('an army file holds no note that was typed over, and no value that its rules have no field for', async () => {
  const { library, apply, put, army, at } = await imported();
  apply(correct(at('Old'), null, abilityKey('Note'), 'The tall one.'));
  put({ ...army(), traits: { ...army().traits, forgotten: 'a secret' } });
  const { text } = writeArmyFile(army(), library);
  expect(text).toContain('The tall one.');
  expect(text).not.toMatch(/red coat|a secret/);
});

test.each([0, 1])(
  'an army file tells apart two notes of one name, and holds no name typed over',
  async (n) => {
    const notes = ['Hides the gold.', 'Carries the map.'];
    const crew = pick('unit', 'Crew', 1, {
      profiles: [statLine('Hand')],
      selections: notes.map((customNotes) => pick('model', 'Hand', 1, { customNotes, customName: 'Judas' })),
    });
    const { library, apply, army, at, line, unit, faces, rules } = await imported(rosterOf([crew]));
    const [key] = keyedAbilities(unit('Crew').members[0].datasheet.abilities)[n];
    apply(correct(at('Crew'), line('Crew', 'Hand').id, key, ''));
    apply(correct(at('Crew'), null, 'equipment', 'Rope'));
    const { text } = writeArmyFile(army(), library);
    expect([notes[n], 'Judas', notes[1 - n]].map((words) => text.includes(words))).toEqual([
      false,
      false,
      true,
    ]);
    const { units } = reviewArmyFile((await readImport(text)).file, library);
    expect(rules().army.unitCard(units[0].unit)).toEqual(faces()[0]);
  },
);

test('units in the bin follow their entries when those are merged', async () => {
  const { library, apply, put, army, rules, at } = await imported(greyGull(), { entries: { 2: 'Tank' } });
  apply(addUnit(army(), blankOffer(rules(), {}), rules(), library));
  put({
    ...army(),
    units: army().units.with(3, { ...army().units[3], links: [{ entryId: 'Tank', count: 1 }] }),
  });
  for (const name of ['Deckhands', 'New unit']) apply(dismissUnit(army(), at(name).unit, library));
  apply(mergeEntries(library.all('entry'), library));
  for (const thing of binListing(library)) apply(recover(thing, library));
  expect(army().units.flatMap(({ links = [] }) => links.map(({ entryId }) => entryId))).toEqual([
    'Pirate-deckhand',
    'Pirate-deckhand',
  ]);
});
