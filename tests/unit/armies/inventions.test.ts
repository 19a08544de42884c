import { describe, expect, test } from 'vitest';
import { GAMES, ruleSet } from '#shared/app/games';
import { createRecordSet } from '#shared/app/record-set';
import { importArmy, writeArmyFile } from '#shared/armies/file/file';
import { readArmyFile } from '#shared/armies/file/read';
import { addHouseRules, resetOptions } from '#shared/armies/house-rules';
import { alterInvention, deleteInvention, invent, restoreInvention } from '#shared/armies/inventions';
import { enlist, muster, optionsUnder } from '#shared/armies/muster';
import { kitOffers } from '#shared/armies/offers';
import { cardsOf, reviewArmy } from '#shared/armies/review';
import { withInitials } from '#shared/base/fields';
import { calculate } from '#shared/lab/calculator';
import { lineUp } from '#shared/rules/line-up';

let ids = 0;
const emptyLibrary = () => ({ ...createRecordSet([]), newId: () => `id-${++ids}`, now: () => '2026-01-01' });

/** House rules to invent things in, and an army that can be made of them. */
function workshop(game) {
  const [rules, library] = [ruleSet(game), emptyLibrary()];
  const made = ({ change, id }) => (library.apply(change), id);
  const houseId = made(addHouseRules(rules, library));
  const house = () => library.get('houseRules', houseId);
  const options = (id = houseId) => optionsUnder(rules, library, id);
  const shop = (sort) => ({ house: house(), option: rules.inventables[sort].option });
  const item = (sort, id) => house().values[shop(sort).option.id].find((each) => each.id === id);
  const alter = (sort, id, changes) =>
    Object.entries(changes).forEach(([field, value]) =>
      library.apply(alterInvention(shop(sort), item(sort, id), field, value)),
    );
  function copy(sort, name, changes) {
    const original = rules.inventables[sort].originals(options()).find((each) => each.name === name);
    const id = made(invent(shop(sort), original, library));
    alter(sort, id, changes);
    return id;
  }
  function raise(units = kitOffers(rules, options()).slice(0, 1)) {
    const { army, profiles } = enlist(game, { name: 'Mine', blurb: '', colour: '#336699', units }, library);
    library.apply({ put: [...profiles, { ...army, houseRulesId: houseId }], remove: [] });
    return library.get('army', army.id);
  }
  const remove = (sort, id) => library.apply(deleteInvention(shop(sort), item(sort, id), rules, library));
  return { rules, library, house, options, shop, item, alter, copy, raise, remove };
}

const [TROOP, WEAPON] = [0, 1];

function cardOf(army, library) {
  const rules = ruleSet(army.ruleSet);
  const { unit } = reviewArmy(army, rules, library).units[0];
  return cardsOf(unit, rules, optionsUnder(rules, library, army.houseRulesId))[0];
}

