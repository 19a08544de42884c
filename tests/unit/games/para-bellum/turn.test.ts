import { describe, expect, test } from 'vitest';
import { paraBellum } from '#shared/games/para-bellum/para-bellum';
import { battle, ordered, RIFLE, watched } from '../../support/army-games';
import { setupOf } from '../../support/script';

const units = (count) => Array.from({ length: count }, () => ({}));
const opening = (red, blue, options) => watched(paraBellum, setupOf(paraBellum, [red, blue], options));
const offeredPoints = (game) => game.prompt.questions.map(({ initial }) => initial);
const pointsOf = (game) => game.view().sides.map(({ counters }) => counters[0].value);

test('a roll-off picks the first player of turn 1', () => {
  expect(opening(units(1), units(1)).play([3], [3], [1], [2], {}).asks()).toEqual(['activate', 1]);
});

describe('Command Points', () => {
  test('come from each living HQ model: its own value, or else the usual 3', () => {
    const red = [{ hq: true, count: 2 }, { hq: true, command: 5 }, { command: 4 }];
    const game = opening(red, units(1)).play([6], [1]);
    expect(offeredPoints(game)).toEqual([11, 0]);
    expect(offeredPoints(game.correct(['units', 'a1', 'members', 0, 'count'], 1))).toEqual([8, 0]);
    expect(offeredPoints(opening(red, units(1), { command: 1 }).play([6], [1]))).toEqual([7, 0]);
  });

  test('can be typed over, and do not carry over', () => {
    const game = battle([{ hq: true }], units(1), {}, [7, 2]);
    expect(pointsOf(game)).toEqual([7, 2]);
    expect(pointsOf(game.play('finish', 'finish', 'next-turn', {}))).toEqual([3, 0]);
  });

  test.each([
    [{}, ['order'], 8, 2],
    [{ orderCost: 2 }, ['order'], 7, 2],
    [{}, ['spend-more', { points: 3 }], 6, 2],
    [{ extraPoints: 'actions' }, ['spend-more', { points: 3 }], 6, 4],
  ])('under %j, %j leaves %i and gives %i Short actions', (options, script, left, actions) => {
    const game = battle(units(1), units(1), options).play('a1', ...script);
    expect([pointsOf(game)[0], game.state.activation.actions]).toEqual([left, actions]);
  });
});

describe('an order', () => {
  const acting = (options) =>
    battle([{ equipment: [RIFLE], movement: 6 }], units(1), options).play('a1', 'order');
  const labels = (game) =>
    game.prompt.options.map((option) => paraBellum.game.words(game.setup).option(game.prompt, option));

  test('offers a move of MVT, a run of three times that, and the attacks', () => {
    expect(labels(acting())).toEqual([
      'End the activation',
      'Move 6″ (Short)',
      'Fight (Short)',
      'Run 18″ (Long)',
      'Aimed fire, +1 to hit (Long)',
      'Shoot at b1 (Short)',
    ]);
    expect(labels(acting({ runMultiplier: 2 }))).toContain('Run 12″ (Long)');
  });

  test('is one Long action, or at most two Short', () => {
    expect(acting().play('run').asks()).toEqual(['activate', 1]);
    const game = acting().play('move');
    expect(game.offered()).toEqual(['done', 'move', 'fight', 'shoot:b1']);
    expect(game.play('move').asks()).toEqual(['activate', 1]);
  });

  test('allows one shot and one fight at most, unless a house rule says otherwise', () => {
    expect(acting().play('shoot:b1', {}, 0).offered()).toEqual(['done', 'move', 'fight']);
    expect(acting().play('fight', 'b1', {}, 0, {}, 0).offered()).toEqual(['done', 'move', 'shoot:b1']);
    expect(acting({ attackOnce: false }).play('shoot:b1', {}, 0).offered()).toContain('shoot:b1');
  });

  test("offers the players' own actions", () => {
    const ownActions = [{ name: 'Dig in', length: 'long', effect: 'gains cover' }, { name: 'Reload' }];
    expect(labels(acting({ ownActions }))).toEqual(
      expect.arrayContaining(['Dig in (Long): gains cover', 'Reload (Short)']),
    );
    expect(acting({ ownActions }).play('own:0').asks()).toEqual(['activate', 1]);
    expect(
      acting({ ownActions })
        .play('own:1')
        .offered()
        .filter((id) => id.startsWith('own')),
    ).toEqual(['own:1']);
  });
});

describe('Initiative', () => {
  const led = {
    members: [
      { count: 9, discipline: 2 },
      { leader: true, discipline: 4 },
    ],
  };
  const trying = (options) => battle([led, {}], units(2), options).play('a1', 'initiative');

  test("is a check on the leader's Discipline, costs nothing, and a pass gives one Short action", () => {
    const game = trying();
    expect(game.needs()).toEqual([1, 4]);
    expect([game.play([4]).offered(), pointsOf(game)[0]]).toEqual([['done', 'move', 'fight'], 9]);
    expect(game.play('move').asks()).toEqual(['activate', 1]);
  });

  test('gives nothing on a failure, and the unit has activated all the same', () => {
    expect(
      trying()
        .play([3], ...ordered('b1'))
        .offered(),
    ).toEqual(['a2', 'finish', 'end-game']);
  });

  test('follows the house rules', () => {
    const options = { passedActions: 2, failedActions: 1 };
    expect([[4], [3]].map((die) => trying(options).play(die).state.activation.actions)).toEqual([2, 1]);
  });
});

