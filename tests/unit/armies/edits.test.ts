import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { binListing, destroy, discard, dismissUnit, recover } from '#shared/armies/bin';
import {
  duplicateArmy,
  duplicateUnit,
  moveUnit,
  profilesOf,
  reinforce,
  unitName,
} from '#shared/armies/edits';
import { addHouseRules, departures, resetOptions, setOption } from '#shared/armies/house-rules';
import { optionsUnder } from '#shared/armies/muster';
import { blankOffer } from '#shared/armies/offers';
import { reviewArmy } from '#shared/armies/review';
import { addUnit } from '#shared/armies/unit-edits';
import { freeName } from '#shared/base/names';
import { findDangling } from '#shared/records/references';
import { entry, libraryWith } from '../support/armies';

const duel = ruleSet('duel');
const published = duel.samples[0];
const trio = { ...published, name: 'Trio', units: published.units.slice(0, 3) };
const option = (id) => duel.options.find((candidate) => candidate.id === id);

/** A library that holds Albert, Albrecht and Androphage, and checks each change as main does. */
function stable() {
  const { library, apply, army } = libraryWith(duel, trio);
  const names = (id?) => army(id).units.map((unit) => unitName(unit, library));
  return { library, apply, army, names };
}

test.each([
  ['Vlad', ['Wei'], 'Vlad'],
  ['Vlad', ['Vlad', 'Vlad (2)'], 'Vlad (3)'],
  ['Vlad (2)', ['Vlad', 'Vlad (2)'], 'Vlad (3)'],
  ['The published 32', ['The published 32'], 'The published 32 (2)'],
])('%s among %j is named %s', (name, taken, expected) => {
  expect(
    freeName(
      name,
      taken.map((name) => ({ name })),
    ),
  ).toBe(expected);
});

describe('editing', () => {
  test('a copied army shares nothing with the original', () => {
    const { library, apply, army, names } = stable();
    const twin = apply(duplicateArmy(army(), library));
    const [old, fresh] = [army(), army(twin)].map(({ units }) => profilesOf(units, library));
    expect(names(twin)).toEqual(names());
    expect(fresh.map(({ stats }) => stats)).toEqual(old.map(({ stats }) => stats));
    expect(new Set([...old, ...fresh, ...army().units, ...army(twin).units].map(({ id }) => id)).size).toBe(
      12,
    );
    expect(fresh[0].stats.rules).not.toBe(old[0].stats.rules);
  });

  test('a copied unit follows the original, with a profile and a name of its own', () => {
    const { library, apply, army, names } = stable();
    apply(duplicateUnit(army(), army().units[0], library));
    expect(names()).toEqual(['Albert', 'Albert (2)', 'Albrecht', 'Androphage']);
    expect(library.all('profile')).toHaveLength(4);
  });

  test('a unit moves either way', () => {
    const { library, apply, army, names } = stable();
    apply(moveUnit(army(), army().units[0], 2, library));
    expect(names()).toEqual(['Albrecht', 'Androphage', 'Albert']);
    apply(moveUnit(army(), army().units[1], 0, library));
    expect(names()).toEqual(['Androphage', 'Albrecht', 'Albert']);
  });

  test('an import joins the end of an army', () => {
    const { library, apply, army, names } = stable();
    apply(reinforce(army(), { ...trio, units: published.units.slice(3, 4) }, library));
    expect(names()).toEqual(['Albert', 'Albrecht', 'Androphage', 'Ankh']);
    expect(library.all('army')).toHaveLength(1);
  });
});

