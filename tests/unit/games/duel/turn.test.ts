import { describe, expect, test } from 'vitest';
import { playOut } from '#shared/engine/autoplay';
import { duel } from '#shared/games/duel/duel';
import { setupBetween } from '#shared/rules/one-on-one';
import { fight, optionsWith, published } from '../../support/duel';

const rules = (...ids) => ({ rules: ids });
const MISS = [1, 1, 1];
const ONE_HIT = [3, 1, 1];
const TWO_HITS = [3, 3, 1];
const THREE_HITS = [3, 3, 3];

describe('who starts', () => {
  const opening = (a, b, options) => fight(a, b, { active: null, options });

  test('they stand on squares 2 and 7 with all their Health', () => {
    const state = duel.game.start(fight({ health: 8 }).setup);
    expect(state.sides).toMatchObject([
      { square: 2, health: 8 },
      { square: 7, health: 10 },
    ]);
  });

  test.each([
    ['the higher Speed', { speed: 2 }, { speed: 3 }, 1],
    ['the only Swift one, though slower', { speed: 1, ...rules('swift') }, { speed: 5 }, 0],
    [
      'the higher Speed when both are Swift',
      { speed: 1, ...rules('swift') },
      { speed: 2, ...rules('swift') },
      1,
    ],
  ])('%s', (_, a, b, side) => {
    expect(opening(a, b).prompt).toMatchObject({ id: 'hit', side });
  });

  test('a coin, on equal Speed', () => {
    expect(opening().play([4]).asks()).toBe('Red hit 3');
    expect(opening().play([3]).asks()).toBe('Blue hit 3');
  });

  test('under swiftStarts=best the Swift side is asked', () => {
    const game = opening({}, rules('swift'), { swiftStarts: 'best' });
    expect(game.prompt).toMatchObject({ id: 'who-starts', side: 1 });
    expect(game.play('second').asks()).toBe('Red hit 3');
  });

  test('and the app, playing alone, takes its better chance', () => {
    const lines = [];
    const setup = setupBetween(
      [published('Antiope'), published('Harry')],
      optionsWith({ swiftStarts: 'best' }),
    );
    playOut(duel.game, setup, 1, { onLine: (line) => lines.push(line) });
    expect(lines[0].answer.id).toBe('second');
    expect(lines[0].prompt.options[0].about.win).toBeCloseTo(0.204828429887, 9);
  });

  test('turns alternate', () => {
    const game = fight();
    expect([game.asks(), game.play(MISS).asks(), game.play(MISS).asks()]).toEqual([
      'Red hit 3',
      'Blue hit 3',
      'Red hit 3',
    ]);
  });
});

describe('poison and stun', () => {
  test('the poisoned lose 1 Health on 3+, every turn', () => {
    const game = fight({}, {}, { red: { poisoned: true } }).play([2], MISS, MISS);
    expect(game.each('health')).toEqual([10, 10]);
    expect(game.play([3], MISS, MISS, [6]).each('health')).toEqual([8, 10]);
  });

  test('poison works on a missed turn, which is counted, and the stun ends', () => {
    const game = fight({}, {}, { red: { poisoned: true, stunned: true } }).play([3]);
    expect(game.asks()).toBe('Blue hit 3');
    expect(game.state).toMatchObject({ turns: 2, sides: [{ health: 9, stunned: false }, {}] });
  });

  test('poison can knock out, and sets off no special rule', () => {
    const game = fight({}, rules('vampiric', 'stun'), { red: { poisoned: true, health: 1 } }).play([3]);
    expect(game.result).toEqual({ winner: 1 });
  });
});

