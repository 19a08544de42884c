import { describe, expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { binListing, dismissUnit, recover } from '#shared/armies/bin';
import { addArmy, profilesOf } from '#shared/armies/edits';
import { holdingsOf } from '#shared/armies/holdings';
import { addLink, removeLink, setLink, suggestEntries } from '#shared/armies/linking';
import { muster } from '#shared/armies/muster';
import { offersFor, randomOffer } from '#shared/armies/offers';
import {
  addMember,
  addUnit,
  moveMember,
  removeMember,
  setCount,
  sharersOf,
  unshare,
} from '#shared/armies/unit-edits';
import { entry, libraryWith } from '../support/armies';

/** An army, by default Britain, whose first unit is 20 Redcoats with an officer and a colour bearer. */
function builder(id = 'horse-and-musket', sample?) {
  const rules = ruleSet(id);
  const made = libraryWith(rules, sample);
  const { library, army, unit, apply } = made;
  const offer = (source, name, joining = false) =>
    offersFor(army(), rules, library, joining).find((each) => each.source === source && each.name === name);
  return {
    ...made,
    rules,
    offer,
    add: (source, name) => apply(addUnit(army(), offer(source, name), rules, library)),
    at: (place = 0) => ({ army: army(), unit: unit(place), rules, library }),
    profile: (place = 0, member = 0) => profilesOf([unit(place)], library)[member],
    holding: (place = 0) => holdingsOf(army(), rules, library).units.get(unit(place).id),
    members: (place = 0) =>
      muster(army(), library).units[place].members.map(({ count, name }) => `${count} ${name}`),
    links: (place = 0) => unit(place).links.map(({ count, entryId }) => `${count} ${entryId}`),
    names: () => muster(army(), library).units.map(({ name }) => name),
  };
}

describe('adding a unit', () => {
  test.each([
    ['horse-and-musket', 'Battalion'],
    ['skirmash', 'Sniper'],
  ])('two of a %s kit are told apart, and share no profile', (id, name) => {
    const { add, names, profile } = builder(id, { units: [] });
    add('kit', name);
    add('kit', name);
    expect(names()).toEqual([name, `${name} (2)`]);
    expect(profile(1).id).not.toBe(profile(0).id);
  });

  test("the army's own profile is shared, and another army's is copied", () => {
    const { library, apply, rules, add, profile } = builder();
    apply(addArmy(rules.id, rules.samples[1], library));
    add('army', 'Redcoat');
    add('elsewhere', 'Hussar');
    expect(profile(12)).toBe(profile(0));
    expect(library.all('profile').filter(({ name }) => name === 'Hussar')).toHaveLength(2);
  });

  test("an entry's profile comes linked for the gun and its crew, and outlives the unit", () => {
    const { library, apply, put, rules, add, links, army, unit } = builder();
    put(
      {
        kind: 'profile',
        id: 'howitzer',
        ruleSet: rules.id,
        name: 'Howitzer',
        stats: { type: 'artillery', crew: '3' },
        notes: '',
      },
      entry('Guns', { painted: 9 }, { profiles: { [rules.id]: 'howitzer' } }),
    );
    add('entry', 'Guns');
    expect(links(12)).toEqual(['4 Guns']);
    apply(dismissUnit(army(), unit(12), library));
    expect(library.binned('profile')).toEqual([]);
  });

  test('a random figure says which stats the dice left free', () => {
    const faces = [2, 6, 5];
    const { members, free } = randomOffer(ruleSet('skirmash'), {}, () => faces.shift());
    expect(members[0].stats).toMatchObject({ manoeuvre: 2, stamina: 5 });
    expect(free).toEqual(['combat']);
  });
});

describe('the members of a unit', () => {
  test('are mixed in, grown, reordered and removed', () => {
    const { library, apply, at, offer, members, profile } = builder();
    apply(addMember(at(), offer('kit', 'Trooper', true)));
    apply(addMember(at(), offer('army', 'Redcoat', true)));
    apply(moveMember(at(), profile(0, 3), 0));
    apply(removeMember(at(), profile(0, 2)));
    expect(members()).toEqual(['1 Trooper', '21 Redcoat', '1 Redcoat, colour bearer']);
    expect(library.binned('profile')).toEqual([]);
    apply(removeMember(at(), profile()));
    expect(library.binned('profile').map(({ name }) => name)).toEqual(['Trooper']);
  });

  test('a shared profile names its other users, and can be made the unit’s own', () => {
    const { apply, put, at, profile, members } = builder();
    expect(sharersOf(at(), profile())).toEqual([
      '3rd Foot',
      '28th Foot',
      '42nd Foot',
      '88th Foot',
      'Fusiliers',
    ]);
    apply(unshare(at(), profile()));
    put({ ...profile(), name: 'Guardsman' });
    expect(sharersOf(at(), profile())).toEqual([]);
    expect([members(0)[0], members(1)[0]]).toEqual(['20 Guardsman', '20 Redcoat']);
  });
});

describe('links', () => {
  const [line, more, officers] = [
    entry('Line', { painted: 12 }),
    entry('More', { primed: 30 }),
    entry('Officers', { painted: 6 }),
  ];

  test('each new entry stands for what the unit still lacks, or for one figure', () => {
    const { apply, put, at, holding, links } = builder();
    put(line, more, officers);
    apply(addLink(at(), holding(), line));
    expect(links()).toEqual(['22 Line']);
    apply(addLink(at(), holding(), more));
    expect(links()).toEqual(['12 Line', '10 More']);
    apply(addLink(at(), holding(), officers));
    apply(setLink(at(), holding(), officers, 2));
    expect(links()).toEqual(['10 Line', '10 More', '2 Officers']);
    apply(removeLink(at(), more));
    expect(holding()).toMatchObject({ owned: 12, missing: 10, unlinked: 10 });
  });

  test('a second link leaves the first, even one to figures that are only wished for', () => {
    const { apply, put, at, holding, links } = builder();
    const wished = entry('Wished', { unbuilt: 22 }, { ownership: 'wished' });
    put(wished, officers, more);
    for (const each of [wished, officers]) apply(addLink(at(), holding(), each));
    expect(links()).toEqual(['16 Wished', '6 Officers']);
    apply(addLink(at(), holding(), more));
    expect(links()).toEqual(['0 Wished', '6 Officers', '16 More']);
  });

  test('follow a unit whose number is typed a digit at a time', () => {
    const { apply, put, at, holding, links, profile } = builder();
    put(more, officers);
    for (const each of [more, officers]) apply(addLink(at(), holding(), each));
    for (const count of [2, 24]) apply(setCount(at(), profile(), count));
    expect(links()).toEqual(['25 More', '1 Officers']);
  });

  test('suggestions go by profile, then by name and army, and leave out what is sold', () => {
    const { put, at, profile, rules } = builder();
    put(
      entry('Zouaves', { painted: 9 }),
      entry('Heavy dragoon', { painted: 9 }, { ownership: 'sold' }),
      entry('French dragoons', { painted: 9 }, { army: 'France' }),
      entry('Dragoons', { painted: 9 }, { army: 'British' }),
      entry('Scots Greys', { painted: 9 }, { profiles: { [rules.id]: profile(8).id } }),
    );
    expect(suggestEntries(at(8)).map(({ name }) => name)).toEqual([
      'Scots Greys',
      'Dragoons',
      'French dragoons',
    ]);
  });
});

test('the bin gives a deleted unit back with its name and its numbers', () => {
  const [britain] = ruleSet('horse-and-musket').samples;
  const { library, army, apply } = builder('horse-and-musket', {
    ...britain,
    units: britain.units.slice(0, 1),
  });
  const before = army().units;
  expect(before[0].members.map(({ count }) => count)).toContain(20);
  apply(dismissUnit(army(), before[0], library));
  for (const profile of binListing(library)) apply(recover(profile, library));
  expect(army().units).toEqual(before);
  expect(library.all('profile').flatMap(Object.keys)).not.toContain('deletedAs');
});
