import { expect, test } from 'vitest';
import { attachmentsOf } from '#shared/catalogues/attachments';
import * as edits from '#shared/catalogues/edits';
import { indexGame } from '#shared/catalogues/entries/game-data';
import { readCatalogues } from '#shared/catalogues/files/read';
import { evaluate } from '#shared/catalogues/evaluate';
import { cataloguesOf, choiceSchema, listSchema } from '#shared/catalogues/list';
import { forcesOnOffer, unitsOnOffer } from '#shared/catalogues/offers';
import { builder, sampleGame } from '../support/game-data';
import { corsairs } from '../support/listed';

const game = await sampleGame();
const watch = () => builder(game, 'harbour-watch');
const raiders = () => builder(game, 'reef-raiders');
const names = (selection) => selection.selections.map(({ number, name }) => `${number} ${name}`);
const stat = (selection, label) =>
  selection
    .details()
    .profiles.flatMap(({ values }) => values)
    .find((one) => one.label === label).value;

test('a new force has what it must, and says what it still needs and where', () => {
  const army = watch();
  expect(names(army.find('Standing Orders'))).toEqual(['1 Hold the Quay']);
  expect(army.checked().problems).toMatchObject([
    {
      text: 'Landing Party needs at least 1 × Crew, but has none.',
      at: army.force,
      option: 'slot-crew-1::crew',
    },
    { text: 'The army needs at least 1 × Commander, but has none.' },
  ]);
  army.add('Watch Patrol');
  army.set(army.add('Harbourmaster'), 'In Command');
  expect([army.problems(), army.totals()]).toEqual([[], { pts: 110, Favour: 0 }]);
  expect(listSchema.parse(army.list)).toEqual(army.list);
  expect(cataloguesOf(army.list)).toEqual(['harbour-watch']);
});

test('units are offered by role, with imported ones, at their cost when first added', () => {
  const army = watch();
  const roles = unitsOnOffer(game, army.list, army.force);
  expect(roles.map(({ name }) => name)).toEqual(['Orders', 'Leader', 'Crew', 'Specialist']);
  expect(roles[3].units.map(({ name, hidden, costs }) => [name, hidden, costs()])).toEqual([
    ['Lamplighters', true, { pts: 24 }],
    ['Pilot', false, { pts: 25, favours: 1 }],
    ['Quay Gun', false, { pts: 55 }],
    ['Sawbones', false, { pts: 30, favours: 1 }],
  ]);
});

test('a unit is revealed by another choice, and is in error once that is gone', () => {
  const army = watch();
  const orders = army.find('Standing Orders').id;
  army.set(orders, 'Night Patrol');
  expect([names(army.find(orders)), army.offer('Lamplighters').hidden]).toEqual([['1 Night Patrol'], false]);
  army.add('Lamplighters');
  army.set(orders, 'Hold the Quay');
  expect(army.problems()).toContain('Lamplighters is not allowed with your other choices.');
  expect(army.totals().pts).toBe(24);
});

test('third and later copies pay more, in the order of the list', () => {
  const army = watch();
  const guns = [army.add('Quay Gun'), army.add('Quay Gun')];
  expect(army.offer('Quay Gun').costs()).toEqual({ pts: 70 });
  guns.push(army.add('Quay Gun'), army.add('Quay Gun'));
  army.edit(edits.move, guns[3], guns[0]);
  expect(guns.map((id) => army.find(id).total.pts)).toEqual([55, 70, 70, 55]);
});

test("a squad's options show their limits, and the step in price past five models", () => {
  const army = watch();
  const patrol = army.add('Watch Patrol');
  expect(army.options(patrol)).toMatchObject([
    { name: 'Watch Sergeant', count: 1, min: 1, max: 1, full: true },
    {
      name: 'Watchmen',
      oneOf: false,
      count: 4,
      min: 4,
      max: 9,
      options: [{ count: 4 }, { count: 0, max: 1 }],
    },
  ]);
  expect(army.option(patrol, 'Crossbowman').adds()).toEqual({ pts: 45 });
  army.set(patrol, 'Watchman', 7);
  army.set(patrol, 'Crossbowman', 2);
  expect(army.option(patrol, 'Watchman').full).toBe(true);
  expect([army.find(patrol).total, names(army.find('Watchman'))]).toEqual([{ pts: 100 }, ['7 Boathook']]);
  army.set(patrol, 'Watchman', 3);
  expect(army.problems()).toContain('Watch Patrol may have at most 1 × Crossbowman, but has 2.');
});

