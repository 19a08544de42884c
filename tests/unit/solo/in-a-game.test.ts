import { expect, test } from 'vitest';
import { additionsIn } from '#shared/engine/umpire';
import { draftOf } from '#shared/reports/report';
import { nextToOrder } from '#shared/solo/commands';
import { deckKey, pileOf } from '#shared/solo/decks';
import { faceDown, hide, markersIn, spot } from '#shared/solo/markers';
import { SHIPPED_SETS } from '#shared/solo/sets';
import { deck } from '#shared/solo/shipped/writing';
import { rollInTray } from '#shared/solo/tray';
import { historyOf } from '#shared/tracker/history';
import { SHIPPED_MISSIONS } from '#shared/tracker/missions/shipped';
import { begin } from '../support/stocked/games';
import { workbench } from '../support/stocked/library';
import { beginScored } from '../support/stocked/scored';
import { soloOf } from '../support/stocked/solo';

const [BATTLES, SKIRMISHES] = SHIPPED_SETS;
const named = (parts, name) => parts.find((part) => part.name === name);

function game(ruleSet = 'horse-and-musket', seed = 1, set = BATTLES) {
  const bench = workbench();
  const player = begin(bench, ruleSet, { seed });
  return { bench, player, solo: soloOf(player, set), units: player.now().setup.sides[1].units };
}

test.each(['skirmash', 'ancients', 'modern', 'para-bellum'])(
  'in %s a roll is logged, leaves the prompt alone, and is the same after an undo',
  (ruleSet) => {
    const { player, solo } = game(ruleSet);
    for (const actions of [0, 1, 2]) {
      let left = actions;
      player.playOn(() => left-- === 0);
      const asked = JSON.stringify(player.now().prompt);
      const first = solo.roll(rollInTray('5d20', null));
      expect(JSON.stringify(player.now().prompt)).toBe(asked);
      expect(historyOf(player.rules, player.play()).at(-1).label).toContain(`Total ${first.thrown.total}`);
      player.undo();
      expect(solo.roll(rollInTray('5d20', null))).toEqual(first);
      expect(solo.roll(rollInTray('5d20', null))).not.toEqual(first);
    }
  },
);

test('a deck gives each card once, until it is shuffled', () => {
  const { player, solo } = game();
  const cards = deck('Luck', [
    [3, 'Quiet', ''],
    [2, 'Fog', ''],
    [1, 'Rain', ''],
  ]);
  cards.cards[2].shuffles = false;
  const drawAll = () => Array.from({ length: 6 }, () => solo.draw(cards)[0].text);
  const first = drawAll();
  expect(first.toSorted()).toEqual(['Fog', 'Fog', 'Quiet', 'Quiet', 'Quiet', 'Rain']);
  expect(() => solo.draw(cards)).toThrow('Luck: No card is left in this deck.');
  player.undo();
  expect(solo.draw(cards)[0].text).toBe(first[5]);
  solo.log({ is: 'shuffle', deck: deckKey(BATTLES, cards), name: 'Luck' });
  expect(drawAll()).not.toEqual(first);
});

test('a real card is taken from the deck, and one that shuffles puts them all back', () => {
  const { solo } = game();
  const [fortunes] = BATTLES.decks;
  solo.draw(fortunes, 'a-quarrel');
  expect(pileOf(BATTLES, fortunes, solo.soFar()).drawn.map(({ card }) => card.name)).toEqual(['A quarrel']);
  solo.draw(fortunes, 'a-lull');
  expect(pileOf(BATTLES, fortunes, solo.soFar()).left).toHaveLength(15);
});

