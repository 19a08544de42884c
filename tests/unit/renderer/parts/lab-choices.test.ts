import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { duel } from '#shared/games/duel/duel';
import { misfitsAmong, presetsOf, readArgument } from '#shared/lab/calculator';
import { houseRulesFor } from '../../../../src-renderer/parts/lab-choices';
import { armiesIn } from '../../../../src-renderer/screens/lab/calculator/in-route';
import { libraryOf } from '../../support/collection';
import { army } from '../../support/library';

test('the calculator takes the house rules of the stable that it is given, until others are chosen', () => {
  const house = (id) => ({ kind: 'houseRules', id, ruleSet: 'duel', name: id, values: {} });
  const library = libraryOf(
    house('club'),
    house('home'),
    army('plain', []),
    army('ours', [], { houseRulesId: 'club' }),
  );
  function under(query) {
    const choices = new URLSearchParams(query);
    return houseRulesFor('duel', choices, armiesIn(choices), library);
  }
  expect(under('asAttacker=ours.2')).toBe('club');
  expect(under('asAttacker=plain.0&asTarget=ours.0')).toBe('club');
  expect(under('asAttacker=ours.2&house=home')).toBe('home');
  expect(under('asAttacker=ours.2&house=')).toBeNull();
  expect(under('')).toBeNull();
});

test('the calculator says when it cannot use an argument, from a link or from a profile', () => {
  const [[attack], options] = [duel.calculations, withInitials(duel.options)];
  const fields = attack.arguments(options);
  const stats = withInitials(duel.profile.fields(options), { attack: 99 });
  const [{ values }] = presetsOf(duel, attack, 'asAttacker', [{ name: 'Ogre', stats, count: 1 }], options);
  expect(misfitsAmong(fields, values)).toEqual([
    expect.stringMatching(/^Attack is 99, and must be a whole number from \d to 10. These odds are for 10.$/),
  ]);
  const rules = fields.find(({ id }) => id === 'rules');
  expect(misfitsAmong(fields, { attack: 10, rules: readArgument(rules, '') })).toEqual([]);
  expect(misfitsAmong(fields, { attack: NaN })).toEqual([expect.stringContaining('Attack is no number')]);
});
