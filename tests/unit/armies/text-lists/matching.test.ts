import { join } from 'node:path';
import { expect, test } from 'vitest';
import { armyAsText } from '#shared/armies/army-text';
import { newListArmy } from '#shared/armies/lists/edits';
import { muster } from '#shared/armies/muster';
import { reviewArmy } from '#shared/armies/review';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { readList } from '#shared/armies/text-lists/draft';
import { adopt, importMatched, matchIn, textOf } from '#shared/armies/text-lists/matching/adopt';
import { sourceFor } from '#shared/armies/text-lists/matching/faction';
import { differencesIn } from '#shared/armies/text-lists/matching/match';
import { addForce, addSelection, newList } from '#shared/catalogues/edits';
import { gameDataIn } from '#shared/catalogues/library/load';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { entry, memoryLibrary } from '../../support/armies';
import { addFiles, catalogueXml } from '../../support/catalogue-files';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { builder, entriesIn, sampleFiles } from '../../support/game-data';
import { CAPTAIN, corsairs, PARTY } from '../../support/listed';

const TEXT = `Sea Wolves (205 Points)

Corsairs
Skirmish (500 Points)

CHARACTERS

Captains (45 Points)
  • 1x Parrot

OTHER DATASHEETS

Bording party (70 Points)
  • 7x Deckhand
     ◦ 7x Dirk

Kraken (90 Points)
`;

function stocked() {
  const made = memoryLibrary();
  made.library.readDocuments = async () => {};
  return made;
}

const reviewOf = (army, library) => reviewArmy(army, ruleSetIn(library, army.ruleSet), library);
const lines = (army, library) =>
  reviewOf(army, library).units.map(({ unit, figures, cost }) => `${figures} ${unit.name} ${cost}`);

test('with data, a text becomes a list, and what differs is said and kept', async () => {
  const made = stocked();
  const { library, apply } = made;
  await addFiles(made, corsairs());
  const read = readList(TEXT);
  const source = sourceFor(read.list, library);
  const matched = await matchIn(library, read.list, source);
  expect(differencesIn(matched)).toEqual([
    'Captains could not be given Parrot.',
    'Captains cost 45 in the text, and costs 50 today.',
    'Bording party is taken to be Boarding party.',
    'Bording party could not be given Dirk.',
    'Kraken is not in the data.',
  ]);
  const army = library.get('army', apply(await importMatched(read, matched, library)));
  expect(lines(army, library)).toEqual(['1 Captain 50', '7 Boarding party 70', '1 Kraken 90']);
  expect(army).toMatchObject({ list: { points: 120 }, traits: { points: 500 } });
  expect(army.notes).toContain('Captains: Parrot');
  const answered = await matchIn(library, read.list, source, { u1: '' });
  expect(answered.units.map(({ found }) => found?.name)).toEqual(['Captain', undefined, undefined]);
});

test('a text that came before its data is made editable as it now stands', async () => {
  const made = stocked();
  const { library, apply, put } = made;
  const id = apply(
    importRoster(await keepRoster(readList(TEXT).draft, library.keep), { colour: '#aa0000' }, library),
  );
  const army = () => library.get('army', id);
  const party = army().units.find(({ name }) => name === 'Bording party');
  const links = [{ entryId: 'Hands', count: 9 }];
  const edited = { ...party, name: 'Rats', links, members: [{ ...party.members[0], count: 9 }] };
  put(entry('Hands', { primed: 9 }), {
    ...army(),
    units: army().units.map((unit) => (unit === party ? edited : unit)),
  });
  await addFiles(made, corsairs());
  const text = textOf(army(), library);
  apply(adopt(army(), await matchIn(library, text, sourceFor(text, library)), library));
  expect(lines(army(), library)).toEqual(['1 Captain 50', '9 Rats 90', '1 Kraken 90']);
  expect(army().units.find((unit) => unit.id === party.id)).toMatchObject({ links });
  expect(library.get('entry', 'Hands').datasheets).toHaveLength(1);
});