test('one of several takes the place of the last, and shows the difference in cost', () => {
  const army = watch();
  const master = army.add('Harbourmaster');
  army.set(master, 'Boathook');
  expect(army.options(master).find(({ name }) => name === 'Hand Weapon')).toMatchObject({
    oneOf: true,
    count: 1,
  });
  expect(['Cutlass', 'Boathook'].map((name) => army.option(master, name).adds())).toEqual([{ pts: -5 }, {}]);
  army.set(master, 'Boathook', 0);
  expect(army.problems()).toContain('Harbourmaster needs a choice from Hand Weapon.');
});

test('a group may limit what is spent on it, and what is bought changes profiles', () => {
  const army = watch();
  const master = army.add('Harbourmaster');
  for (const name of ['Whetstone', 'Sharkskin Coat', 'Storm Glass']) army.set(master, name);
  expect([stat(army.find('Cutlass'), 'Attacks'), stat(army.find(master), 'Guard')]).toEqual(['3', '3+']);
  const { key } = army.options(master).find(({ name }) => name === 'Trinkets');
  expect(army.checked().problems).toContainEqual(
    expect.objectContaining({
      text: 'Harbourmaster spends 35 pts on Trinkets, but may spend at most 25.',
      at: master,
      option: key,
      unit: master,
    }),
  );
});

test('a model is split from its fellows to be armed differently', () => {
  const army = raiders();
  const wreckers = army.add('Wreckers');
  army.set(army.edit(edits.splitOff, army.find('Wrecker').id), 'Harpoon');
  army.set(wreckers, 'Cork Vests');
  const unit = army.find(wreckers);
  expect(unit.selections.map(names)).toEqual([['4 Cutlass'], ['1 Harpoon'], []]);
  expect(unit.total).toEqual({ pts: 40 + 3 + 5 });
  expect(unit.details().rules.map(({ name }) => name)).toEqual(['Sure Swimmer']);
});

test('an automatic limit brings the number with it, up and down, and the price shown allows for that', async () => {
  const priced = await sampleGame((text) =>
    text.replace('name="Pearl Diver" type="model">', '$&<costs><cost typeId="pts" value="1"/></costs>'),
  );
  const army = builder(priced, 'reef-raiders');
  const divers = army.add('Pearl Divers');
  expect(army.option(divers, 'Second Boat').adds()).toEqual({ pts: 45 + 3 });
  army.set(divers, 'Second Boat');
  expect([army.find('Pearl Diver').number, army.totals().pts]).toEqual([6, 96]);
  army.set(divers, 'Second Boat', 0);
  expect(army.find('Pearl Diver').number).toBe(3);
});

test('limits follow the size of the game', () => {
  const army = raiders();
  army.add('Wreckers');
  army.set(army.add('Wreck Queen'), 'In Command');
  army.add('Hulk Crab');
  army.edit(edits.setLimit, 'pts', 200);
  expect(army.problems()).toEqual([
    'The army costs 220 pts, which is 20 over its limit of 200.',
    'The army spends 110 pts on Monster, but may spend at most 60.',
    'Hulk Crab obeys only a Shell Singer. Add one to the army.',
  ]);
  army.add('Shell Singer');
  army.edit(edits.setLimit, 'pts', 1000);
  expect(army.problems()).toEqual(['Landing Party needs at least 2 × Crew, but has 1.']);
  army.edit(edits.setLimit, 'pts');
  expect(army.problems()).toEqual([]);
});

test('a child force has its own price and slots', () => {
  const army = watch();
  const offers = () => forcesOnOffer(game, army.list, 'harbour-watch', army.force);
  const boat = army.edit(edits.addForce, {
    entry: offers()[0].entry,
    catalogueId: 'harbour-watch',
    parent: army.force,
  });
  expect([army.totals().Favour, offers()[0].full, army.offer('Harbourmaster', boat)]).toEqual([
    1,
    true,
    undefined,
  ]);
  expect(army.problems()).toContain('Boat Party needs at least 1 × Crew, but has none.');
});

test('a leader joins a unit and changes its profiles, until the unit is removed', () => {
  const army = watch();
  const [master, warden, patrol] = ['Harbourmaster', 'Tide Warden', 'Watch Patrol'].map((name) =>
    army.add(name),
  );
  const lead = (id) =>
    army.edit(edits.attach, id, attachmentsOf(game, army.list, id)[0].association, [patrol]);
  lead(master);
  expect([army.find(master).joins, stat(army.find('Watchman'), 'Nerve')]).toEqual([[patrol], '3+']);
  lead(warden);
  expect(army.problems()).toContain('Watch Patrol may have at most 1 attachment, but has 2.');
  expect(army.find(army.edit(edits.copy, warden)).joins).toEqual([]);
  army.edit(edits.remove, patrol);
  expect(JSON.stringify(army.list)).not.toContain('attached');
});