describe('the turn', () => {
  const firstOfNextTurn = (game) => game.play('next-turn', { first: 9, second: 9 }).prompt.side;

  test('alternates, with each unit once; a player out of units leaves the other to finish, and starts the next', () => {
    const game = battle(units(3), units(1)).play(...ordered('a1'), ...ordered('b1'));
    expect([game.offered(), game.view().clock]).toEqual([
      ['a2', 'a3', 'finish', 'end-game'],
      ['Turn 1', 'Blue finished'],
    ]);
    expect(firstOfNextTurn(game.play(...ordered('a2'), ...ordered('a3')))).toBe(1);
    expect([game.state.turn, game.offered()]).toEqual([2, ['b1', 'finish', 'end-game']]);
  });

  test('with equal sides, is started again by the same player', () => {
    expect(firstOfNextTurn(battle(units(1), units(1)).play(...ordered('a1'), ...ordered('b1')))).toBe(0);
  });

  test('is over for a player with no Command Points left, even with units unused', () => {
    const game = battle(units(3), units(3), {}, [9, 1]).play(...ordered('a1'), ...ordered('b1'));
    expect(game.unit('b2')).toMatchObject({ status: 'done', tags: ['no orders'] });
    expect(firstOfNextTurn(game.play(...ordered('a2'), ...ordered('a3')))).toBe(1);
  });

  test('outOfCommand=initiative lets that player go on', () => {
    const game = battle(units(2), units(2), { outOfCommand: 'initiative' }, [1, 9]);
    expect(game.play(...ordered('a1'), ...ordered('b1'), 'a2').asks()).toEqual(['discipline', 0]);
  });

  test('lets a player who starts with no points use Initiative throughout', () => {
    const game = battle(units(2), units(2), {}, [0, 9]).play('a1', [1], ...ordered('b1'), 'a2');
    expect(game.asks()).toEqual(['discipline', 0]);
  });

  test('has the player who is left activate every unit, on Initiative once out of points', () => {
    const game = battle(units(1), units(3), {}, [9, 1]).play(
      ...ordered('a1'),
      ...ordered('b1'),
      'b2',
      [1],
      'b3',
      [1],
    );
    expect(firstOfNextTurn(game)).toBe(0);
  });

  test('lets a player declare themselves finished, and so go first in the next', () => {
    const game = battle(units(2), units(2)).play(...ordered('a1'), 'finish', ...ordered('a2'));
    expect(firstOfNextTurn(game)).toBe(1);
  });

  test('counts the acting player first when one activation finishes both', () => {
    const game = battle([{ equipment: [RIFLE] }], units(1))
      .play('a1', 'order', 'shoot:b1', {})
      .enterResult(1)
      .play('done');
    expect([game.says(), game.prompt.about.first]).toEqual(['Turn 1 is over. No unit of Blue is left', 0]);
  });
});

test('the players decide when the game ends, and who won', () => {
  const game = battle(units(1), units(1)).correct(['units', 'b1', 'members', 0, 'count'], 0);
  expect(game.result).toBeNull();
  expect(game.play('finish', 'end-game', 'second').result).toEqual({ winner: 1 });
  expect(game.view().verdict.text).toBe('The players ended the game with victory to Blue.');
});

describe('the order survives', () => {
  const shooting = () => battle([{ equipment: [RIFLE] }, {}], units(2)).play('a1', 'order', 'shoot:b1', {});
  const remove = (game, id) => game.correct(['units', id, 'members', 0, 'count'], 0);

  test('the removal of the acting unit, of its target, or of a bystander', () => {
    expect(remove(shooting(), 'a1').asks()).toEqual(['activate', 1]);
    expect(remove(shooting(), 'b1').offered()).toEqual(['done', 'move', 'fight']);
    expect(remove(shooting(), 'b2').asks()).toEqual(['shoot', 0]);
  });

  test('Command Points given back, or a reinforcement, to a player who had finished', () => {
    const spent = battle(units(2), units(2), {}, [1, 9])
      .play(...ordered('a1'))
      .correct(['players', 0, 'points'], 1);
    expect(spent.play(...ordered('b1')).asks()).toEqual(['activate', 0]);
    const game = battle(units(1), units(2)).play(...ordered('a1'));
    game.reinforce(0, { ...game.setup.sides[0].units[0], id: 'a2' });
    expect(game.play(...ordered('b1')).offered()).toEqual(['a2', 'finish', 'end-game']);
  });
});
