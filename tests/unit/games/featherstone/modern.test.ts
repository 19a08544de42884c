import { describe, expect, test } from 'vitest';
import { modern } from '#shared/games/featherstone/featherstone';
import { battle, of } from '../../support/featherstone';

const rifles = (count = 9) => of('infantry', count);
const observer = of('observer');
const watched = (type) => ({ members: [observer, of(type)] });

/** Red's first unit has the only marker. */
function firing(red, blue, options = {}) {
  const from = (state) => void Object.assign(state, { phase: 'fire', markers: ['a1'], passed: [true, true] });
  return battle(modern, [red].flat(), [blue].flat(), { options, from });
}

/** Plays on to the same unit's shot in the next turn, against an enemy that cannot fire. */
const again = (game) => game.until('marker').play('a1').until('target');

describe('fire markers', () => {
  const marked = () => battle(modern, [rifles(3), rifles()], [rifles(), rifles()]).play({}, {}, [2], [5]);

  test('are placed in turn after a roll-off, and a side may stop', () => {
    const game = marked();
    expect(game.prompt).toMatchObject({ id: 'marker', side: 1 });
    game.play('b2', 'a1', 'no-more', 'a2');
    expect(['b2', 'a1', 'a2', 'b1'].map((id) => game.seen(id).tags)).toEqual([
      ['marker 1'],
      ['marker 2'],
      ['marker 3'],
      [],
    ]);
    expect(game.prompt.about.unit).toBe('b2');
  });

  test('cost a unit its shot if it is destroyed first', () => {
    const game = marked().play('b2', 'a1', 'no-more', 'a2', 'a1', [5, 1, 1]);
    expect(game.told()).toContain('Marker 2, a1: destroyed before it could fire.');
    expect(game.prompt.about.unit).toBe('a2');
  });
});

test.each([
  [rifles(), '12″'],
  [of('machineGunTeam'), '15″'],
  [of('machineGunTeam', 1, { weapon: 'heavyMachineGun' }), '24″'],
  [of('antiTankTeam'), '24″'],
  [of('lightTank'), '36″'],
  [watched('mortarTeam'), 'the whole table'],
  [watched('lightGun'), 'whatever an observer sees'],
])('%j reaches %s', (unit, reach) => {
  expect(firing(unit, rifles()).asked().text).toContain(`reaching ${reach}.`);
});

describe('small arms', () => {
  test('rifles throw a die for 3 figures, and each 5+ removes a group of 3', () => {
    expect(firing(rifles(10), rifles()).play('b1', [4, 5, 6]).left('b1')).toBe(3);
  });

  test('a success can be made to remove one figure', () => {
    expect(firing(rifles(), rifles(), { modernKill: 'figure' }).play('b1', [4, 5, 6]).left('b1')).toBe(7);
  });

  test('cover can be made to count against rifles', () => {
    expect(firing(rifles(), rifles(), { rifleCover: 'on' }).play('b1', 'cover', [4, 5, 6]).left('b1')).toBe(
      6,
    );
  });

  test.each([
    ['open', 3],
    ['cover', 6],
  ])('machine guns throw a die each, and in the %s leave %i', (cover, left) => {
    expect(firing(of('machineGunTeam', 3), rifles()).play('b1', cover, [4, 5, 6]).left('b1')).toBe(left);
  });

  test.each(['machineGunTeam', 'antiTankTeam', 'mortarTeam', 'truck'])('a success removes one %s', (type) => {
    expect(firing(rifles(), of(type, 2)).play('b1', [1, 1, 5]).left('b1')).toBe(1);
  });

  test('cannot harm tanks, armoured cars, scout cars or off-table guns', () => {
    const targets = ['heavyTank', 'lightTank', 'armouredCar', 'scoutCar', 'lightGun', 'truck'].map((type) =>
      of(type),
    );
    expect(firing(rifles(), targets).offered()).toEqual(['holds', 'b6']);
    expect(firing(of('machineGunTeam'), targets).offered()).toEqual(['holds', 'b6']);
  });
});

describe.each(['antiTankTeam', 'heavyTank'])('the gun of the %s', (type) => {
  test.each([
    ['open', 5],
    ['cover', 6],
  ])('hits a target in the %s on %i', (cover, needs) => {
    expect(firing(of(type), of('truck')).play('b1', cover, [needs]).prompt.id).toBe('knock-out');
    expect(firing(of(type), of('truck')).play('b1', cover, [needs - 1]).prompt.id).toBe('turn-ends');
  });

  test.each([
    ['heavyTank', 5],
    ['lightTank', 4],
    ['armouredCar', 3],
    ['scoutCar', 3],
    ['truck', 3],
  ])('knocks out a %s on %i', (target, needs) => {
    expect(
      firing(of(type, 2), of(target, 3))
        .play('b1', 'open', [6, 6], [needs - 1, needs])
        .left('b1'),
    ).toBe(2);
  });
});

describe('a mortar', () => {
  test('needs an observer', () => {
    expect(firing(of('mortarTeam'), rifles()).prompt.id).toBe('turn-ends');
    expect(firing([of('mortarTeam'), observer], rifles()).prompt.id).toBe('target');
  });

  test.each([
    [4, [9, 1]],
    [5, [4, 0]],
  ])('on a %i leaves %j of infantry and a tank under its disc', (face, left) => {
    const game = firing(watched('mortarTeam'), [rifles(), of('heavyTank')]).play(
      'b1',
      { under: 5, others: true },
      { b2: 1 },
      [face],
    );
    expect([game.left('b1'), game.left('b2')]).toEqual(left);
  });

  test('throws for every shot', () => {
    const game = firing(watched('mortarTeam'), of('truck', 5)).play('b1', { under: 1 }, [6]);
    expect(again(game).play('b1', {}).prompt.id).toBe('on-target');
  });
});

