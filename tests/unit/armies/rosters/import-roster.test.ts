import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordSchema } from '#shared/app/kinds';
import { dismissUnit, recover } from '#shared/armies/bin';
import { columnsOf, keyedLines, valueKey, weaponKey } from '#shared/armies/corrections';
import { duplicateUnit } from '#shared/armies/edits';
import { muster } from '#shared/armies/muster';
import { changesTo } from '#shared/armies/rosters/changes';
import { earlierCopies } from '#shared/armies/rosters/match';
import { suggestionsFor } from '#shared/armies/rosters/suggestions';
import { asAbility } from '#shared/armies/stat-lines';
import { correct } from '#shared/armies/unit-edits';
import { giveRuleSet } from '#shared/games/home-made/systems';
import { withSharedRules } from '#shared/print/shared-rules';
import { neededFiles } from '#shared/records/kept-files';
import { SCORED_ID } from '#shared/rules/games';
import { lineUp } from '#shared/rules/line-up';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { withLibrary } from '../../../../src-main/cli/with-library';
import { watched } from '../../support/army-games';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { HIT_WOUND_SAVE, rulesFrom } from '../../support/home-made';
import { draftOf, imported } from '../../support/imported';
import {
  asJson,
  captain,
  deckhands,
  greyGull,
  profile,
  REPORTED,
  statLine,
  weapon,
} from '../../support/rosters';

test('a roster becomes an army whose corrected counts change no cost', async () => {
  const { army, counts, review, faces } = await imported(greyGull(), { counts: { '2 1': 11 } });
  expect(recordSchema.parse(army())).toEqual(army());
  expect(army()).toMatchObject({
    ruleSet: 'any-game',
    game: 'Tidewrack',
    faction: 'Reef Pirates',
    notes: 'For Friday.',
  });
  expect(counts()).toEqual([[0], [1], [1, 11]]);
  expect(review()).toMatchObject({ cost: 147, budget: 200, illegal: 0 });
  const [, leader, crew] = faces();
  expect(leader.subtitle).toBe('Captain · Officer');
  expect(leader.tables).toMatchObject([
    { rows: [['Harpoon', '12"', 'D3']], remarks: [expect.stringContaining('dragged 3"')] },
  ]);
  expect(crew.tables[1].rows).toEqual([['12 × Pistol', '12"', 'D3']]);
});

test('entries are suggested by the names of units and their members', async () => {
  const { library } = await imported();
  const suggested = suggestionsFor(await draftOf(greyGull()), library);
  expect(suggested.map((entries) => entries.map(({ name }) => name))).toEqual([[], [], ['Pirate deckhand']]);
});

test('a newer copy says what changed, and keeps what the player did', async () => {
  const choices = { counts: { '2 0': 2, '2 1': 8 }, entries: { 2: 'Pirate-deckhand' } };
  const { library, apply, put, army, counts, update } = await imported(greyGull(), choices);
  apply(duplicateUnit(army(), army().units[1], library));
  put({ ...army(), name: 'Mine' });
  const before = army();
  expect(changesTo(before, await draftOf(greyGull()), library)).toEqual([]);

  const crew = { ...deckhands(12, 'a new id'), profiles: [statLine('Deckhand'), statLine('Bosun', 3)] };
  crew.selections.push(weapon('Net'));
  const newer = greyGull([crew, { ...deckhands(), id: 'x', entryId: 'y', name: 'Divers' }], 198);
  expect(earlierCopies(await draftOf(newer), library).likeliest).toBe(before);
  expect(changesTo(before, await draftOf(newer), library)).toEqual([
    { name: 'The roster', change: 'changed', details: ['Total: 147 of 200 pts → 198 of 200 pts'] },
    {
      name: 'Deckhands',
      change: 'changed',
      details: [
        'Figures: 10 → 13',
        'Cost: 87 pts → 111 pts',
        'Bosun, Wounds: 2 → 3',
        'Weapons added: 12 × Pistol, Net',
        'Weapons removed: 9 × Pistol',
      ],
    },
    { name: 'Divers', change: 'added', details: ['87 pts'] },
    { name: 'Old Ñora', change: 'removed', details: [] },
  ]);

  await update(newer);
  expect(army().name).toBe('Mine');
  expect(counts()).toEqual([[0], [2, 12], [1, 9], [1]]);
  expect(army().units[1]).toMatchObject({
    id: before.units[3].id,
    links: [{ entryId: 'Pirate-deckhand', count: 14 }],
    members: before.units[3].members.map(({ profileId }) => ({ profileId })),
  });
  expect(library.binned('unit').map(({ name }) => name)).toEqual(['Old Ñora']);
  // The player's copy of the captain still needs the older tree.
  expect([...neededFiles(library).keys()]).toHaveLength(3);
  expect(muster(army(), library).units.at(-1).datasheet.costs).toEqual([{ name: 'pts', value: 60 }]);
});