describe('moving', () => {
  const shooter = { class: 'shooter' };
  const skirmisher = { class: 'skirmisher' };
  const charge = { rangedRushdown: 'charge' };

  test.each([
    ['out of range, it stops on coming into range', skirmisher, [1, 8], {}, [4, 8], 3],
    ['Swift doubles the allowance', { speed: 2, ...rules('swift') }, [2, 7], {}, [6, 7], 3],
    ['in range, it backs away to full range', skirmisher, [5, 7], {}, [3, 7], 3],
    ['or until its allowance is spent', { ...shooter, speed: 2 }, [5, 6], {}, [3, 6], 3],
    ['or to the end of the strip', shooter, [7, 2], {}, [8, 2], 3],
    ['a cornered Shooter changes places, and attacks', shooter, [1, 2], {}, [2, 1], 3],
    ['so does a Skirmisher, at either end', skirmisher, [8, 7], {}, [7, 8], 3],
    ['at an end but not adjacent is not cornered', shooter, [1, 3], {}, [1, 3], 3],
    ['a cornered Fighter stays', {}, [1, 2], {}, [1, 2], 3],
    [
      'corneredSwap=always, with no Rushdown dice',
      rules('rushdown'),
      [1, 2],
      { corneredSwap: 'always' },
      [2, 1],
      3,
    ],
    ['corneredSwap=never', shooter, [1, 2], { corneredSwap: 'never' }, [1, 2], 3],
    ['the corner is the end of a longer strip', shooter, [12, 11], { stripLength: 12 }, [11, 12], 3],
    [
      'Rushdown gives a die for each unused square',
      { speed: 5, ...rules('rushdown', 'swift') },
      [2, 7],
      {},
      [6, 7],
      9,
    ],
    ['but needs a step', rules('rushdown'), [4, 5], {}, [4, 5], 3],
    ['and does nothing at range', { ...skirmisher, ...rules('rushdown') }, [4, 6], {}, [2, 6], 3],
    ['rangedRushdown=charge', { ...skirmisher, ...rules('rushdown') }, [3, 6], charge, [5, 6], 4],
    ['which needs a square left over', { ...skirmisher, ...rules('rushdown') }, [2, 6], charge, [2, 6], 3],
    [
      'and is not for one already adjacent',
      { ...skirmisher, ...rules('rushdown') },
      [5, 6],
      charge,
      [2, 6],
      3,
    ],
  ])('%s', (_, stats, squares, options, after, dice) => {
    const game = fight(stats, {}, { squares, options });
    expect(game.each('square')).toEqual(after);
    expect(game.asks()).toBe(`Red hit ${dice}`);
  });

  test('still out of range, the turn ends', () => {
    const game = fight({ speed: 2 }, shooter, { squares: [2, 8] });
    expect([game.each('square'), game.asks()]).toEqual([[4, 8], 'Blue hit 3']);
  });
});

describe('hitting', () => {
  const ALL_FACES = [1, 2, 3, 4, 5, 6];
  test.each([
    ['a Fighter hits on 3+', {}, {}, 4],
    ['a Skirmisher on 4+', { class: 'skirmisher' }, {}, 3],
    ['a Shooter on 5+', { class: 'shooter' }, {}, 2],
    ['Skilled adds 1', rules('skilled'), {}, 5],
    ['Dodger takes 1', {}, rules('dodger'), 3],
    ['the two cancel', rules('skilled'), rules('dodger'), 4],
    ['an Explosive natural 6 earns 3 dice, and a 5 made 6 does not', rules('explosive', 'skilled'), {}, 7],
  ])('%s', (_, a, b, dice) => {
    expect(
      fight({ attack: 6, ...a }, b)
        .play(ALL_FACES)
        .asks(),
    ).toBe(`Red damage ${dice}`);
  });

  test('a natural 1 is no automatic miss', () => {
    expect(
      fight(rules('skilled'), {}, { options: { fighterHitsOn: 2 } })
        .play(MISS)
        .asks(),
    ).toBe('Red damage 3');
  });

  test('an Explosive 6 that misses earns nothing', () => {
    const game = fight(rules('explosive'), rules('dodger'), { options: { fighterHitsOn: 6 } });
    expect(game.play([6, 6, 6]).asks()).toBe('Blue hit 3');
  });
});