test.each(['harbour-watch', 'reef-raiders'])(
  'a list of %s is matched again from each form',
  async (faction) => {
    const made = stocked();
    const { library, apply } = made;
    await addFiles(made, Object.fromEntries(sampleFiles().map(({ name, content }) => [name, content])));
    const [edition] = library.all('gameData');
    const game = gameDataIn(library, edition, [faction]);
    const built = builder(game, faction);
    for (const { name } of built.offers().filter(({ type, hidden }) => type !== 'upgrade' && !hidden)) {
      const id = built.add(name);
      const spare = entriesIn(built.options(id)).findLast(({ count, full }) => count === 0 && !full);
      if (spare) built.set(id, spare.name);
    }
    const army = library.get(
      'army',
      apply(newListArmy({ name: 'Ours', colour: '#aa0000', edition, game, choices: built.list }, library)),
    );
    const textIn = (army, form) => armyAsText(army, ruleSetIn(library, army.ruleSet), library, form);
    for (const form of ['short', 'full', 'markdown']) {
      const read = readList(textIn(army, form));
      const matched = await matchIn(library, read.list, sourceFor(read.list, library));
      expect(differencesIn(matched), form).toEqual([]);
      const again = (await importMatched(read, matched, library)).change.put[0];
      const sheets = (army) =>
        muster(army, library).units.map(({ name, datasheet }) => [name, datasheet.costs]);
      expect(sheets(again)).toEqual(sheets(army));
      expect(readList(textIn(again, 'full')).list.units).toEqual(readList(textIn(army, 'full')).list.units);
    }
  },
);

test('only the hero that the text names is the general', async () => {
  const limit = (type) =>
    `<constraint id="${type}" type="${type}" value="1" field="selections" scope="roster" shared="true" includeChildSelections="true"/>`;
  const general = `<selectionEntries><selectionEntry id="general" name="General" type="upgrade"><constraints>${limit('min')}${limit('max')}</constraints></selectionEntry></selectionEntries>`;
  const files = corsairs();
  files['Corsairs.cat'] = files['Corsairs.cat'].replace('name="Captain" type="model">', `$&${general}`);
  const made = stocked();
  await addFiles(made, files);
  const read = readList('Faction: Corsairs\nCaptain (50)\nCaptain (50)\n• General');
  const { list } = await matchIn(made.library, read.list, sourceFor(read.list, made.library));
  expect(list.forces[0].choices.map(({ choices = [] }) => choices.length)).toEqual([0, 1]);
});

const WITH_ALLIES = { ...corsairs(), 'Merfolk.cat': catalogueXml('Merfolk', { cost: 25 }) };
const forcesIn = ({ forces }) =>
  forces.map(({ catalogue, choices }) => [catalogue.name, ...choices.map(({ name }) => name)]);

test.each(['short', 'full', 'markdown'])(
  'several forces and factions come back from the %s form',
  async (form) => {
    const made = stocked();
    const { library, apply } = made;
    await addFiles(made, WITH_ALLIES);
    const [edition] = library.all('gameData');
    const game = gameDataIn(library, edition, ['corsairs', 'Merfolk']);
    const choices = [
      ['corsairs', CAPTAIN],
      ['Merfolk', 'Merfolk-hand'],
      ['corsairs', PARTY],
    ].reduce((list, [catalogueId, unit]) => {
      const force = addForce(game, list, { entry: 'crew', catalogueId });
      return addSelection(game, force.list, force.id, unit).list;
    }, newList(game));
    const textIn = (id) => {
      const army = library.get('army', id);
      return armyAsText(army, ruleSetIn(library, army.ruleSet), library, form);
    };
    const read = readList(
      textIn(apply(newListArmy({ name: 'Ours', colour: '#aa0000', edition, game, choices }, library))),
    );
    const kept = apply(
      importRoster(await keepRoster(read.draft, library.keep), { colour: '#aa0000' }, library),
    );
    for (const { list } of [read, readList(textIn(kept))]) {
      const matched = await matchIn(library, list, sourceFor(list, library));
      expect([list.unread, differencesIn(matched)]).toEqual([[], []]);
      expect(forcesIn(matched.list)).toEqual(forcesIn(choices));
    }
  },
);

