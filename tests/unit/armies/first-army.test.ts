import { expect, test } from 'vitest';
import { RULE_SETS, ruleSet } from '#shared/app/games';
import { addArmy } from '#shared/armies/edits';
import { enrol, likeliestFor, nameOfReadyMade, readyMadeOf } from '#shared/armies/entries/enrol';
import { addProfile } from '#shared/armies/entries/uses';
import { guideFrom, nextStep } from '#shared/armies/first-army';
import { holdingsOf } from '#shared/armies/holdings';
import { memoryLibrary } from '../support/armies';

const figures = (name, count = 12) => ({
  kind: 'entry',
  id: name,
  name,
  ownership: 'owned',
  counts: { painted: count },
});

test('the next step follows the library, and passes over the armies that were there before', () => {
  const { library, apply, put } = memoryLibrary();
  const rules = ruleSet('ancients');
  apply(addArmy(rules.id, rules.samples[0], library));
  const guide = guideFrom('sheet', library);
  expect(nextStep(guide, library).to).toBe('bring');
  put(figures('Hoplites'));
  expect(nextStep(guide, library).to).toBe('enrol');
  apply(addArmy(rules.id, { ...rules.samples[0], units: [] }, library));
  expect(nextStep(guide, library).to).toBe('fill');
  const id = apply(enrol({ rules, name: 'Athens' }, [{ entry: figures('Hoplites') }], library));
  expect(nextStep(guide, library)).toMatchObject({ to: 'print', army: { id } });
});

test.each(RULE_SETS)(
  'an army of $name made of entries has a unit for each, with all its figures linked',
  (rules) => {
    const { library, apply, put } = memoryLibrary();
    const recruits = [undefined, ...readyMadeOf(rules)].map((like, at) => ({
      entry: figures(`e${at}`, 60),
      like,
    }));
    put(...recruits.map(({ entry }) => entry));
    const army = library.get('army', apply(enrol({ rules, name: 'Mine' }, recruits, library)));
    expect(army.units.map(({ links }) => links[0].entryId)).toEqual(recruits.map(({ entry }) => entry.id));
    expect(army.units[0].members[0].count).toBe(rules.army.shape === 'stable' ? 1 : 60);
    const { needed, owned } = holdingsOf(army, rules, library);
    expect(owned).toBe(needed);
  },
);

test.each([
  ['horse-and-musket', 'French line infantry, 1812', 'Battalion'],
  ['horse-and-musket', 'Foot artillery crew', 'Gun'],
  ['ancients', 'Cretan archers', 'Archers'],
  ['horse-and-musket', 'Chasseurs à cheval', 'Squadron'],
  ['horse-and-musket', '7th Hussars', 'Squadron'],
  ['horse-and-musket', 'Light Dragoons', 'Squadron'],
  ['horse-and-musket', 'Cuirassiers', 'Squadron'],
  ['horse-and-musket', 'Polish lancers', 'Squadron'],
  ['horse-and-musket', 'Uhlans', 'Squadron'],
  ['horse-and-musket', 'Horse Grenadiers', 'Squadron'],
  ['horse-and-musket', 'Companion cavalry', 'Squadron'],
  ['horse-and-musket', 'Chasseurs à pied', 'Battalion'],
  ['horse-and-musket', 'Dismounted dragoons', 'Battalion'],
  ['horse-and-musket', 'Jäger zu Fuß', 'Battalion'],
  ['horse-and-musket', 'Highland battalion', 'Battalion'],
  ['horse-and-musket', 'Royal Horse Artillery', 'Gun'],
  ['horse-and-musket', 'Artillerie à cheval', 'Gun'],
  ['horse-and-musket', '12pdr and crew', 'Gun'],
  ['horse-and-musket', 'Horse battery', 'Battery'],
  ['ancients', 'Scythian horse archers', 'Light cavalry'],
  ['ancients', 'Cataphracts', 'Heavy cavalry'],
  ['ancients', 'Four-horse chariots', 'Chariots'],
  ['hundred-years-war', 'Foot knights', 'Men-at-arms'],
  ['hundred-years-war', 'Mounted men-at-arms', 'Knights'],
  ['modern', '11th Hussars armoured car', 'Armoured car'],
  ['modern', 'Heavy machine gun', 'Heavy machine gun'],
  ['horse-and-musket', 'Light tank', undefined],
  ['any-game', 'Intercessor Squad', undefined],
])('in %s, "%s" is taken for %s', (id, name, expected) => {
  const like = likeliestFor(figures(name), ruleSet(id));
  expect(like && nameOfReadyMade(like)).toBe(expected);
});

test.each([
  ['Chasseurs à cheval', 'cavalry'],
  ['Horse artillery', 'artillery'],
  ['Chasseurs', 'infantry'],
])('a new profile for "%s" is %s', (name, type) => {
  const { put } = addProfile(figures(name), ruleSet('horse-and-musket'), memoryLibrary().library);
  expect(put[0]).toMatchObject({ kind: 'profile', name, stats: { type } });
});

test('a battalion made of 24 figures has 24, with its officers among them', () => {
  const { library, apply, put } = memoryLibrary();
  const [rules, entry] = [ruleSet('horse-and-musket'), figures('Line infantry', 24)];
  put(entry);
  const id = apply(enrol({ rules, name: 'France' }, [{ entry, like: likeliestFor(entry, rules) }], library));
  const [{ name, members, links }] = library.get('army', id).units;
  expect([name, members.map(({ count }) => count), links[0].count]).toEqual([
    'Line infantry',
    [22, 1, 1],
    24,
  ]);
});

test('a whole collection is refused as an army, whose file could not be read back', () => {
  const recruits = Array.from({ length: 5001 }, (_, at) => ({ entry: figures(`e${at}`) }));
  expect(() => enrol({ rules: ruleSet('ancients'), name: 'All' }, recruits, memoryLibrary().library)).toThrow(
    'up to 5,000 units',
  );
});
