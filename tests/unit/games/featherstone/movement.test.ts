import { describe, expect, test } from 'vitest';
import { ancients, horseAndMusket, hundredYearsWar, modern } from '#shared/games/featherstone/featherstone';
import { battle, of } from '../../support/featherstone';

const RULES = { ancients, hundredYearsWar, horseAndMusket, modern };

test.each([
  ['ancients', 'heavyInfantry', '6″, road 9″, rough 3″'],
  ['ancients', 'lightInfantry', '9″, road 12″, rough 4.5″'],
  ['ancients', 'heavyCavalry', '9″, road 12″, no woods'],
  ['ancients', 'lightCavalry', '12″, road 15″, no woods'],
  ['ancients', 'elephant', '12″, road 15″'],
  ['ancients', 'chariot', '12″, road 15″'],
  ['hundredYearsWar', 'archers', '15″, road 18″; 7.5″ and still fire'],
  ['hundredYearsWar', 'crossbowmen', '15″, road 18″; moves or fires'],
  ['hundredYearsWar', 'menAtArms', '12″, road 15″'],
  ['hundredYearsWar', 'knights', 'walk 9″, trot 12″, gallop 18″, road +3″'],
  ['hundredYearsWar', 'wagon', '12″, road 15″'],
  ['horseAndMusket', 'infantry', '6″, road 9″, rough 3″; moves or fires'],
  ['horseAndMusket', 'cavalry', '12″, road 15″, rough 6″'],
  ['horseAndMusket', 'artillery', '6″, road 9″, rough 3″; 3″ and still fire'],
  ['modern', 'infantry', '12″, rough 6″, obstacle −3″; 6″ and still fire'],
  ['modern', 'machineGunTeam', '6″, rough 3″, obstacle −3″; moves or fires'],
  ['modern', 'mortarTeam', '6″, rough 3″, obstacle −3″; moves or fires'],
  ['modern', 'antiTankTeam', '6″, rough 3″, an obstacle costs a turn; moves or fires'],
  ['modern', 'heavyTank', '9″, rough 4.5″, ignores obstacles'],
  ['modern', 'lightTank', '12″, rough 6″, ignores obstacles'],
  ['modern', 'truck', '12″, off the road 6″'],
  ['modern', 'armouredCar', '15″, rough 7.5″'],
  ['modern', 'scoutCar', '15″, rough 7.5″'],
  ['modern', 'observer', '12″, rough 6″, obstacle −3″'],
])('in %s, %s move %s', (set, type, allowance) => {
  expect(battle(RULES[set], [of(type)], []).row('a1')).toBe(`a1 (${allowance})`);
});

test('house rules change the allowance', () => {
  const options = { heavyInfantryMove: 8, roadBonus: 4, roughShare: 25 };
  expect(battle(ancients, [of('heavyInfantry')], [], { options }).row('a1')).toBe(
    'a1 (8″, road 12″, rough 2″)',
  );
});

test('a mixed unit moves as its slowest troops', () => {
  const mixed = { members: [of('lightCavalry', 5), of('heavyInfantry', 5)] };
  expect(battle(ancients, [mixed], []).row('a1')).toContain('(6″');
});

test.each([
  ['ancients', 'lightInfantry', 'free', 1],
  ['hundredYearsWar', 'archers', 'stay', 2],
  ['hundredYearsWar', 'archers', 'short', 1],
  ['hundredYearsWar', 'archers', 'move', 0],
  ['hundredYearsWar', 'crossbowmen', 'stay', 1],
  ['hundredYearsWar', 'crossbowmen', 'move', 0],
  ['horseAndMusket', 'infantry', 'stay', 1],
  ['horseAndMusket', 'infantry', 'move', 0],
  ['horseAndMusket', 'artillery', 'short', 1],
  ['horseAndMusket', 'artillery', 'move', 0],
  ['modern', 'infantry', 'short', 1],
  ['modern', 'infantry', 'move', 0],
  ['modern', 'machineGunTeam', 'stay', 1],
  ['modern', 'machineGunTeam', 'move', 0],
  ['modern', 'antiTankTeam', 'stay', 1],
  ['modern', 'antiTankTeam', 'move', 0],
  ['modern', 'lightTank', 'free', 1],
])('in %s, %s whose move is "%s" have %i shots', (set, type, move, shots) => {
  const unarmed = {
    ancients: 'heavyInfantry',
    hundredYearsWar: 'wagon',
    horseAndMusket: 'cavalry',
    modern: 'truck',
  }[set];
  const game = battle(RULES[set], [of(type)], [of(unarmed)]).play({ a1: move }, {});
  if (game.prompt.id !== 'turn-ends') game.play('a1');
  let taken = 0;
  for (; game.prompt.id === 'target'; taken++) game.play('holds');
  expect(taken).toBe(shots);
});

test('after a gallop a horse walks for a turn', () => {
  const game = battle(hundredYearsWar, [of('knights', 7)], []).play({ a1: 'gallop' }, 'next-turn');
  expect(game.moves('a1')).toEqual(['stay', 'move', 'charge']);
  expect(game.row('a1')).toContain('walk 9″ after its gallop');
  expect(game.play({ a1: 'move' }, 'next-turn').moves('a1')).toContain('gallop');
});

test('an anti-tank team loses a turn at an obstacle', () => {
  const game = battle(modern, [of('antiTankTeam')], [of('truck')]).play({ a1: 'obstacle' }, {}, 'next-turn');
  expect(game.moves('a1')).toEqual(['crossing']);
  expect(game.play({}, {}, 'next-turn', {}, {}).offered()).toContain('a1');
});

test('a tank removes the infantry that it drives over, and no vehicles', () => {
  const game = battle(modern, [of('heavyTank')], [of('infantry', 9), of('truck'), of('machineGunTeam')]).play(
    { a1: 'overrun' },
  );
  expect(game.prompt.questions.map(({ id }) => id)).toEqual(['b1', 'b3']);
  game.play({ b1: 4 });
  expect([game.left('b1'), game.left('b3')]).toEqual([5, 1]);
});

describe('a charge', () => {
  const game = () =>
    battle(horseAndMusket, [of('infantry', 20)], [of('infantry', 20)]).play({ a1: 'charge' });

  test('that falls short has still cost its fire', () => {
    expect(game().play('falls-short', {}).offered()).toEqual(['cease-fire', 'b1']);
  });

  test('can be thought better of', () => {
    expect(game().play('b1', 'think-again', 'stays', {}).offered()).toEqual(['cease-fire', 'a1', 'b1']);
  });

  test('pins its target, which neither moves nor fires', () => {
    expect(game().play('b1', 'level').prompt.id).toBe('blows');
  });
});