test('nothing that is stored or offered depends on what the markers are, until one is spotted', () => {
  const games = [1, 2, 3, 4].map((seed) => game('horse-and-musket', seed));
  const seen = games.map(({ bench, solo, units }) => {
    solo.hide(units, 2);
    const stored = JSON.stringify(bench.changes).replace(/"seed":\d+/g, '');
    return JSON.stringify([stored, solo.commands(), markersIn(solo.soFar())]);
  });
  expect(new Set(seen).size).toBe(1);
  const truths = games.map(({ solo }) =>
    markersIn(solo.soFar()).map(({ number }) => solo.spot(number).found?.unit),
  );
  expect(new Set(truths.map(String)).size).toBe(4);
  expect(truths[0].toSorted()).toEqual([...games[0].units.map(({ id }) => id), undefined, undefined]);
});

test('a marker is as likely to be one thing as another', () => {
  const things = ['a', 'b'].map((name) => ({ unit: null, name }));
  const counts = { a: 0, b: 0, dummy: 0 };
  for (let seed = 0; seed < 2000; seed++) {
    const empty = { seed, asides: [], turn: '' };
    const asides = [{ aside: hide(0, things, 2, empty), turn: '' }];
    counts[spot(1, { ...empty, asides }).found?.name ?? 'dummy']++;
  }
  expect(Object.values(counts).map((count) => Math.round(count / 125))).toEqual([4, 4, 8]);
});

test('a hidden unit is marked, gives way to its marker, and comes back when it is spotted', () => {
  const { player, solo, units } = game();
  const marks = () => additionsIn(player.now().state).marks[units[0].id].markers;
  const names = () => solo.commands().map(({ to }) => to.name);
  solo.hide([units[0]], 0);
  expect([marks(), names()]).toEqual([['Hidden'], [...units.slice(1).map(({ name }) => name), 'Marker 1']]);
  expect(() => solo.hide([units[0]], 1)).toThrow('is hidden already');
  solo.spot(1);
  expect([marks(), names()]).toEqual([[], units.map(({ name }) => name)]);
  expect(() => solo.spot(1)).toThrow('spotted already');
  expect(() => solo.spot(2)).toThrow('There is no marker 2.');
  player.undo();
  expect(marks()).toEqual(['Hidden']);
});

test('each unit is asked for in turn, and reads the column of its kind', () => {
  const { solo, units } = game();
  solo.appoint(named(BATTLES.tempers, 'Rash'));
  const orders = units.map(() =>
    solo.order(nextToOrder(solo.commands()), named(BATTLES.situations, 'Enemy within a charge'), [
      'the-nearest-enemy-is-weaker',
    ]),
  );
  expect(nextToOrder(solo.commands())).toBeUndefined();
  expect(new Set(orders.map(({ troops }) => troops))).toEqual(new Set(['Foot', 'Horse', 'Guns']));
  expect(orders.map(({ findings }) => findings[0].plus)).toEqual(units.map(() => 4));
  expect(orders.find(({ troops }) => troops === 'Guns').findings[0].text).toMatch(/fire/i);
});

test.each([
  ['Horse Artillery', 'Guns'],
  ['Scout cars', 'Horse'],
  ['Scouts', 'Skirmishers'],
  ['Carthaginians', 'Foot'],
])('%s, known only by name, are %s', (name, troops) => {
  expect(game().solo.commands([name]).at(-1).troops).toBe(troops);
});

test('losses and melees are known, and never asked, all through a battle', () => {
  const { player, solo } = game('horse-and-musket', 3);
  solo.appoint(named(BATTLES.tempers, 'Methodical'));
  const known = new Set();
  player.playOn(() => {
    const { state, setup } = player.now();
    const view = player.rules.game.view(state, setup);
    for (const command of solo.commands()) {
      const { tracks, tags } = view.sides[1].units.find(({ id }) => id === command.to.unit);
      const names = command.known.map(({ name }) => name);
      expect(names.includes('It has lost half')).toBe(tracks[0].left * 2 <= tracks[0].of);
      expect(command.situations.length === 1).toBe(tags.some((tag) => tag.startsWith('melee')));
      expect(command.asked.map(({ when }) => when)).toEqual(['asked', 'asked', 'asked']);
      for (const name of [...names, command.situations[0].name]) known.add(name);
    }
    return known.has('It has lost half') && known.has('In melee');
  });
  expect([...known]).toEqual(expect.arrayContaining(['It has lost half', 'In melee']));
});