describe('house rules', () => {
  function housed(id, value) {
    const made = stable();
    const houseRulesId = made.apply(addHouseRules(duel, made.library));
    const house = () => made.library.get('houseRules', houseRulesId);
    made.apply(setOption(house(), option(id), value));
    made.apply({ put: [{ ...made.army(), houseRulesId }], remove: [] });
    return { ...made, house };
  }

  test('a rules change flags what is now illegal, and trims nothing', () => {
    const { library, apply, army, house } = housed('budget', 10);
    expect(reviewArmy(army(), duel, library)).toMatchObject({ size: '3 combatants', illegal: 3 });
    apply(resetOptions(house()));
    expect(reviewArmy(army(), duel, library)).toMatchObject({ size: '3 combatants', illegal: 1 });
  });

  test('only what differs from the default is stored', () => {
    const { apply, house } = housed('budget', 16);
    expect(departures(duel, house())).toEqual([option('budget')]);
    apply(setOption(house(), option('budget'), 15));
    expect(house().values).toEqual({});
  });

  test('a new figure starts from the house rules of its army', () => {
    const { library, apply, army } = housed('startingHealth', 20);
    apply(addUnit(army(), blankOffer(duel, optionsUnder(duel, library, army().houseRulesId)), duel, library));
    expect(profilesOf(army().units, library)[3]).toMatchObject({
      name: 'New combatant',
      stats: { health: 20 },
    });
  });

  test('an army still plays by house rules that are in the bin', () => {
    const { library, apply, army, house } = housed('budget', 16);
    apply(discard(house(), library));
    expect(reviewArmy(army(), duel, library).illegal).toBe(0);
  });
});

describe('the bin', () => {
  test('an army goes in and comes out with its profiles, as one thing', () => {
    const { library, apply, army } = stable();
    const before = library.list();
    apply(discard(army(), library));
    expect(library.all('profile')).toEqual([]);
    expect(binListing(library)).toEqual([army()]);
    apply(recover(army(), library));
    expect(library.list()).toStrictEqual(before);
  });

  test('a profile that another army fields stays out', () => {
    const { library, apply, army } = stable();
    apply({ put: [{ ...army(), id: 'other', units: army().units.slice(0, 1) }], remove: [] });
    apply(discard(army(), library));
    expect(library.all('profile').map(({ name }) => name)).toEqual(['Albert']);
  });

  test('a restored profile rejoins its army, and brings that out of the bin too', () => {
    const { library, apply, army, names } = stable();
    apply(dismissUnit(army(), army().units[0], library));
    apply(discard(army(), library));
    expect(binListing(library).map(({ name }) => name)).toEqual(['Trio', 'Albert']);
    apply(recover(binListing(library)[1], library));
    expect(names()).toEqual(['Albrecht', 'Androphage', 'Albert']);
    expect(binListing(library)).toEqual([]);
  });

  test('a restored unit has its links again, but for entries that have since gone for good', () => {
    const { library, apply, army } = stable();
    const put = (...put) => apply({ label: '', put, remove: [] });
    const links = ['Knight', 'Squire'].map((entryId) => ({ entryId, count: 1 }));
    put(entry('Knight', {}), entry('Squire', {}), { ...army(), units: [{ ...army().units[0], links }] });
    apply(dismissUnit(army(), army().units[0], library));
    apply(destroy(library.get('entry', 'Squire'), library));
    apply(recover(binListing(library)[0], library));
    expect(army().units[0].links).toEqual([links[0]]);
  });

  test('no run of edits leaves an id dangling, or a profile that cannot be reached', () => {
    const edits = fc.array(fc.tuple(fc.nat(5), fc.nat(), fc.nat()), { maxLength: 25 });
    const holds = fc.property(edits, (steps) => {
      const { library, apply } = stable();
      for (const [what, first, second] of steps) {
        const pick = (items, at) => items[at % items.length];
        const [army, binned] = [pick(library.all('army'), first), pick(binListing(library), first)];
        const unit = army && pick(army.units, second);
        const made = [
          () => army && duplicateArmy(army, library),
          () => army && discard(army, library),
          () => unit && duplicateUnit(army, unit, library),
          () => unit && dismissUnit(army, unit, library),
          () => binned && recover(binned, library),
          () => binned && destroy(binned, library),
        ][what]();
        if (made) apply(made);
      }
      const fielded = library.all('army').flatMap(({ units }) => profilesOf(units, library));
      expect(findDangling(library)).toEqual([]);
      expect(new Set(fielded)).toEqual(new Set(library.all('profile')));
    });
    fc.assert(holds);
  });
});