describe('damage', () => {
  const wall = { defence: 5, ...rules('tough') };
  test.each([
    ['a die must beat Defence', {}, {}, [[3, 4, 6]], [10, 8]],
    ['Strong adds 1', rules('strong'), {}, [[2, 3, 4]], [10, 8]],
    ['Tough takes 1', {}, rules('tough'), [[3, 4, 5]], [10, 9]],
    ['a natural 1 is no automatic failure', rules('strong'), { defence: 1 }, [[1, 1, 1]], [10, 7]],
    ['Brutal doubles only a natural 6', rules('brutal', 'strong'), {}, [[6, 5, 1]], [10, 7]],
    [
      'for a 7, each 6 is thrown again for an unmodified 4+',
      {},
      wall,
      [
        [6, 6, 5],
        [4, 3],
      ],
      [10, 9],
    ],
    [
      'Brutal doubles such a 6 only if it succeeds',
      rules('brutal'),
      wall,
      [
        [6, 6, 5],
        [4, 3],
      ],
      [10, 8],
    ],
    ['an 8 cannot be had', {}, { ...wall, defence: 6 }, [[6, 6, 6]], [10, 10]],
    ['Counter punishes a 1', {}, rules('counter'), [[1, 2, 4]], [9, 9]],
    ['and a 2, after Tough', {}, rules('counter', 'tough'), [[1, 2, 3]], [8, 10]],
    ['and nothing, after Strong', rules('strong'), rules('counter'), [[1, 1, 1]], [10, 10]],
    [
      'and never the second throw',
      {},
      { defence: 5, ...rules('counter', 'tough') },
      [[6, 3, 3], [1]],
      [10, 10],
    ],
    ['a die can wound and be countered', {}, { defence: 0, ...rules('counter') }, [[1, 2, 3]], [9, 7]],
  ])('%s', (_, a, b, throws, health) => {
    const game = fight(a, b).play(THREE_HITS, ...throws);
    expect([game.each('health'), game.asks()]).toEqual([health, 'Blue hit 3']);
  });

  test('Counter works at any range, and sets off no special rule', () => {
    const game = fight(
      { class: 'shooter' },
      { class: 'shooter', ...rules('counter', 'stun') },
      { squares: [1, 8] },
    );
    expect([game.play([5, 1, 1], [1]).each('health'), game.asks()]).toEqual([[9, 10], 'Blue hit 3']);
  });

  test('a knock-out ends the fight before any after-effects', () => {
    const game = fight(rules('vampiric', 'stun'), { health: 1 }).play(TWO_HITS, [6, 6]);
    expect([game.result, game.each('health')]).toEqual([{ winner: 0 }, [10, 0]]);
  });

  test('damage and Counter land together, so both can fall', () => {
    const game = fight({ health: 1, ...rules('vampiric') }, { health: 1, ...rules('counter') });
    expect(game.play(TWO_HITS, [1, 6]).result).toEqual({ winner: null });
  });
});