describe('an off-table gun', () => {
  const trucks = [of('truck', 5), of('truck', 5)];
  const ranged = (red = watched('lightGun'), face = 5) =>
    firing(red, trucks).play('b1', { under: 1 }, [face]);

  test.each([
    ['lightGun', '3″ disc'],
    ['heavyGun', '4″ disc'],
    ['mortarTeam', '3″ disc'],
  ])('%s has a %s', (type, disc) => {
    expect(firing(watched(type), trucks).play('b1').asked().text).toContain(disc);
  });

  test('ranges in on 5+, and then hits the same spot with no roll', () => {
    expect(again(ranged()).play('b1', { under: 2 }).left('b1')).toBe(2);
    expect(again(ranged(undefined, 4)).play('b1', { under: 2 }).prompt.id).toBe('on-target');
  });

  test('ranges in again for a new target, or one that has moved', () => {
    expect(again(ranged()).play('b2', {}).prompt.id).toBe('on-target');
    expect(again(ranged()).play('b1', { sameSpot: false }).prompt.id).toBe('on-target');
  });

  test('ranges in again, through another observer, when its own is killed', () => {
    const from = (state) =>
      void Object.assign(state, { phase: 'fire', markers: ['a1', 'b2'], passed: [true, true] });
    const game = battle(modern, [watched('lightGun'), observer], [trucks[0], rifles(3)], { from });
    game.play('b1', { under: 1 }, [5], 'a1', [5]);
    expect(game.each('a1')).toEqual([0, 1]);
    expect(game.told()).toContain('a1: its observer is dead, so it must range in again.');
    expect(game.play('next-turn', {}, { b2: 'move' }, 'a1', 'b1', {}).prompt.id).toBe('on-target');
  });

  test('cannot fire at the table with no observer', () => {
    expect(firing(of('lightGun'), [rifles(), of('heavyGun')]).offered()).toEqual(['holds', 'battery-b2']);
  });

  test.each([
    [[[4]], [1, 1]],
    [
      [[5], [4]],
      [1, 1],
    ],
    [
      [[5], [5]],
      [1, 0],
    ],
  ])('in counter-battery fire, %j leaves observer and gun at %j', (rolls, left) => {
    expect(
      firing(watched('lightGun'), watched('heavyGun'))
        .play('battery-b1', ...rolls)
        .each('b1'),
    ).toEqual(left);
  });
});

describe('a melee', () => {
  const fight = (red, blue, ground = 'open') => battle(modern, [red], [blue]).charge(ground);

  test('has a die for 3 figures, and each 5+ knocks out a group', () => {
    const game = fight(rifles(10), rifles(7)).play([4, 5, 6], [5, 1]);
    expect([game.left('a1'), game.left('b1'), game.prompt.id]).toEqual([7, 1, 'turn-ends']);
  });

  test('needs a 6 against a defender under cover', () => {
    const game = fight(rifles(), rifles(), 'cover').play([4, 5, 6], [5, 1, 1]);
    expect([game.left('a1'), game.left('b1')]).toEqual([6, 6]);
  });

  test.each(['machineGunTeam', 'antiTankTeam'])('has a die for each %s', (type) => {
    expect(fight(rifles(), of(type, 2)).play([1, 1, 5], [1, 1]).left('b1')).toBe(1);
  });

  test('leaves out vehicles', () => {
    const game = battle(modern, [rifles(), of('scoutCar')], [of('truck'), rifles()]);
    expect(game.moves('a2')).toEqual(['free']);
    expect(game.play({ a1: 'charge' }).offered()).toEqual(['falls-short', 'stays', 'b2']);
  });

  test('goes on until a side moves away', () => {
    const next = () => fight(rifles(3), rifles(3)).play([1], [1], 'next-turn');
    expect(next().play({}, {}).prompt.id).toBe('close-combat');
    expect(next().play({ a1: 'move' }, { b1: 'move' }).prompt.id).toBe('turn-ends');
  });

  test('gives its odds before the charge', () => {
    const odds = battle(modern, [rifles(3)], [rifles(3)])
      .play({ a1: 'charge' }, 'b1')
      .odds();
    expect(odds['In the open: loses fewer']).toBeCloseTo((1 / 3) * (2 / 3), 12);
    expect(odds['Under cover: loses more']).toBeCloseTo((1 / 3) * (5 / 6), 12);
  });
});

test('fire at what an off-table gun has on the table is said to be at its observer', () => {
  const battery = { name: 'Battery', members: [of('observer'), of('lightGun')] };
  const game = battle(modern, [of('infantry', 3)], [battery])
    .play({})
    .play({});
  game.play([6], [1], 'a1', 'no-more');
  const words = modern.game.words(game.setup);
  expect(words.option(game.prompt, game.prompt.options[1])).toBe('Observer of Battery');
  expect(game.play('b1').asked().text).toContain('a1 at Observer of Battery');
  expect(game.play([6]).told()).toContain('Observer of Battery: 1 destroyed.');
});