test('a force is found under a name that the data has changed, and one that is not found is named', async () => {
  const made = stocked();
  const files = corsairs();
  files['Reef Wars.gst'] = files['Reef Wars.gst'].replace(
    '</forceEntries>',
    '<forceEntry id="shore" name="Shore Party 0CP"/>$&',
  );
  await addFiles(made, files);
  const { list } = readList(
    ['Crew', 'Shore Party +2CP', 'Armada']
      .map((name) => `++ ${name} (Corsairs) ++\nCaptain [50pts]`)
      .join('\n'),
  );
  const matched = await matchIn(made.library, list, sourceFor(list, made.library));
  expect(matched.list.forces.map(({ entry }) => entry)).toEqual(['crew', 'shore', 'crew']);
  expect(differencesIn(matched)).toEqual(['"Force: Armada" is not in the data.']);
});

test('allies whose faction is not stated get a force of the one that has them', async () => {
  const made = stocked();
  await addFiles(made, WITH_ALLIES);
  const { list } = readList(
    'Faction: Corsairs\n\nCaptain (50 pts)\n\nALLIED UNITS\n\nMerfolk hand (25 pts)\nKraken (90 pts)',
  );
  const matched = await matchIn(made.library, list, sourceFor(list, made.library));
  expect(forcesIn(matched.list)).toEqual([
    ['Corsairs', 'Captain'],
    ['Merfolk', 'Merfolk hand'],
  ]);
  expect(differencesIn(matched)).toEqual(['Kraken is not in the data.']);
});

test('doubtful wargear is asked about once for units of one name, and the answer is fitted', async () => {
  const gear = ['Boarding axe', 'Boarding pike'].map(
    (name) => `<selectionEntry id="${name}" name="${name}" type="upgrade"/>`,
  );
  const files = corsairs();
  files['Corsairs.cat'] = files['Corsairs.cat'].replace(
    'name="Captain" type="model">',
    `$&<selectionEntries>${gear.join('')}</selectionEntries>`,
  );
  const made = stocked();
  await addFiles(made, files);
  const { list } = readList(
    'Faction: Corsairs\nCaptain (50 pts): Boarding spear\nCaptain (50 pts): Boarding spear, Bording axe',
  );
  const match = (answers) => matchIn(made.library, list, sourceFor(list, made.library), answers);
  const guessed = await match();
  const [spear] = guessed.units[0].gearDoubts;
  const pike = spear.offers.find(({ name }) => name === 'Boarding pike');
  expect(differencesIn(guessed)).toEqual([
    'Captain could not be given Boarding spear.',
    'Captain: Bording axe is taken to be Boarding axe.',
    'Captain could not be given Boarding spear.',
  ]);
  const { forces } = (await match({ [spear.id]: pike.key })).list;
  expect(forces[0].choices.map(({ choices }) => choices.map(({ name }) => name).sort())).toEqual([
    ['Boarding pike'],
    ['Boarding axe', 'Boarding pike'],
  ]);
});

test('list check prices a text by the data alone, and names what it lacks', async () => {
  const data = folderWith({ ...corsairs(), 'list.txt': TEXT });
  const file = join(data, 'list.txt');
  const { out, code } = await sandtable('list', 'check', file, '--data', data, '--json');
  expect([code, JSON.parse(out)]).toEqual([
    0,
    { costs: { pts: 120 }, errors: [], missing: ['Parrot', 'Dirk', 'Kraken'] },
  ]);
});
