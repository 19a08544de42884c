import { describe, expect, test } from 'vitest';
import { copy } from '#shared/base/json';
import { plainAnswer } from '#shared/engine/answers';
import { outcomes } from '#shared/engine/odds';
import { ancients, horseAndMusket, hundredYearsWar } from '#shared/games/featherstone/featherstone';
import { battle, of, times } from '../../support/featherstone';

const foot = (count = 20) => of('heavyInfantry', count);
const fight = (red, blue, ground = 'level', options = {}) =>
  battle(ancients, [red], [blue], { options }).charge(ground);
const left = (game) => [game.left('a1'), game.left('b1')];

describe('an ancient melee', () => {
  test('has a die for 5 figures, shock for the side that began it, and kills half the total, rounded down', () => {
    expect(left(fight(foot(15), foot(10)).play([1, 2, 3], [4, 5]))).toEqual([11, 6]);
  });

  test.each(['uphill', 'wall'])('has no shock for a charge that goes in "%s"', (ground) => {
    expect(left(fight(foot(15), foot(10), ground).play([1, 2, 3], [4, 5]))).toEqual([11, 7]);
  });

  test('can be put on points', () => {
    expect(fight(foot(15), foot(), 'level', { meleeDice: 'points' }).prompt.count).toBe(6);
  });

  test('sends the lower of die times survivors back 6 inches, and ends', () => {
    const game = fight(foot(), foot(10)).play(times(4, 1), [2, 2], [2], [5]);
    expect(game.told()).toContain('b1: beaten by 36 to 30, and must fall back 6″.');
    expect([game.owes('a1'), game.owes('b1')]).toEqual([0, 6]);
    expect(game.play('next-turn').moves('a1')).toEqual(['free', 'charge']);
  });

  test('goes on after a tie, without moves and without shock', () => {
    const game = fight(foot(), foot()).play(times(4, 1), times(4, 2), [3], [3], 'next-turn');
    expect(game.prompt).toMatchObject({ id: 'blows', count: 3, about: { bonus: 0 } });
  });

  test('is lost without a roll by a side with no survivors', () => {
    const game = fight(foot(), foot(3)).play(times(4, 6), [6]);
    expect(left(game)).toEqual([17, 0]);
    expect(game.notes('melee-won')).toEqual([{ side: 0 }]);
  });

  test('is won by nobody when both sides are wiped out', () => {
    expect(fight(foot(2), foot(2)).play([6], [6]).notes('nobody-wins')).toHaveLength(1);
  });
});

describe('elephants and chariots', () => {
  test.each([
    ['elephant', [3, 3], 5],
    ['chariot', [3], 2],
  ])('an %s throws its own dice at +2, in place of shock', (type, faces, kills) => {
    expect(fight(of(type), foot()).play(faces).state.units.b1.members[0].figuresHit).toBe(kills);
  });

  test('have the +2 when they are charged too, and die only to a further 6', () => {
    const game = fight(foot(5), of('chariot', 2)).play([5], [6, 5, 4], [1, 1]);
    expect(left(game)).toEqual([2, 1]);
  });
});

describe('several units on a side', () => {
  const pooled = () =>
    battle(ancients, [foot(8), foot(7)], [foot()]).play(
      { a1: 'charge', a2: 'charge' },
      'b1',
      'level',
      'b1',
      'uphill',
    );

  test('pool their figures, and their owner shares out the losses', () => {
    const game = pooled().play([1, 1, 1], [3, 3, 2, 2]);
    expect(game.prompt).toMatchObject({ id: 'share', side: 0, questions: [{ initial: 3, min: 0, max: 5 }] });
    game.play({ share: 1 }, [1], [6]);
    expect([game.left('a1'), game.left('a2'), game.left('b1')]).toEqual([7, 3, 17]);
    expect([game.owes('a1'), game.owes('a2')]).toEqual([6, 6]);
  });

  test('cannot be given more losses than they have figures', () => {
    expect(pooled().play([1, 1, 1], times(4, 6)).prompt.questions[0]).toMatchObject({ min: 5, max: 8 });
  });

  test('bring no shock when they join a melee that the enemy began', () => {
    const game = battle(ancients, [foot()], [foot(), foot()]).play(
      { a1: 'charge' },
      'b1',
      'level',
      { b2: 'charge' },
      'a1',
      'level',
    );
    expect(game.prompt.about.bonus).toBe(1);
    expect(game.play(times(4, 1), {}).prompt).toMatchObject({ count: 8, about: { bonus: 0 } });
  });
});

test.each([
  ['infantry', 22, 4],
  ['cavalry', 11, 4],
  ['artillery', 4, 2],
  ['artillery', 1, 1],
])('in horse and musket, %s × %i throw %i dice on their points', (type, count, dice) => {
  expect(battle(horseAndMusket, [of(type, count)], [of('cavalry', 9)]).charge().prompt.count).toBe(dice);
});

describe('the odds of a charge', () => {
  /** Plays the rest of the melee phase over every way that its dice can fall. */
  function played(rules, game, ground) {
    game.play(ground);
    while (game.prompt.type === 'facts') game.play({});
    const start = copy(game.state);
    const ends = outcomes(
      function* () {
        const state = copy(start);
        while (state.phase === 'melee') yield* rules.game.step(state, game.setup);
        const beaten = (id) => state.units[id].owes > 0 || state.units[id].members[0].figures === 0;
        return beaten('a1') === beaten('b1') ? 'neither' : beaten('b1') ? 'win' : 'lose';
      },
      undefined,
      { decide: (prompt) => plainAnswer(prompt).facts },
    );
    return Object.fromEntries(ends.map(({ value, chance }) => [value, chance]));
  }

  test('are those of playing it out, in ancients', () => {
    const declared = () => battle(ancients, [foot(6)], [of('chariot')]).play({ a1: 'charge' }, 'b1');
    const odds = declared().odds();
    const level = played(ancients, declared(), 'level');
    expect(odds['On the level: wins the melee']).toBeCloseTo(level.win, 12);
    expect(odds['On the level: loses the melee']).toBeCloseTo(level.lose, 12);
    expect(odds['Uphill: wins the melee']).toBeCloseTo(played(ancients, declared(), 'uphill').win, 12);
    expect(declared().play('level').odds()['Red wins the melee']).toBeCloseTo(level.win, 12);
  });

  test('are those of playing it out, through standing, refusing, impetus and saves', () => {
    const declared = () =>
      battle(hundredYearsWar, [of('knights', 2)], [of('menAtArms', 2)]).play({ a1: 'charge' }, 'b1');
    const odds = declared().odds();
    const level = played(hundredYearsWar, declared(), 'level');
    expect(odds['On the level: the infantry run']).toBeCloseTo(1 / 2, 12);
    expect(odds['On the level: the horses refuse']).toBeCloseTo(1 / 6, 12);
    expect(odds['On the level: wins the melee'] + 1 / 2).toBeCloseTo(level.win, 12);
    expect(odds['On the level: loses the melee']).toBeCloseTo(level.lose, 12);
    expect(odds['Uphill: wins, or they run']).toBeCloseTo(
      played(hundredYearsWar, declared(), 'uphill').win,
      12,
    );
  });
});