test('a unit that the player deleted stays out of each newer copy, until they ask for it', async () => {
  const { library, apply, add, army, counts, update } = await imported();
  apply(dismissUnit(army(), army().units[2], library));
  const newer = greyGull([captain(), deckhands(12, 'a new id')]);
  expect(changesTo(army(), await draftOf(newer), library).at(-1)).toMatchObject({
    name: 'Deckhands',
    change: 'left out',
  });
  await update(newer);
  await update(greyGull([deckhands(5, 'another'), captain()]));
  expect(counts()).toEqual([[0], [1]]);
  await add(newer, { replacing: army(), bringBack: true });
  expect(counts()).toEqual([[0], [1], [1, 12]]);
});

test('a deleted unit that is restored after an update follows the roster again', async () => {
  const { library, apply, army, counts, update } = await imported();
  apply(dismissUnit(army(), army().units[2], library));
  await update(greyGull([captain(), deckhands(12, 'b')]));
  apply(recover(library.binned('unit')[0], library));
  await update(greyGull([captain(), deckhands(12, 'c')]));
  expect(counts()).toEqual([[0], [1], [1, 12]]);
});

test.each([
  ['the other grows', [deckhands(4, 'c'), deckhands(12, 'd')], [12]],
  ['a third is added', [deckhands(4, 'a'), deckhands(9, 'b'), deckhands(6, 'c')], [9, 6]],
  ['the roster drops the other', [deckhands(4, 'a')], [4]],
])('one of two twins is deleted, and %s', async (_, units, left) => {
  const { library, apply, army, counts, update } = await imported(
    greyGull([deckhands(4, 'a'), deckhands(9, 'b')]),
  );
  apply(dismissUnit(army(), army().units[1], library));
  await update(greyGull(units));
  expect(
    counts()
      .slice(1)
      .map(([, hands]) => hands),
  ).toEqual(left);
});

test('a weapon that the player adds has their values, and outlasts a newer copy', async () => {
  const { apply, at, unit, update } = await imported();
  const weapons = () => unit('Old').members[0].datasheet.weapons;
  const type = (key, text) => apply(correct(at('Old'), unit('Old').members[0].profileId, key, text));
  type(weaponKey('Net'), columnsOf(weapons()[0]));
  type(valueKey(keyedLines(weapons())[1][0], 'Range'), '6"');
  await update(greyGull([captain(), deckhands(12)]));
  expect(weapons()[1]).toMatchObject({ name: 'Net', kind: weapons()[0].kind, count: 1 });
  expect(weapons()[1].values[0]).toMatchObject({ label: 'Range', value: '6"' });
  type(weaponKey('Net'), undefined);
  expect(weapons()).toHaveLength(1);
});

test('a lone value is not labelled with its own name again', () => {
  const base = { kind: 'Base', name: 'Base', values: [{ label: 'Base Size', value: '25x25' }] };
  expect(asAbility(base)).toEqual({ name: 'Base', text: '25x25' });
});

test('on the score sheet twins have the letters of their cards', async () => {
  const { library, army } = await imported(greyGull([captain(), deckhands(4, 'a'), deckhands(9, 'b')]));
  const force = muster(army(), library);
  const sides = [
    { ...force, name: 'Ann', units: force.units.slice(0, 1) },
    { ...force, name: 'Bo' },
  ];
  const lined = lineUp(ruleSetIn(library, SCORED_ID), { sides, options: {}, houseRules: null, scenario: {} });
  expect(lined.sides.map(({ units }) => units.map(({ name }) => name))).toEqual([
    ['Old Ñora (Ann)'],
    ['Old Ñora (Bo)', 'Deckhands A', 'Deckhands B'],
  ]);
});

test('twins with new ids in a new order keep their own links', async () => {
  const { army, update } = await imported(greyGull([deckhands(4, 'a'), deckhands(9, 'b')]), {
    entries: { 2: 'Tank' },
  });
  await update(greyGull([deckhands(9, 'c'), deckhands(4, 'd')]));
  expect(army().units.map(({ links }) => links?.[0].entryId)).toEqual([undefined, 'Tank', undefined]);
});

test('a different list that only shares a name is no newer copy', async () => {
  const { library } = await imported(greyGull([captain()]));
  const other = await draftOf({ ...greyGull([deckhands()]), id: 'other' });
  expect(earlierCopies(other, library)).toMatchObject({ armies: [{}], likeliest: undefined });
});

test('a list that was saved under another name is a newer copy only while it has a unit in common', async () => {
  const { library, army } = await imported(greyGull([captain()]));
  const takenFor = async (units) =>
    earlierCopies(await draftOf({ ...greyGull(units), name: 'The Black Swan' }), library).likeliest;
  expect(await takenFor([captain(), deckhands()])).toBe(army());
  expect(await takenFor([deckhands()])).toBeUndefined();
});

