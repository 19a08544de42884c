import { describe, expect, test } from 'vitest';
import { ancients, horseAndMusket, modern } from '#shared/games/featherstone/featherstone';
import { battle, of } from '../../support/featherstone';
import { setupOf } from '../../support/script';

const foot = of('heavyInfantry', 20);
const archers = of('lightInfantry', 10);
const game = (settings, red = [foot], blue = [foot]) => battle(ancients, red, blue, settings);
const undecided = { from: (state) => void (state.first = 'none') };

describe('sides that alternate', () => {
  test('roll off, again on a tie, and the winner moves first in every turn', () => {
    const play = game(undecided).play([3], [3], [2], [5]);
    expect(play.prompt).toMatchObject({ id: 'move', side: 1 });
    expect(play.view().active).toBe(1);
    expect(play.play({}).prompt).toMatchObject({ id: 'move', side: 0 });
    expect(play.play({}, 'next-turn').prompt).toMatchObject({ id: 'move', side: 1 });
  });

  test('both move, then both fire, then melees are fought', () => {
    const play = game({}, [foot, archers], [foot, archers]).play({ a1: 'charge' }, 'b1', 'level', {});
    expect(play.offered()).toEqual(['cease-fire', 'a2', 'b2']);
    expect(play.play('cease-fire').prompt.id).toBe('blows');
  });

  test('move twenty units at one prompt', () => {
    const play = game({}, Array(20).fill(foot));
    expect(play.prompt.questions).toHaveLength(20);
    expect(play.play({}).prompt.side).toBe(1);
  });
});

describe('sides that move from opposite flanks', () => {
  const options = { turnOrder: 'flanks' };

  test.each([
    [3, 'left'],
    [4, 'right'],
  ])('start, on a %i, from the %s', (face, flank) => {
    expect(game({ options }).play([face]).asked().text).toContain(`own ${flank}`);
  });

  test('throw for the flank in every turn', () => {
    expect(game({ options }).play([1], {}, {}, 'next-turn').prompt.id).toBe('flank');
  });

  test('settle charges once both have moved, and can both have shock', () => {
    const play = game({ options }).play([1], { a1: 'charge' });
    expect(play.prompt).toMatchObject({ id: 'move', side: 1 });
    play.play({ b1: 'charge' }, 'b1', 'level', 'a1', 'level', [1, 1, 1, 1], [2, 2, 2, 2]);
    expect([play.left('a1'), play.left('b1')]).toEqual([14, 16]);
  });
});

describe('written orders', () => {
  const written = () =>
    battle(horseAndMusket, [of('infantry', 20)], [of('infantry', 20)], { options: { turnOrder: 'orders' } });

  test('are secret, and change nothing that is shown until both are revealed', () => {
    const [play, idle] = [written(), written()];
    expect(play.prompt.secret).toBe(true);
    play.play({ text: 'Take the hill', a1: 'charge' }, { b1: 'move' });
    expect(play.view()).toEqual(idle.play({}, {}).view());
    expect(play.told()).toEqual([]);
    play.play('reveal');
    expect(play.told()).toEqual(['Orders of Red: “Take the hill”; a1 charges.', 'Orders of Blue: b1 moves.']);
    expect(play.seen('b1').tags).toEqual(['moved']);
    expect(play.prompt.id).toBe('charge');
  });

  test('cost a unit its fire as any move does', () => {
    expect(written().play({ a1: 'move' }, {}, 'reveal').offered()).toEqual(['cease-fire', 'b1']);
  });
});

describe('the length of the game', () => {
  test.each([
    [8, 'Day 1'],
    [9, 'Night 1'],
    [12, 'Night 1'],
    [13, 'Day 2'],
  ])('turn %i is in %s', (turn, time) => {
    expect(game({ scenario: { turns: 24 }, from: (state) => void (state.turn = turn) }).view().clock).toEqual(
      [time, `Turn ${turn} of 24`, 'Movement'],
    );
  });

  test('is one day unless set otherwise', () => {
    expect(game({}).until('objective').state.turn).toBe(8);
    expect(game({ scenario: { turns: 3 } }).until('objective').state.turn).toBe(3);
  });

  test('can be cut short, or stretched', () => {
    expect(game({}).play({}, {}, 'end-game', 'draw').result).toEqual({ winner: null });
    expect(
      game({ scenario: { turns: 1 } })
        .until('objective')
        .play('play-on')
        .view().clock[1],
    ).toBe('Turn 2 of 2');
  });

  test('ends with the turn in which a side is wiped out', () => {
    expect(
      game({}, [foot], [of('heavyInfantry', 2)])
        .charge()
        .play([6, 6, 6, 6], [1]).prompt.id,
    ).toBe('objective');
  });

  test('the players say who took the objective, and losses are given in figures and points', () => {
    const play = game({ scenario: { turns: 1, objective: 'The ford' } }, [archers]);
    play.until('shooter').play('a1', 'b1', 'short', [4, 3], '1');
    expect(play.result).toEqual({ winner: 1 });
    expect(play.view().verdict.text).toBe('Blue took the objective, “The ford”, by turn 1.');
    expect(play.view().sides[1].losses).toEqual(['5 of 20 figures', '10 of 40 points']);
  });
});

describe('the umpire', () => {
  test('can start with no armies, and bring units on', () => {
    const play = game({}, [], []);
    expect(play.prompt.id).toBe('turn-ends');
    const [unit] = setupOf(ancients, [[foot], []]).sides[0].units;
    play.reinforce(0, unit).play('next-turn');
    expect(play.moves('a1')).toEqual(['free', 'charge']);
  });

  test('can remove the unit that is firing, and the turn goes on', () => {
    const play = game({}, [archers, archers]).until('shooter').play('a1');
    play.correct(['units', 'a1', 'members', 0, 'figures'], 0);
    expect(play.offered()).toEqual(['cease-fire', 'a2']);
  });

  test('can skip to the end of the game, and the casualties still come off', () => {
    const play = game({}, [archers, archers]).until('shooter').play('a1', 'b1', 'short', [4, 3], 'a2', 'b1');
    play.correct(['phase'], 'objective');
    expect([play.prompt.id, play.left('b1')]).toEqual(['objective', 15]);
  });

  test('can go back to movement for a charge that was forgotten', () => {
    const play = game({}, [foot, archers]).until('shooter').correct(['phase'], 'move');
    expect(play.charge().prompt.id).toBe('blows');
  });

  test('can enter the result of a volley', () => {
    expect(game({}, [archers]).until('shooter').play('a1', 'b1', 'long').enterResult(7).left('b1')).toBe(13);
  });
});

test("a battery's tile gives its guns beside its crew, and a gun's says whether it has its observer", () => {
  expect(battle(horseAndMusket, [of('artillery', 2)], []).seen('a1').stats).toBe('2 guns · 6″');
  const play = battle(modern, [{ members: [of('observer'), of('lightGun')] }], []);
  expect(play.seen('a1').stats).toBe('Light gun · observer');
  expect(play.correct(['units', 'a1', 'members', 0, 'figures'], 0).seen('a1').stats).toBe('Light gun');
});
