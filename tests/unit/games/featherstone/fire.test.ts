import { describe, expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { distribution } from '#shared/engine/odds';
import { ancients, horseAndMusket, hundredYearsWar } from '#shared/games/featherstone/featherstone';
import { battle, of, times } from '../../support/featherstone';

const RULES = { ancients, hundredYearsWar, horseAndMusket };
const aim = (rules, shooter, target, options = {}) =>
  battle(rules, [shooter], [target], { options }).until('shooter').play('a1', 'b1');
const bows = (count = 20) => of('lightInfantry', count);
const foot = of('heavyInfantry', 30);

test.each([
  ['ancients', 'bow', [3, 9, 15]],
  ['ancients', 'crossbow', [3, 9, 15]],
  ['ancients', 'sling', [3, 9, 15]],
  ['ancients', 'javelin', [3, 6, 9]],
  ['ancients', 'pilum', [3]],
  ['ancients', 'spear', [3]],
  ['hundredYearsWar', 'bow', [6, 12, 18]],
  ['hundredYearsWar', 'crossbow', [6, 12, 18]],
  ['horseAndMusket', 'musket', [6, 12, 18]],
])('in %s the bands of a %s end at %j, each limit inside its band', (set, weapon, limits) => {
  const volley = RULES[set].calculations.find(({ id }) => id === 'volley');
  const options = withInitials(RULES[set].options);
  const bandAt = (range) => volley.run({ figures: 5, weapon, range }, options).next().value.about?.band;
  const names = ['short', 'medium', 'long'].slice(0, limits.length);
  expect(limits.map(bandAt)).toEqual(names);
  expect(limits.map((limit) => bandAt(limit + 0.01))).toEqual([...names.slice(1), undefined]);
});

describe('a volley', () => {
  test.each([
    ['short', 10],
    ['medium', 7],
    ['long', 4],
  ])('at %s range takes its number off each die, none below 0', (band, kills) => {
    expect(aim(ancients, bows(), foot).play(band, [1, 3, 4, 6]).left('b1')).toBe(30 - kills);
    expect(
      aim(horseAndMusket, of('infantry', 20), of('cavalry', 30)).play(band, [1, 3, 4, 6]).left('b1'),
    ).toBe(30 - kills);
  });

  test.each([
    ['drop', 14, 2],
    ['drop', 1, 1],
    ['round', 12, 2],
    ['round', 13, 3],
    ['up', 10, 2],
    ['up', 11, 3],
  ])('with partial groups on "%s", %i figures throw %i dice', (partialGroups, figures, dice) => {
    expect(aim(ancients, bows(figures), foot, { partialGroups }).play('short').prompt.count).toBe(dice);
  });

  test('kills no more than are there, counting those already hit', () => {
    const game = battle(ancients, [bows(), bows()], [of('heavyInfantry', 6)]).until('shooter');
    game.play('a1', 'b1', 'short', [2, 2, 2, 2], 'a2', 'b1', 'short', times(4, 6));
    expect(game.notes('kills').map(({ count }) => count)).toEqual([4, 2]);
  });

  test('is simultaneous: those who are hit still fire', () => {
    const game = aim(ancients, bows(), bows(10)).play('short', times(4, 6));
    expect(game.seen('b1').tags).toEqual(['10 hit']);
    game.play('b1', 'a1', 'short', [6, 6]);
    expect([game.left('a1'), game.left('b1')]).toEqual([10, 0]);
  });

  test('takes the command figures last, and they fire like any other', () => {
    const led = {
      members: [
        of('lightInfantry', 1, { role: 'officer' }),
        of('lightInfantry', 1, { role: 'colours' }),
        bows(8),
      ],
    };
    expect(aim(ancients, led, foot).play('short').prompt.count).toBe(2);
    expect(aim(ancients, bows(), led).play('short', [6, 5, 1, 1], 'cease-fire').each('b1')).toEqual([
      1, 0, 0,
    ]);
  });

  test('is not spent on a target that is out of range', () => {
    expect(aim(ancients, bows(), foot).play('out-of-range').prompt.id).toBe('target');
  });

  test('is neither fired into a melee nor out of one', () => {
    const game = battle(ancients, [bows(), bows()], [bows(), foot]).play({ a1: 'charge' }, 'b1', 'level', {});
    expect(game.offered()).toEqual(['cease-fire', 'a2']);
    expect(game.play('a2').offered()).toEqual(['holds', 'b2']);
  });

  test('comes from light troops, and from any others that are given a missile', () => {
    const units = [
      bows(),
      of('lightCavalry'),
      of('heavyInfantry'),
      of('heavyCavalry'),
      of('chariot', 1, { weapon: 'javelin' }),
    ];
    expect(battle(ancients, units, [foot]).until('shooter').offered()).toEqual([
      'cease-fire',
      'a1',
      'a2',
      'a5',
    ]);
  });
});

describe('each hit on an elephant or a chariot is rolled again', () => {
  const shoot = (type, faces) => aim(ancients, bows(5), of(type, 3)).play('short', [faces.length + 1], faces);

  test.each(['elephant', 'chariot'])('and a 6 kills the %s', (type) => {
    const game = shoot(type, [6, 4, 1, 6]);
    expect([game.left('b1'), game.owes('b1')]).toEqual([1, 0]);
  });

  test('and a 5 stampedes an elephant one full move, but not a chariot', () => {
    expect(shoot('elephant', [5, 5]).asked().text).toBe('Turn 1 is over. Move back: b1 12″.');
    expect(shoot('chariot', [5, 5]).owes('b1')).toBe(0);
  });

  test('and a dead elephant does not stampede', () => {
    expect(shoot('elephant', [6, 6, 6, 5]).notes('stampede')).toEqual([]);
  });

  test('and a result entered by hand is followed by the question of a stampede', () => {
    const entered = (type, kills) => aim(ancients, bows(5), of(type, 3)).play('short').enterResult(kills);
    expect(entered('elephant', 1).asked().text).toBe('b1: did a hit start a stampede?');
    expect(['yes', 'no'].map((answer) => entered('elephant', 1).play(answer).owes('b1'))).toEqual([12, 0]);
    expect([entered('elephant', 3).prompt.id, entered('chariot', 1).prompt.id]).toEqual([
      'objective',
      'turn-ends',
    ]);
  });

  test('and the odds are those of a kill', () => {
    const { attempt } = aim(ancients, bows(5), of('elephant')).play('long').prompt;
    const survives = (3 + 5 / 6 + (5 / 6) ** 2 + (5 / 6) ** 3) / 6;
    expect(distribution(attempt.rest)[0]).toBeCloseTo(survives, 12);
  });
});

test.each([
  ['short', 3, 4],
  ['medium', 4, 5],
  ['long', 5, 6],
])('Hundred Years War arrows at %s range hit on %i and are saved on %i', (band, hit, save) => {
  const game = aim(hundredYearsWar, of('crossbowmen', 20), of('menAtArms', 20)).play(band, [
    hit - 1,
    hit,
    hit,
    6,
  ]);
  expect(game.prompt.side).toBe(1);
  expect(game.play([save - 1, save, 1]).left('b1')).toBe(18);
});

describe('a cannon', () => {
  const gun = of('artillery');
  const horse = of('cavalry', 20);

  test('reaches 36 inches, with a 3-inch circle', () => {
    const game = battle(horseAndMusket, [gun], [horse]).until('shooter').play('a1');
    expect(game.asked().text).toContain('36″');
    expect(game.play('b1').asked().text).toContain('3″ circle');
  });

  test.each([
    [8, [2, 3], 5],
    [4, [6, 6], 4],
  ])('with %i under the circle and %j thrown kills %i', (under, faces, kills) => {
    expect(aim(horseAndMusket, gun, horse).play({ under }, faces).left('b1')).toBe(20 - kills);
  });

  test('catches other units under the circle, the target first', () => {
    const game = battle(horseAndMusket, [gun], [horse, horse])
      .until('shooter')
      .play('a1', 'b2', { under: 3, others: true }, { b1: 6 }, [4, 3]);
    expect([game.left('b1'), game.left('b2')]).toEqual([16, 17]);
  });

  test.each([
    ['open', [[4]], 2, 8],
    ['open', [[5], [5]], 1, 4],
    ['open', [[5], [4]], 2, 7],
    ['open', [[5], [3]], 2, 8],
    ['cover', [[5]], 2, 8],
    ['cover', [[6], [5]], 1, 4],
  ])('against two guns in the %s, %j leaves %i guns and %i crew', (cover, rolls, guns, crew) => {
    const game = aim(horseAndMusket, gun, of('artillery', 2)).play(cover, ...rolls, 'cease-fire');
    expect(game.seen('b1').tracks.map(({ left }) => left)).toEqual([crew, guns]);
  });

  test.each([
    [0, ['yes'], 2, 7],
    [0, ['no'], 2, 8],
    [1, [], 1, 4],
  ])(
    'with %i entered by hand, then %j of a crewman, leaves %i guns and %i crew',
    (result, said, guns, crew) => {
      const game = aim(horseAndMusket, gun, of('artillery', 2)).play('open').enterResult(result);
      game.play(...said, 'cease-fire');
      expect(game.seen('b1').tracks.map(({ left }) => left)).toEqual([crew, guns]);
    },
  );

  test('fires once for each gun that has a man left, even one knocked out in the same turn', () => {
    const game = aim(horseAndMusket, gun, of('artillery', 2)).play('open', [6], [6], 'b1');
    expect(game.prompt.about.of).toBe(2);
    game.correct(['units', 'b1', 'members', 0, 'figures'], 1);
    expect(game.prompt.about.of).toBe(1);
  });

  test('has the crew that its profile or the house rules give it', () => {
    const game = battle(horseAndMusket, [gun, of('artillery', 1, { crew: '2' })], [], {
      options: { gunCrew: 6 },
    });
    expect([game.left('a1'), game.left('a2')]).toEqual([6, 2]);
  });
});
