import { describe, expect, test } from 'vitest';
import { hundredYearsWar } from '#shared/games/featherstone/featherstone';
import { battle, of, times } from '../../support/featherstone';

const knights = of('knights', 7);
const men = (count = 10, more = {}) => of('menAtArms', count, more);
const game = (red, blue, settings = {}) => battle(hundredYearsWar, [red].flat(), [blue].flat(), settings);

describe('a mounted charge', () => {
  test.each([
    ['level', 3, 'turn-ends'],
    ['level', 4, 'refuse'],
    ['uphill', 2, 'turn-ends'],
    ['uphill', 3, 'refuse'],
  ])('going in "%s", infantry who throw %i lead to "%s"', (ground, face, next) =>
    expect(game(knights, men()).charge(ground).play([face]).prompt.id).toBe(next),
  );

  test('sends those who run back a full move, with no melee', () => {
    const play = game(knights, of('archers', 20)).charge().play([1]);
    expect([play.owes('b1'), play.left('b1')]).toEqual([15, 20]);
  });

  test('always finds spears and axes standing', () => {
    expect(game(knights, men(10, { traits: { spears: true } })).charge().prompt.id).toBe('refuse');
  });

  test.each([
    ['level', 2, 'turn-ends'],
    ['level', 3, 'impetus'],
    ['uphill', 3, 'turn-ends'],
    ['uphill', 4, 'impetus'],
  ])('going in "%s", horses who throw %i lead to "%s"', (ground, face, next) =>
    expect(game(knights, men()).charge(ground).play([6], [face]).prompt.id).toBe(next),
  );

  test.each([
    [4, 9],
    [5, 10],
  ])('has impetus: a defender who throws %i leaves %i before the melee', (face, left) => {
    const play = game(knights, men()).charge().play([6], [6], [face]);
    expect([play.prompt.id, play.left('b1')]).toEqual(['blows', left]);
  });

  test('can have impetus for each rider in contact', () => {
    const play = game(knights, men(), { options: { impetus: 'figure' } })
      .charge()
      .play([6], [6], { riders: 3 }, [1, 4, 5]);
    expect(play.left('b1')).toBe(8);
  });

  test('has impetus against horsemen only if they are stationary', () => {
    expect(game(knights, knights).charge().prompt.id).toBe('impetus');
    expect(game(knights, knights).play({}, { b1: 'move' }, 'next-turn').charge().prompt.id).toBe('blows');
    expect(game(knights, knights).play({ a1: 'move' }, { b1: 'charge' }, 'a1', 'level').prompt.id).toBe(
      'blows',
    );
  });

  test('is not what a charge on foot is', () => {
    expect(game(men(), men()).charge().prompt).toMatchObject({ id: 'blows', about: { bonus: 1 } });
  });

  test('finds infantry who are already fighting standing', () => {
    const play = game([men(), knights], men(), { from: (state) => void (state.units.a1.foe = 'b1') }).charge(
      'level',
      'a2',
    );
    expect(play.prompt.id).toBe('refuse');
  });
});

describe('the melee', () => {
  test.each([
    ['archers', of('archers', 20), 4],
    ['crossbowmen', of('crossbowmen', 20), 4],
    ['men-at-arms', men(20), 6],
    ['men-at-arms with shields', men(20, { shields: true }), 8],
    ['men with a commander', { members: [men(9), men(1, { role: 'commander' })] }, 4],
    ['men with a king', { members: [men(9), men(1, { role: 'king' })] }, 5],
  ])('gives %s their dice', (_, unit, dice) => {
    expect(game(unit, men()).charge().prompt.count).toBe(dice);
  });

  test.each([
    ['knights', 4],
    ['menAtArms', 5],
    ['archers', 6],
    ['crossbowmen', 6],
    ['wagon', 5],
  ])('saves %s on %i', (type, save) => {
    const play = game(men(4), of(type, 10))
      .charge()
      .play([5], [save - 1, save, 6]);
    expect(play.left('b1') - play.state.units.b1.members[0].figuresHit).toBe(9);
  });

  test('has its fall-back roll after the saves, and wagons throw no dice', () => {
    const play = game(men(4), of('wagon', 10)).charge().play([5], [1, 5, 5], [1]);
    expect(play.prompt).toMatchObject({ id: 'fall-back', about: { figures: 9 } });
  });
});

describe('morale', () => {
  const lose = (play, figures, member = 0) =>
    play.correct(['units', 'a1', 'members', member, 'figures'], figures).play({}, {});

  test('is tested for 20% lost in a turn, to fire too', () => {
    const shot = (hits) =>
      game(of('crossbowmen', 20), men()).until('shooter').play('a1', 'b1', 'short', hits, times(hits, 1));
    expect(shot(1).prompt.id).toBe('turn-ends');
    expect(shot(2).prompt).toMatchObject({ id: 'morale', about: { causes: ['losses'] } });
  });

  test('measures the 20% against its strength as the turn began', () => {
    const play = lose(game(men(12), men()), 10).play('next-turn');
    expect(lose(play, 8).prompt.id).toBe('morale');
  });

  test('is tested when the players say that a leader has fallen', () => {
    const play = lose(game({ members: [men(), men(1, { role: 'commander' })] }, men()), 0, 1);
    expect(play.asked()).toEqual({
      rule: 'morale-test',
      text: 'a1: morale, because a leader is dead. It holds on 4+',
    });
  });

  test.each([
    ['under half strength with the heavier losses', 10, ['mauled']],
    ['at half strength', 11, undefined],
  ])('coming out of a melee %s', (_, figures, causes) => {
    const from = (state) => void Object.assign(state.units.a1.members[0], { figures, began: figures });
    const play = game(men(20), men(4), { from }).charge('wall').play([1, 1, 1], [6], [4]);
    play.play([1, 6], [1], [6]);
    expect(play.prompt.about.causes).toEqual(causes);
  });

  test('is not tested for a melee in which the enemy lost as many', () => {
    const from = (state) => void Object.assign(state.units.a1.members[0], { figures: 10, began: 10 });
    const play = game(men(20), men(6), { from }).charge('wall').play([1, 1, 1], [1], [4], [1, 6], [1], [6]);
    expect(play.prompt.id).toBe('turn-ends');
  });

  test.each([
    [3, 12],
    [4, 0],
  ])('on a %i the group goes back %i inches, and tests once only', (face, back) => {
    const play = lose(game(knights, men()), 2).play([face]);
    expect([play.owes('a1'), play.prompt.id]).toEqual([back, 'turn-ends']);
  });

  test.each([
    [true, 10, 3],
    [true, 11, 4],
    [false, 10, 4],
  ])('English %s, 5 figures against %i hold on %i', (english, enemy, needs) => {
    expect(lose(game(men(), men(enemy), { english }), 5).prompt.reading.from).toBe(needs);
  });

  test('takes its odds from the melee, and a unit falls back once, by the longest distance', () => {
    const play = game(men(4), [men(4), men(40)], { english: true })
      .charge('wall')
      .play([1], [2], [1], [1], [6]);
    expect([play.owes('a1'), play.prompt.reading.from]).toEqual([6, 3]);
    expect(play.play([1]).asked().text).toBe('Turn 1 is over. Move back: a1 12″.');
  });
});
