import { expect, test } from 'vitest';
import { RULE_SETS, ruleSet } from '#shared/app/games';
import { armyAsText } from '#shared/armies/army-text';
import { duplicateUnit, profilesOf } from '#shared/armies/edits';
import { holdingsOf } from '#shared/armies/holdings';
import { muster, optionsUnder } from '#shared/armies/muster';
import { kitOffers } from '#shared/armies/offers';
import { reviewArmy } from '#shared/armies/review';
import { addUnit, setCount } from '#shared/armies/unit-edits';
import { deckOf } from '#shared/print/deck';
import { findSubject } from '#shared/print/library-subjects';
import { subjectOf } from '#shared/print/subject';
import { entry, libraryWith } from '../support/armies';

const rules = ruleSet('horse-and-musket');
const foot = (name) => ({ name, members: [{ name: 'Redcoat', stats: { type: 'infantry' }, count: 20 }] });

/** Two battalions of 20 points each, at their limit. */
function brigade() {
  const made = libraryWith(rules, { traits: { limit: 40 }, units: [foot('Buffs'), foot('Rangers')] });
  const { library, army, unit, put } = made;
  return {
    ...made,
    review: () => reviewArmy(army(), rules, library),
    resize: (place, count) =>
      made.apply(
        setCount(
          { army: army(), unit: unit(place), rules, library },
          profilesOf([unit(place)], library)[0],
          count,
        ),
      ),
    doubleInfantry: () =>
      put(
        { kind: 'houseRules', id: 'club', ruleSet: rules.id, name: 'Club', values: { infantryValue: 2 } },
        { ...army(), houseRulesId: 'club' },
      ),
  };
}

test('after a change of rules an army is whole, and what is now illegal is flagged', () => {
  const { library, army, review, doubleInfantry } = brigade();
  const before = muster(army(), library);
  expect(review()).toMatchObject({ cost: 40, illegal: 0 });
  doubleInfantry();
  expect(muster(army(), library)).toEqual(before);
  expect(review()).toMatchObject({ cost: 80, illegal: 1, size: '2 units, 40 figures' });
  expect(review().findings[0].text).toMatch(/^Reds: .*40 over.*Drop some figures, or raise the limit/);
});

test('no total is left over from before a change', () => {
  const { put, library, review, resize } = brigade();
  review();
  resize(0, 10);
  expect(review()).toMatchObject({ cost: 30, size: '2 units, 30 figures' });
  put({ ...library.all('profile')[0], stats: { type: 'cavalry' } });
  expect(review().units.map(({ cost }) => cost)).toEqual([20, 40]);
});

test('editing a copied unit leaves the original alone', () => {
  const { library, apply, put, army, unit, resize } = brigade();
  const [original] = muster(army(), library).units;
  apply(duplicateUnit(army(), unit(), library));
  resize(1, 5);
  put({ ...profilesOf([unit(1)], library)[0], stats: { type: 'cavalry' } });
  const [first, copy] = muster(army(), library).units;
  expect(first).toEqual(original);
  expect(copy).toMatchObject({
    name: 'Buffs (2)',
    members: [{ name: 'Redcoat', count: 5, stats: { type: 'cavalry' } }],
  });
});

test('the text and the printout of an illegal army carry the flag', () => {
  const { library, army, doubleInfantry } = brigade();
  const flags = () =>
    deckOf(
      findSubject(library, { kind: 'army', id: army().id }).subject(army().houseRulesId).armies[0],
      false,
    )[0].face.flags;
  expect(armyAsText(army(), rules, library)).not.toContain('ILLEGAL');
  expect(flags()).toEqual([]);
  doubleInfantry();
  expect(flags()).toEqual([expect.stringContaining('40 over')]);
  expect(armyAsText(army(), rules, library, 'short').split('\n')).toEqual([
    'Army: Reds (80/40 pts)',
    `Game: ${rules.name}`,
    'House rules: Club (Infantry: melee value = 2)',
    'ILLEGAL: Reds: It has 80 points, 40 over its limit of 40. Drop some figures, or raise the limit.',
    '',
    '20x Buffs (40 pts): 20x Infantry',
    '20x Rangers (40 pts): 20x Infantry',
    '',
    'Created with Sandtable',
    '',
  ]);
  for (const form of ['full', 'markdown'])
    expect(armyAsText(army(), rules, library, form)).toMatch(/ILLEGAL:.* Reds: It has 80 points/);
});

test('so do they when the fault is in the make-up of a unit', () => {
  const { library, army } = brigade();
  const warnings = [{ level: 'illegal', text: 'Add an officer.' }];
  const strict = {
    ...rules,
    army: { ...rules.army, assessUnit: () => ({ cost: null, budget: null, working: [], warnings }) },
  };
  const inForce = { ruleSet: strict, options: optionsUnder(rules, library, null), houseRules: null };
  expect(subjectOf('', [muster(army(), library)], inForce).armies[0].warnings).toContain(
    'Buffs: Add an officer.',
  );
  expect(armyAsText(army(), strict, library)).toContain('Buffs (no points) [ILLEGAL]');
});

test('the builder knows what is owned, painted and missing, as the collection changes', () => {
  const { library, put, army } = brigade();
  const units = army().units.map((unit) => ({ ...unit, links: [{ entryId: 'Line', count: 20 }] }));
  put(entry('Line', { primed: 24 }), { ...army(), units });
  expect(holdingsOf(army(), rules, library)).toMatchObject({ owned: 24, painted: 0, missing: 16 });
  put(entry('Line', { primed: 24, painted: 6 }));
  expect(holdingsOf(army(), rules, library)).toMatchObject({ owned: 30, painted: 6, missing: 10 });
});

test.each(RULE_SETS.filter(({ army }) => army.kit).map((each) => [each.id, each]))(
  'each unit of the kit of %s is legal',
  (_, rules) => {
    const { library, apply, army } = libraryWith(rules, { units: [] });
    for (const offer of kitOffers(rules)) apply(addUnit(army(), offer, rules, library));
    expect(reviewArmy(army(), rules, library).units.map(({ illegal }) => illegal)).toEqual(
      rules.army.kit.map(() => false),
    );
    expect(armyAsText(army(), rules, library)).not.toMatch(/undefined|NaN|object/);
  },
);
