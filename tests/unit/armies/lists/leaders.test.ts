import { expect, test } from 'vitest';
import { duplicateUnit } from '#shared/armies/edits';
import { importArmy, writeArmyFile } from '#shared/armies/file/file';
import { readArmyFile } from '#shared/armies/file/read';
import { makeEditable } from '#shared/armies/lists/adopt';
import { newListArmy } from '#shared/armies/lists/edits';
import { outlineOf, peersOf } from '#shared/armies/lists/outline';
import { muster } from '#shared/armies/muster';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { treeBytes } from '#shared/armies/rosters/reading/tree';
import { attach } from '#shared/catalogues/edits';
import { gameDataIn } from '#shared/catalogues/library/load';
import { rosterText } from '#shared/catalogues/rosters/write';
import { asReinforcements, lineUp } from '#shared/rules/line-up';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { memoryLibrary } from '../../support/armies';
import { addFiles } from '../../support/catalogue-files';
import { builder, sampleFiles } from '../../support/game-data';

async function watch(association = 'harbourmaster-leads') {
  const made = memoryLibrary();
  const { library, apply } = made;
  library.readDocuments = async () => {};
  const files = Object.fromEntries(sampleFiles().map(({ name, content }) => [name, content]));
  const edition = await addFiles(made, files);
  const built = builder(gameDataIn(library, edition, ['harbour-watch']), 'harbour-watch');
  const ids = ['Watch Patrol', 'Harbourmaster', 'Watch Patrol', 'Tide Warden'].map((name) => built.add(name));
  built.edit(attach, ids[1], association, [ids[0]]);
  const { game, list: choices } = built;
  const id = apply(newListArmy({ name: 'Watch', colour: '#aa0000', edition, game, choices }, library));
  return { ...made, built, ids, army: library.get('army', id) };
}

const company = ({ units }) =>
  units.map(({ name, leads }) => [name, units.findIndex(({ id }) => id === leads)]);
const IN_ORDER = [
  ['Tide Warden', -1],
  ['Watch Patrol', -1],
  ['Harbourmaster', 1],
  ['Watch Patrol', -1],
];

test('a list musters by role, with a leader after the unit that it leads, and the two move as one', async () => {
  const { army, library, built, ids } = await watch();
  expect(company(muster(army, library))).toEqual(IN_ORDER);
  const outline = outlineOf(built.checked().forces);
  expect([peersOf(outline, ids[0]), peersOf(outline, ids[1])]).toEqual([[ids[0], ids[2]], [ids[1]]]);
});

test("an army's file says who leads whom", async () => {
  const { army, library, apply } = await watch();
  const { file } = readArmyFile(writeArmyFile(army, library).text, library.games, (json) => json);
  const id = apply(importArmy(file, library, await library.keep(treeBytes(file.tree), 'json')));
  expect(company(muster(library.get('army', id), library))).toEqual(IN_ORDER);
});

test('units that join each other in a ring are all mustered', async () => {
  const { built, ids } = await watch();
  built.edit(attach, ids[0], '', [ids[1]]);
  const [{ roles }] = outlineOf(built.checked().forces);
  expect(roles.flatMap(({ units }) => units.map(({ id }) => id))).toEqual(expect.arrayContaining(ids));
});

test("in a game a leader leads its own side's unit by its letter, and none that stayed at home", async () => {
  const { army, library } = await watch();
  const [force, rules] = [muster(army, library), ruleSetIn(library, army.ruleSet)];
  const sides = [force, force, { ...force, units: force.units.slice(2) }];
  const setup = lineUp(rules, { options: {}, houseRules: null, scenario: {}, sides: sides.slice(0, 2) });
  expect(setup.sides.map(({ units }) => units[2].leads)).toEqual(['B', 'F']);
  expect(lineUp(rules, setup)).toEqual(setup);
  expect(lineUp(rules, { ...setup, sides: sides.slice(1) }).sides[1].units[0]).not.toHaveProperty('leads');
  expect(asReinforcements(rules, setup, force.units[2])[0]).not.toHaveProperty('leads');
});

test.each([
  [
    "New Recruit's associations",
    'harbourmaster-leads',
    /<association type="outgoing".*<incoming|<incoming.*<association /s,
    '',
  ],
  ['an association that the data lacks', 'harbourmaster-leads', /associationId/, 'another'],
  ['a tag', '', /<tag /, ''],
])(
  'a roster says whom a leader leads by %s, and that outlasts being made editable',
  async (_, by, mark, renamed) => {
    const { built, library, apply } = await watch(by);
    const text = rosterText(built.game, built.list, 'Watch').replaceAll(by && renamed ? by : '\0', renamed);
    expect(text).toMatch(mark);
    const draft = await keepRoster(await readRoster(text), library.keep);
    const id = apply(importRoster(draft, { colour: '#aa0000' }, library));
    const army = () => library.get('army', id);
    const leaders = () => company(muster(army(), library)).filter(([, led]) => led >= 0);
    expect(leaders()).toEqual([['Harbourmaster', 0]]);
    const { army: editable } = await makeEditable(army(), new TextEncoder().encode(text), library);
    expect(company(muster(editable, library))).toEqual(IN_ORDER);
    apply(
      duplicateUnit(
        army(),
        army().units.find(({ name }) => name === 'Harbourmaster'),
        library,
      ),
    );
    expect(leaders()).toHaveLength(1);
  },
);