test('on a score sheet with no armies, units are named and their losses are asked', () => {
  const player = beginScored(workbench(), ['Ann', 'The enemy'], SHIPPED_MISSIONS[0]);
  const solo = soloOf(player, SKIRMISHES);
  solo.appoint();
  const [sniper] = solo.commands(['A sniper']);
  expect([sniper.troops, sniper.asked]).toEqual(['Shooter', SKIRMISHES.factors]);
  solo.order(sniper, SKIRMISHES.situations[0]);
  expect(nextToOrder(solo.commands())).toBeUndefined();
});

test.each(['horse-and-musket', 'para-bellum', 'skirmash'])(
  'the history and the report’s log of %s name a hidden unit only once it is spotted',
  (ruleSet) => {
    const { player, solo, units } = game(ruleSet);
    solo.appoint();
    const unit = units.find(({ name }) => !JSON.stringify(player.now().setup.sides[0]).includes(name));
    solo.order(
      solo.commands().find(({ to }) => to.unit === unit.id),
      BATTLES.situations[0],
    );
    player.act({ type: 'marks', unit: unit.id, markers: ['Pinned'], note: '' });
    solo.hide([unit], 0);
    const told = () => [
      historyOf(player.rules, player.play())
        .map(({ title, label }) => `${title} ${label}`)
        .join('\n'),
      JSON.stringify(draftOf(player.rules, player.play()).log()),
    ];
    for (const text of told()) {
      expect(text).toContain(`Hidden unit ${unit.id}: Pinned`);
      expect(text).toContain('hides 1 unit under marker 1');
      expect(text).not.toContain(unit.name);
    }
    solo.spot(1);
    for (const text of told()) expect(text).toContain(`${unit.name}: Pinned`);
  },
);

test.each(['horse-and-musket', 'skirmash'])(
  'the report of an unfinished game of %s does not tell which hidden unit is which',
  (ruleSet) => {
    const { player, solo, units } = game(ruleSet);
    solo.hide(units, 0);
    let left = 40;
    player.playOn(() => left-- === 0);
    const parts = () => draftOf(player.rules, player.play()).parts;
    const [forces, ...rest] = parts();
    for (const { name } of units) expect(JSON.stringify(rest)).not.toContain(name);
    expect(JSON.stringify(rest.slice(0, -1))).toContain('Hidden unit');
    expect(rest.at(-1).exhibits.findLast(({ head }) => head?.[1] === 'Fate').rows[0]).toContain(
      'under a marker',
    );
    const listed = forces.exhibits[1].items.map((item) => item.replace(/^\d+ × /, ''));
    expect(listed).toEqual(listed.toSorted());

    for (const { number } of markersIn(solo.soFar())) solo.spot(number);
    expect(JSON.stringify(parts())).not.toContain('Hidden unit');
  },
);

test.each(['horse-and-musket', 'para-bellum'])('no prompt of %s names a unit that is hidden', (ruleSet) => {
  const { player, units } = game(ruleSet);
  const { setup } = player.now();
  const [open, masked] = [
    setup,
    faceDown(
      setup,
      units.map(({ id }) => id),
    ),
  ].map((each) => ({
    words: player.rules.game.words(each),
    said: [],
  }));
  player.playOn(() => {
    const { prompt } = player.now();
    for (const { words, said } of [open, masked])
      said.push(
        words.prompt(prompt).text,
        ...(prompt.options ?? []).map((option) => words.option(prompt, option)),
        ...(prompt.questions ?? []).map((question) => words.question(prompt, question)),
      );
    return open.said.length > 200;
  });
  const theirs = units.filter(({ name }) => !JSON.stringify(setup.sides[0]).includes(name));
  const namedIn = ({ said }) => theirs.filter(({ name }) => said.join().includes(name)).length;
  expect(namedIn(open)).toBeGreaterThan(0);
  expect(namedIn(masked)).toBe(0);
});
