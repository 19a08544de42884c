import { expect, test } from 'vitest';
import { define } from '#shared/games/home-made/definition';
import { faultsIn } from '#shared/games/home-made/faults';
import { divisionByZero, mistakeIn } from '#shared/games/home-made/formula/evaluate';
import { playing, rulesFrom } from '../../support/home-made';

const BY_ARMOUR = 'divides by Armour, which is 0. That division counts as 0.';
const stats = [{ id: 'armour', name: 'Armour', min: 0, max: 6, initial: 2 }];

const gameWith = (roll, amount = '1') => ({
  name: 'Test',
  stats,
  attacks: [
    {
      id: 'shoot',
      name: 'Shoot',
      rolls: [{ id: 'hit', name: 'Hit', dice: '1', needs: '4', ...roll }],
      effects: [{ id: 'harm', does: 'wounds', amount }],
    },
  ],
  turn: { phases: [{ id: 'main', name: 'Main', units: true, attacks: ['shoot'] }] },
});

test.each([
  ['6 / Armour', BY_ARMOUR],
  ['1 + max(2, 6 / Armour)', BY_ARMOUR],
  ['if(Armour = 0, 6 / Armour, 1)', BY_ARMOUR],
  ['if(Armour > 0, 6 / Armour, 1)', null],
  ['Armour > 0 and 6 / Armour > 1', null],
  ['Armour = 0 or 6 / Armour > 1', null],
  ['Armour / 2', null],
])('with an Armour of 0, %s', (formula, said) => {
  expect(divisionByZero(formula, () => 0)).toBe(said);
});

test('the editor marks a divisor that is always 0, and lists one that is 0 for the usual model', () => {
  expect(mistakeIn('Armour / (2 - 2) + 1', null)).toEqual({
    message: 'Nothing can be divided by 0.',
    from: 9,
    to: 16,
  });
  expect(faultsIn(define({ name: 'Test', stats, points: '9 / (Armour - 2)' }))).toEqual([
    {
      section: 'army',
      text: expect.stringContaining('Points: the formula divides by (Armour - 2), which is 0.'),
    },
  ]);
});

test('a card and its profile are flagged', () => {
  const { profile } = rulesFrom({ name: 'Test', stats, points: '12 / Armour', wounds: '4 / Armour' });
  expect(profile.card('Peasant', { armour: 0 }).flags).toEqual([
    'Wounds: division by zero',
    'Points: division by zero',
  ]);
  expect(profile.assess({ armour: 0 }).warnings[1].text).toBe(`Points: the formula ${BY_ARMOUR}`);
  expect(profile.card('Knight', { armour: 4 }).flags).toEqual([]);
});

test('the log tells of one in a roll and in an effect', () => {
  const game = playing(gameWith({ modifier: '2 / Armour' }, '1 / Armour'), [{ armour: 0 }], [{}]);
  game.play('a1', 'at:b1', [6]);
  expect(game.notes('by-zero').map(({ text }) => text)).toEqual([
    `Hit, modifier: the formula ${BY_ARMOUR}`,
    `The effect: the formula ${BY_ARMOUR}`,
  ]);
});

test('the odds come with a caution, as they do for more dice than can be thrown', () => {
  const [shoot] = rulesFrom(gameWith({ dice: '600 / Armour' })).calculations;
  expect(shoot.cautions({ armour: 0 })).toEqual([`Hit, dice: the formula ${BY_ARMOUR}`]);
  expect(shoot.cautions({ armour: 2 })).toEqual([
    'Hit can ask for 300 dice. These odds are for 200, the most that can be thrown.',
  ]);
  expect(shoot.cautions({ armour: 6 })).toEqual([]);
});