test('where the data has no association, a unit may join those that its rules name', () => {
  const army = watch();
  const [sawbones, patrol, pilot] = ['Sawbones', 'Watch Patrol', 'Pilot'].map((name) => army.add(name));
  const [{ association, candidates }] = attachmentsOf(game, army.list, sawbones);
  expect([candidates.map(({ id }) => id), attachmentsOf(game, army.list, pilot)]).toEqual([[patrol], []]);
  army.edit(edits.attach, sawbones, association, [patrol]);
  expect(army.find(sawbones).joins).toEqual([patrol]);
});

test('an edit leaves the old list alone, shares what it did not touch, and never uses an id twice', () => {
  const army = watch();
  const [patrol, gun] = [army.add('Watch Patrol'), army.add('Quay Gun')];
  const [before, text] = [army.list, JSON.stringify(army.list)];
  army.edit(edits.label, patrol, { customName: ' Night Shift ', notes: 'Blue coats' });
  expect(JSON.stringify(before)).toBe(text);
  expect(army.list.forces[0].choices[2]).toBe(before.forces[0].choices[2]);
  army.edit(edits.label, patrol, { notes: '' });
  expect(army.find(patrol)).toMatchObject({ customName: 'Night Shift', notes: undefined });
  army.edit(edits.remove, gun);
  expect(army.add('Quay Gun')).not.toBe(gun);
});

test('a favourite is pasted into another list as it was', () => {
  const [army, other] = [watch(), watch()];
  const patrol = army.add('Watch Patrol');
  army.set(patrol, 'Crossbowman');
  const favourite = choiceSchema.parse(edits.choiceIn(game, army.list, patrol));
  other.add('Pilot');
  expect(names(other.find(other.edit(edits.paste, other.force, favourite)))).toEqual(
    names(army.find(patrol)),
  );
  expect(other.totals().pts).toBe(25 + 95);
});

test.each([-1, 1.5, NaN, 1e9])('%d is refused as a count', (count) => {
  const army = watch();
  expect(() => army.set(army.add('Watch Patrol'), 'Watchman', count)).toThrow(
    'Give a whole number from 0 to 9,999.',
  );
});

test('what newer data no longer has stays in the list, flagged, through further edits', async () => {
  const army = watch();
  const patrol = army.add('Watch Patrol');
  army.set(patrol, 'Crossbowman');
  const newer = await sampleGame((text) => text.replace('id="crossbowman"', 'id="arbalester"'));
  const { list } = edits.copy(newer, army.list, army.find('Standing Orders').id);
  const { missing, problems, currencies } = evaluate(newer, list);
  expect([missing, currencies[0].total]).toEqual([['Crossbowman'], 50]);
  expect(problems.filter(({ cause }) => cause.kind === 'gone')).toMatchObject([{ unit: patrol }]);
  expect(evaluate(game, list).currencies[0].total).toBe(95);
});

test('units keep their prices when only their sort of force is gone', async () => {
  const army = watch();
  army.add('Watch Patrol');
  const { missing, currencies } = evaluate(
    await sampleGame((text) => text.replace('id="landing-party"', 'id="new"')),
    army.list,
  );
  expect([missing, currencies[0].total]).toEqual([['Landing Party'], 50]);
});

test('a choice that would take the place of another is allowed in a full group', async () => {
  const most = (id, value) =>
    `<constraints><constraint id="${id}-most" type="max" value="${value}" field="selections" scope="parent"/></constraints>`;
  const entries = (...names) =>
    `<selectionEntries>${names.map((name) => `<selectionEntry id="${name}" name="${name}" type="upgrade"/>`).join('')}</selectionEntries>`;
  const groups = (id, value, inside) =>
    `<selectionEntryGroups><selectionEntryGroup id="${id}" name="${id}">${most(id, value)}${inside}</selectionEntryGroup></selectionEntryGroups>`;
  const arms = groups('Arms', 2, entries('Hook', 'Net') + groups('Gun', 1, entries('Pistol', 'Musket')));
  const files = Object.entries(corsairs()).map(([name, text]) => ({
    name,
    content: text.replace('name="Captain" type="model">', `$&${arms}`),
  }));
  const army = builder(indexGame(await readCatalogues(files)), 'corsairs');
  const captain = army.add('Captain');
  for (const name of ['Hook', 'Pistol']) army.set(captain, name);
  expect(['Net', 'Musket'].map((name) => army.option(captain, name).full)).toEqual([true, false]);
});