describe('in horse and musket', () => {
  function riflemen() {
    const own = workshop('horse-and-musket');
    const rifle = own.copy(WEAPON, 'Musket', { name: 'Rifle', short: 10, medium: 20, long: 30 });
    const type = own.copy(TROOP, 'Infantry', { name: 'Riflemen', move: 9, value: 1.5, weapon: rifle });
    own.alter(TROOP, type, { slowed: false, movesOrFires: false });
    return { ...own, rifle, type, army: own.raise() };
  }

  test('a copy reaches the builder, the card, the reference and the rulers, marked as the user’s', () => {
    const { rules, library, army, options } = riflemen();
    const card = cardOf(army, library);
    expect(card).toMatchObject({ subtitle: 'Riflemen (your own)', cost: '30 points', flags: [] });
    expect(card.stats[0]).toEqual({ label: 'Move', value: '9″' });
    expect(card.rules[0].text).toBe('Road 12″.');
    expect(card.ranges[0].bands.map(({ label }) => label)).toEqual(['10″', '20″', '30″']);
    expect(rules.reference(options()).at(-1).rules).toMatchObject([
      { term: 'Riflemen', source: 'own' },
      { term: 'Rifle', source: 'own' },
    ]);
    expect(JSON.stringify(rules.aids(options(), []))).toContain('Rifle (your own)');
    expect(JSON.stringify(rules.reference(options(null)))).not.toContain('Rifle');
  });

  test('the odds are of the user’s weapon, which reaches where a musket does not', () => {
    const { rules, library, army, options } = riflemen();
    const [volley] = rules.calculations;
    const [{ values }] = volley.asAttacker(muster(army, library).units[0].members[0], options());
    const odds = (given) => calculate(volley, withInitials(volley.arguments(options()), given), options());
    expect(odds({ ...values, range: 25 })).toEqual(odds({ weapon: 'musket', range: 15 }));
    expect(odds({ weapon: 'musket', range: 25 })).toEqual([1]);
  });

  test('standard troops can be given the weapon in place of their own', () => {
    const { rules, options, rifle } = riflemen();
    const card = rules.profile.card('Jäger', { type: 'infantry', main: rifle }, options());
    expect(card.ranges.map(({ title }) => title)).toEqual(['Rifle (your own): off each die']);
  });

  test('renaming, deleting, resetting and other house rules leave the unit as it was', () => {
    const { rules, library, army, options, type, rifle, ...own } = riflemen();
    own.alter(TROOP, type, { name: 'Greenjackets' });
    const card = cardOf(army, library);
    expect(card.subtitle).toBe('Greenjackets (your own)');
    own.remove(WEAPON, rifle);
    own.remove(TROOP, type);
    library.apply(resetOptions(own.house()));
    expect(cardOf(army, library)).toEqual(card);
    expect(cardOf({ ...army, houseRulesId: null }, library)).toEqual(card);
    expect(kitOffers(rules, options())[0].source).toBe('kit');
    expect(rules.profile.fields(options(), { type: 'cavalry' })[0].choices).toHaveLength(3);
    library.apply(restoreInvention(own.shop(TROOP), own.item(TROOP, type)));
    expect(kitOffers(rules, options())[0]).toMatchObject({ source: 'own', name: 'Greenjackets' });
  });

  test('one that nothing uses is deleted outright', () => {
    const own = workshop('horse-and-musket');
    own.remove(TROOP, own.copy(TROOP, 'Cavalry', {}));
    expect(own.house().values).toEqual({});
  });

  test('with its house rules gone for good, it plays as its original, and says so', () => {
    const own = workshop('horse-and-musket');
    own.copy(TROOP, 'Cavalry', { name: 'Cuirassiers', value: 3 });
    const army = { ...own.raise(), houseRulesId: null };
    own.library.apply({ put: [army], remove: [own.house().id] });
    expect(cardOf(army, own.library)).toMatchObject({ subtitle: 'Cavalry', flags: ['Unknown troop type'] });
    expect(reviewArmy(army, own.rules, own.library).findings[0].text).toContain('plays as "Cavalry"');
  });

  test.each([true, false])('an army’s file carries what it needs (under its house rules: %s)', (under) => {
    const { library, army, copy, raise, remove } = riflemen();
    const secret = copy(TROOP, 'Cavalry', { name: 'Secret' });
    raise([{ members: [{ name: 'Other', count: 1, stats: { type: secret } }] }]);
    remove(TROOP, secret);
    const { text } = writeArmyFile(under ? army : { ...army, houseRulesId: null }, library);
    expect(text).not.toContain('Secret');
    const [friends, { file, warnings }] = [emptyLibrary(), readArmyFile(text, GAMES, (json) => json)];
    const { change, id } = importArmy(file, friends);
    friends.apply(change);
    expect([warnings, cardOf(friends.get('army', id), friends)]).toEqual([[], cardOf(army, library)]);
  });
});

test.each(['ancients', 'hundred-years-war', 'horse-and-musket', 'modern'])(
  'in %s, an unchanged copy of any troop type has its original’s numbers',
  (game) => {
    const { rules, options, copy } = workshop(game);
    for (const { id, name } of rules.inventables[TROOP].originals(options())) {
      const [own, usual] = [copy(TROOP, name, {}), id].map((type) =>
        rules.profile.card('', { type }, options()),
      );
      expect([own.stats, own.cost, own.ranges, own.rules.map(({ text }) => text)]).toEqual([
        usual.stats,
        usual.cost,
        usual.ranges,
        usual.rules.map(({ text }) => text),
      ]);
    }
  },
);

test('in Para Bellum, profiles follow their type and its weapon, and a game keeps what it began with', () => {
  const { rules, library, options, copy, alter, raise } = workshop('para-bellum');
  const lance = copy(WEAPON, 'Rifle', { name: 'Lance', strength: 6 });
  const type = copy(TROOP, 'Modern Human Soldier', { name: 'Marines', equipment: [], arms: [lance] });
  const army = raise();
  const force = muster(army, library);
  const setup = lineUp(rules, { options: options(), houseRules: null, sides: [force, force], scenario: {} });
  alter(TROOP, type, { movement: 8, cost: 20 });
  alter(WEAPON, lance, { range: 30 });

  const card = cardOf(army, library);
  expect(card).toMatchObject({ cost: '100 points', subtitle: expect.stringContaining('Marines (your own)') });
  expect([card.stats[0].value, card.tables[0].rows[0]]).toEqual([
    '8″',
    ['Lance (your own)', '30″', '1', '6', '1'],
  ]);
  expect(rules.calculations[0].asAttacker(force.units[0].members[0], options())).toMatchObject([
    { weapon: 'Lance (your own)', values: { shots: 5, strength: 6 } },
  ]);
  const { stats } = setup.sides[0].units[0].members[0];
  expect(stats).toMatchObject({ movement: 5, equipment: [{ range: 24, strength: 6 }] });
  expect(rules.profile.settled(stats, options())).toEqual(stats);
});