describe('after-effects', () => {
  const all = rules('stun', 'poison', 'knockback', 'vampiric');

  test('each has its own dice, in order', () => {
    const game = fight(all).play(TWO_HITS, [4, 4]);
    const asked = [[1, 1], [1, 1], [5], [5]].map((faces) => [game.asks(), game.play(faces)][0]);
    expect(asked).toEqual(['Red vampiric 2', 'Red knockback 2', 'Red poison 1', 'Red stun 1']);
    expect(game.state.sides[1]).toEqual({ square: 5, health: 8, poisoned: false, stunned: false });
  });

  test('none follows an attack that dealt no damage', () => {
    expect(fight(all).play(ONE_HIT, [3]).asks()).toBe('Blue hit 3');
  });

  test.each([
    [5, 7],
    [9, 10],
  ])('Vampiric restores only lost Health: two 6s take %i to %i', (health, after) => {
    const game = fight(rules('vampiric'), {}, { red: { health } }).play(THREE_HITS, [4, 4, 4], [6, 6, 5]);
    expect(game.each('health')).toEqual([after, 7]);
  });

  test.each([
    [[4, 5], 7],
    [[3, 2], 1],
  ])('Knockback pushes a square for each 5+, as far as the end: from %j', (squares, to) => {
    const game = fight(rules('knockback'), {}, { squares }).play(THREE_HITS, [4, 4, 4], [4, 5, 6]);
    expect(game.notes('knocked-back')).toMatchObject([{ to }]);
  });

  test('Poison takes on a 6, and is not thrown again', () => {
    const game = fight(rules('poison')).play(ONE_HIT, [4], [6]);
    expect(game.asks()).toBe('Blue poisoned 1');
    expect(game.play([1], MISS, ONE_HIT, [4]).asks()).toBe('Blue poisoned 1');
  });

  test('Stun on a 6 costs the opponent one turn', () => {
    const game = fight(rules('stun')).play(ONE_HIT, [4], [6]);
    expect([game.asks(), game.play(MISS).asks()]).toEqual(['Red hit 3', 'Blue hit 3']);
  });
});

describe('a fight that nobody can win', () => {
  test('is drawn at once, and the log says why', () => {
    const game = fight({ defence: 7 }, { defence: 7 });
    expect([game.result, game.state.turns]).toEqual([{ winner: null }, 0]);
    expect(game.told()).toEqual(['Neither can ever hurt the other from here, so the fight is drawn']);
  });

  test('is not one in which Counter or poison can still bite', () => {
    expect(fight({ defence: 7 }, { defence: 7, ...rules('counter') }).asks()).toBe('Red hit 3');
    expect(fight({ defence: 7 }, { defence: 7 }, { blue: { poisoned: true } }).asks()).toBe('Red hit 3');
  });
});

describe('a correction', () => {
  test('of Health in mid-attack is what the damage comes off', () => {
    const game = fight().play(ONE_HIT).correct(['sides', 1, 'health'], 1);
    expect(game.play([4]).result).toEqual({ winner: 0 });
  });

  test('of whose turn it is takes effect at once', () => {
    expect(fight().play(ONE_HIT).correct(['active'], 'b').asks()).toBe('Blue hit 3');
    expect(fight({}, {}, { active: null }).correct(['active'], 'b').asks()).toBe('Blue hit 3');
  });

  test('that cures poison spares the die already asked for', () => {
    const game = fight({}, {}, { red: { poisoned: true } }).correct(['sides', 0, 'poisoned'], false);
    expect(game.play([6]).each('health')).toEqual([10, 10]);
  });

  test('that puts both on one square lets them part', () => {
    const game = fight().correct(['sides', 1, 'square'], 4).play(MISS);
    expect(game.each('square')).toEqual([4, 5]);
  });
});

test('the log shows its working', () => {
  const red = { speed: 5, ...rules('skilled', 'rushdown', 'brutal') };
  const game = fight(red, { defence: 5, ...rules('tough', 'counter') }, { active: null, squares: [2, 7] });
  expect(game.play([1, 2, 3, 1], [6, 2], [4]).told().slice(0, 7)).toEqual([
    'Red starts, with Speed 5 against 3',
    'Red charges from square 2 to 6 (move 5, range 1, distance 1)',
    'Red throws 4 dice (Attack 3, Rushdown +1) to hit: 2+ (Fighter 3+, Skilled +1) → [1 2 3 1] 2 successes',
    expect.stringContaining(
      'Red throws 2 dice to damage: a 6, then 4+ (Defence 5, Tough −1); a 6 deals 2 (Brutal); a 1 or 2 costs it 1 Health (Counter)',
    ),
    'Red throws 1 die again for a 7: 4+ deals 2 → [4] success',
    'Blue loses 2 Health, leaving 8',
    'Red loses 1 Health to Counter, leaving 9',
  ]);
});