test("a system's rule set takes its armies, and its later imports, and no others", async () => {
  const { library, apply, add, army, review } = await imported();
  apply(giveRuleSet('Tidewrack', null, library));
  const [own] = library.all('ruleSet');
  const ruleSetOf = async (roster) => library.get('army', await add(roster)).ruleSet;
  expect([army().ruleSet, review().cost, await ruleSetOf(greyGull())]).toEqual([own.id, 147, own.id]);
  expect(await ruleSetOf({ ...greyGull(), gameSystemName: 'Other' })).toBe('any-game');
  apply(giveRuleSet('Tidewrack', 'any-game', library));
  expect([army().ruleSet, await ruleSetOf(greyGull())]).toEqual(['any-game', 'any-game']);
});

test('a rule goes to the reference page only if different units have it in the same words', async () => {
  const cards = (await imported()).faces().map((face) => ({ face, army: 'Gull', copies: 1 }));
  const asked = { sharedRules: true, glossary: true };
  const shared = withSharedRules(cards, 'Tidewrack', asked);
  expect(shared.reference.blocks.map(({ term }) => term)).toEqual(['Sea Legs']);
  expect(shared.cards[2].face.rules.at(-1)).toMatchObject({ term: 'See the shared rules', text: 'Sea Legs' });
  expect(withSharedRules([cards[2], cards[2]], '', asked).reference).toBeUndefined();
  cards[2].face.rules.find(({ term }) => term === 'Sea Legs').text += ' Twice.';
  expect(withSharedRules(cards, '', asked)).toEqual({ cards });
});

test('the command line updates an army only from what is certainly the same list', async () => {
  const folder = folderWith({
    'first.json': asJson(greyGull()),
    'newer.json': asJson(greyGull([captain(), deckhands(12)], 171)),
    'renamed.json': asJson({ ...greyGull([captain()], 60), name: 'The Black Swan' }),
    'namesake.json': asJson({ ...greyGull([captain()], 60), id: 'other' }),
    'third.json': asJson({ ...greyGull([deckhands()], 87), id: 'third' }),
  });
  const run = async (file, ...flags) =>
    (await sandtable('import', `${folder}/${file}.json`, '--library', `${folder}/library`, ...flags)).out;
  await run('first');
  expect(await run('newer')).toContain('It updates the army "The Grey Gull":');
  for (const file of ['renamed', 'namesake'])
    expect(await run(file)).toMatch(/added as a new army.*"The Grey Gull".*--match always/);
  expect(await run('third', '--match', 'always')).toContain('It updates the army "The Grey Gull":');
});

test('the command line brings back a deleted unit only with --replace', async () => {
  const folder = folderWith({ 'gull.json': asJson(greyGull()) });
  const run = async (...flags) =>
    (await sandtable('import', `${folder}/gull.json`, '--library', `${folder}/library`, ...flags)).out;
  const inLibrary = (work) =>
    withLibrary(`${folder}/library`, (library) => work(library.all('army')[0], library));
  const hasDeckhands = () => inLibrary(({ units }) => units.some(({ name }) => name === 'Deckhands'));
  await run();
  await inLibrary((army, library) => library.apply(dismissUnit(army, army.units[2], library)));
  expect(await run()).toContain('Deckhands: left out, as you deleted it; --replace brings it back');
  expect(await hasDeckhands()).toBe(false);
  expect(await run('--replace')).toContain('Deckhands: brought back');
  expect(await hasDeckhands()).toBe(true);
});

test('an ability and a rule of one name have one heading on the card', async () => {
  const leader = {
    ...captain(),
    rules: [{ name: 'Leader', description: 'It and the crew that it joins are one unit.' }],
    profiles: [
      statLine('Captain', 4),
      profile('Ability', 'Leader', { Description: 'It may join Deckhands.' }),
    ],
  };
  const [, { rules }] = (await imported(greyGull([leader], 60))).faces();
  expect(rules.filter(({ term }) => term === 'Leader').map(({ text }) => text)).toEqual([
    'It may join Deckhands.\nIt and the crew that it joins are one unit.',
  ]);
});

test("a roster's Rifle keeps its stats and its bearers under a rule set that has a Rifle", async () => {
  const { library, army } = await imported(readFileSync(`${REPORTED}rifle-clash.ros`));
  const rules = rulesFrom({ ...HIT_WOUND_SAVE, system: army().game });
  const force = muster(army(), library);
  const setup = lineUp(rules, { options: {}, houseRules: null, scenario: {}, sides: [force, force] });
  const game = watched(rules, setup).play([6], [1], 'finish', 'A');
  const { about, questions } = game.play(`at:${setup.sides[1].units[0].id}`).prompt;
  expect([about.weapon, questions[0].initial]).toEqual(['Rifle', 3]);
  expect(game.play({ 'value:skill': 3 }).needs()).toEqual([6, 3]);
  expect(game.play(6).needs()).toEqual([6, 4]);
  expect(rules.army.unitCard(force.units[0]).tables.map(({ title }) => title)).not.toContain('Weapons');
});
